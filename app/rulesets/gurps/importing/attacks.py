"""Attacks. A level or a parry is typed on the sheet only where the rules would give another."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import get_args

from app.rules.imported import Attack, Damage
from app.rules.receipts import total
from app.rules.text import fold
from app.rulesets.gurps.importing.draft import Row, SheetDraft
from app.rulesets.gurps.sheet.roles import ROLES, bare_name

TYPES = {
    "cr": "crushing",
    "cut": "cutting",
    "imp": "impaling",
    "pi-": "small_piercing",
    "pi": "piercing",
    "pi+": "large_piercing",
    "pi++": "huge_piercing",
    "burn": "burning",
    "cor": "corrosion",
    "tox": "toxic",
    "fat": "fatigue",
}
_UNARMED_SKILLS = ("karate", "judo", "brawling", "boxing")
_BODY = re.compile(r"natural attacks?|ataques? naturais?|attaques? naturelles?|unarmed|desarmado")
_NATURAL = re.compile(
    r"\b(?:punch|kick|bite|claws?|teeth|fangs|striker|horns?|tail|slam|slap|soco|chute|mordida|garras?|chifres?|"
    r"cauda|rabada|bicada|cabecada)\b"
)
_THROWN = re.compile(r"\b(?:throw[n]?|throwing|flung|arremess\w+|kunais?)\b")
_SNAP_SHOT = re.compile(r"\b(?:SS|TR):? ?([0-9]{1,2})\b")
_ALWAYS_THROWN = re.compile(r"\b(?:shurikens?|senbons?)\b")


def add_attacks(draft: SheetDraft) -> None:
    rows = {tuple(row.items()): row for row in _rows(draft)}
    draft.fields["attacks"] = draft.rows("attacks", rows.values())
    _follow_skills(draft)
    _follow_parries(draft)


def _rows(draft: SheetDraft) -> Iterator[Row]:
    attacks = draft.character.attacks
    uses = Counter(name for name, _ in {(attack.name, attack.usage) for attack in attacks})
    spells = {fold(spell.name) for spell in draft.character.spells}
    for attack in attacks:
        name = draft.name(_name(attack, uses[attack.name] > 1))
        if attack.damage is None or not draft.accepts("attacks", [{"name": name, "damage": attack.damage.roll}]):
            draft.leave_out("no_dice", name)
            draft.notes.append(f"{name}{f' ({attack.level})' if attack.level else ''}: {attack.damage_text}")
        elif draft.converts and _role(name) in ("punch", "kick") and attack.damage.type == "cr":
            draft.assume("bare_hands", name)
        else:
            yield _row(draft, attack, attack.damage, name, "spell" if fold(attack.name) in spells else _kind(attack))


def _role(name: str) -> str:
    return ROLES.get(bare_name(name), "")


def _name(attack: Attack, has_other_uses: bool) -> str:
    if attack.usage and (_BODY.fullmatch(fold(attack.name)) or _role(attack.name) in _UNARMED_SKILLS):
        return attack.usage
    return f"{attack.name} ({attack.usage})" if attack.usage and has_other_uses else attack.name or attack.usage


def _kind(attack: Attack) -> str:
    words = fold(f"{attack.name} {attack.usage} {attack.skill}")
    if _ALWAYS_THROWN.search(words) or (attack.ranged and _THROWN.search(words)):
        return "thrown"
    if attack.ranged:
        return "ranged"
    bodily = _role(attack.skill) in _UNARMED_SKILLS or _BODY.search(words) or _NATURAL.search(words)
    return "unarmed" if bodily else "weapon"


def _row(draft: SheetDraft, attack: Attack, damage: Damage, name: str, kind: str) -> Row:
    columns = draft.part("attacks").model_fields
    row: Row = {"name": name, "kind": kind, "skill": draft.name(attack.skill), "level": attack.level}
    row |= {"damage": damage.roll, "accuracy": attack.accuracy or 0, **_type(draft, damage, name)}
    row["parry"] = None if draft.converts or attack.parry_kind == "none" else attack.parry
    if "parry_kind" in columns:
        row["parry_kind"] = attack.parry_kind
    elif attack.parry_kind == "none" and kind == "weapon":
        row["parry"] = 0
    if "armor_divisor" in columns:
        row["armor_divisor"] = damage.armor_divisor
    elif damage.armor_divisor != 1:
        draft.leave_out("divisor", f"{name} ({damage.armor_divisor:g})")
    if "snap_shot" in columns and attack.ranged and len(snap_shots := _SNAP_SHOT.findall(attack.note)) == 1:
        row["snap_shot"] = int(snap_shots[0])
    if attack.range or attack.reach not in ("", "C"):
        draft.leave_out("reach", attack.name)
    if attack.note and draft.character.source == "text":
        draft.notes.append(attack.note)
    elif attack.note or len(attack.damage_text.split()) > 2 or "/" in attack.damage_text:
        draft.leave_out("side_effects", name)
        draft.notes.append(f"{name}: {attack.damage_text} {attack.note}")
    return row


def _type(draft: SheetDraft, damage: Damage, name: str) -> Row:
    """A type that the edition lacks wounds hit points with no multiplier."""
    wanted = TYPES.get(damage.type)
    if wanted is None:
        draft.assume("untyped", name)
        return {"type": "crushing"}
    if wanted in get_args(draft.part("attacks").model_fields["type"].annotation):
        return {"type": wanted}
    draft.assume("plain_wounding", f"{name} ({damage.type})")
    return {"type": "crushing" if "piercing" in wanted else "burning", "pool": "hp"}


def _follow_skills(draft: SheetDraft) -> None:
    rows = draft.fields["attacks"]
    sheet = draft.sheet(attacks=[row | {"level": None} for row in rows])
    for row, weapon in zip(rows, sheet.weapons.values(), strict=False):
        skill, derived = sheet.skill_named(row["skill"] or row["name"]), total((weapon.skill, *weapon.to_hit))
        if row["level"] is None and skill is None:
            draft.assume("default_level", f"{row['name']} {derived}")
        elif row["level"] == derived or (row["kind"] == "thrown" and skill and skill.level == row["level"]):
            row["level"] = None


def _follow_parries(draft: SheetDraft) -> None:
    rows = draft.fields["attacks"]
    sheet = draft.sheet(attacks=[row | {"parry": None} for row in rows])
    for row, weapon in zip(rows, sheet.weapons.values(), strict=False):
        if weapon.parry and unshielded(draft, row["parry"], total(weapon.parry)) == total(weapon.parry):
            row["parry"] = None


def unshielded(draft: SheetDraft, printed: int | None, derived: int) -> int | None:
    """A stat block's defense may hold the shield's bonus, which the rules add by themselves."""
    bonus = draft.fields["armor"].get("shield", 0)
    if bonus and draft.character.source == "text" and printed == derived + bonus:
        draft.assume("shield_included", bonus=bonus)
        return derived
    return printed
