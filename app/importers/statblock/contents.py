"""Everything in a block but its stats. Text that is not understood goes to the notes."""

import re
from dataclasses import dataclass, field, replace

from app.importers.body import locations_in
from app.importers.damage import swing_for, thrust_for
from app.importers.notation import bare_name
from app.importers.remarks import Remarks
from app.importers.statblock import gear, skills
from app.importers.statblock.scores import Scores, encumbrance
from app.importers.statblock.spans import masked
from app.importers.statblock.words import Section
from app.rules.imported import EVERYWHERE, Armor, Attack, Shield, Skill, Spell, Trait

# With no heading and no hyphen, "Magery 2" is not a skill and "Brawling 12" is.
_LIKELY_LEVELS = range(skills.LOWEST_USUAL_LEVEL, 31)
_COMMON_SKILL = re.compile(
    r"brawl|karat|carat|jud[oô]|briga|sword|espada|knife|faca|stealth|furtiv|spear|lança|bow|arco", re.I
)
_BLOCK = re.compile(r"\b(?:block|bloqueio):? ?(\d\d?)\b", re.I)
_SPLIT_DR = re.compile(r"(?<!/)(?<!/ )\b(?:DR|RD):? ?\d{1,4} ?/ ?\d")
_TOUGHNESS = ("toughness", "rijeza")


@dataclass
class Contents:
    scores: Scores
    edition: int | None
    remarks: Remarks
    skills: list[Skill] = field(default_factory=list)
    traits: list[Trait] = field(default_factory=list)
    spells: list[Spell] = field(default_factory=list)
    attacks: list[Attack] = field(default_factory=list)
    gear: list[str] = field(default_factory=list)
    shields: list[Shield] = field(default_factory=list)
    layers: list[tuple[str, list[str], Armor]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def add(contents: Contents, section: Section, words: str) -> None:
    if not re.search(r"[^\W\d]", words):
        return
    if section == "notes":
        contents.notes.append(words)
    elif section == "traits":
        _add_traits(contents, words)
    elif section in ("attacks", "gear"):
        for entry in gear.things(words):
            if not _add_thing(contents, entry) and section == "attacks" and re.search(r"\d", entry):
                contents.remarks.leave_out("only_in_gear", entry)
            if section == "gear" or not contents.attacks or contents.attacks[-1].note != entry:
                contents.gear.append(entry)
    elif section == "loose":
        _add_loose(contents, words)
    else:
        for item in skills.entries(skills.ungrouped(words)):
            _add_rated(contents, section, item)


def _add_traits(contents: Contents, words: str) -> None:
    for item in skills.entries(words):
        trait = skills.trait(item, contents.edition)
        if not trait.name or trait.name.lower() in ("total", "none", "nenhuma"):
            continue
        contents.traits.append(trait)
        if size := re.match(r"(?:SM|MT) ?([+-]?\d\d?)\b", item):
            contents.scores.numbers.setdefault("size", int(size[1]))
        armor = gear.protection(item)
        if armor is None and bare_name(trait.name) in _TOUGHNESS and trait.level:
            armor = Armor("", trait.level)
        if armor:
            contents.layers.append((item, locations_in(item) or [EVERYWHERE], armor))
        elif re.search(r"\([^()]{0,60}\dd", item):
            _add_thing(contents, item)


def _add_rated(contents: Contents, section: Section, item: str) -> None:
    if section != "spells" and re.search(r"\d[dD]\b", item):
        _add_thing(contents, item)
    found, rest = skills.rated(item, contents.scores.numbers)
    for each in found:
        if each.relative:
            contents.remarks.assume("relative_level", item)
        if section == "spells":
            contents.spells.append(skills.spell(each, item if len(found) == 1 else each.note))
        else:
            contents.skills.append(Skill(each.name, each.level, section == "techniques", each.note))
    if not found and section == "spells" and len(item) < 60 and not re.search(r"\d", item):
        contents.spells.append(Spell(item))
    if not found and re.search(r"[^\W\d]", item):
        contents.remarks.leave_out("no_level", item)
    if re.search(r"[^\W\d]", rest):
        contents.notes.append(item)


def _add_thing(contents: Contents, entry: str) -> bool:
    st = contents.scores.whole("st") or 10
    damage = {"thrust": thrust_for(st), "swing": swing_for(st)} | contents.scores.damage
    attacks = list(gear.attacks(entry, damage["thrust"], damage["swing"], contents.edition))
    for attack in attacks:
        if attack.damage and not contents.scores.damage and not attack.damage_text[0].isdigit():
            contents.remarks.assume("damage_from_st", attack.name)
    contents.attacks += attacks
    if block := _BLOCK.search(entry):
        contents.scores.numbers.setdefault("block", int(block[1]))
    shield, armor = gear.shield(entry), gear.protection(entry)
    if shield:
        contents.shields.append(shield)
    elif armor and not attacks:
        contents.layers.append((entry, gear.covered(entry), armor))
    return bool(attacks or shield or armor)


def _add_loose(contents: Contents, words: str) -> None:
    """With no heading, an entry is known by its shape."""
    if _is_sentence(words):
        _keep(contents, words)
        return
    unread = []
    entries = gear.things(words)
    is_all_numbered = all(re.search(r"\d", entry) for entry in entries)
    for entry in entries:
        found = [skills.rated(item, {}) for item in skills.entries(entry)]
        is_rated = bool(found) and all(each and not rest for each, rest in found)
        names = [each for group, _ in found for each in group]
        company = max(len(entries) * is_all_numbered, len(names))
        if is_rated and not gear.protection(entry) and all(_is_skill(each, entry, company) for each in names):
            contents.skills += [Skill(each.name, each.level, note=each.note) for each in names]
            contents.remarks.assume("unlabeled_skills", ", ".join(each.name for each in names))
        elif not _add_thing(contents, entry):
            unread.append(entry)
    if unread:
        _keep(contents, words.strip("; ") if len(unread) == len(entries) else "; ".join(unread))


def _is_sentence(words: str) -> bool:
    head = re.split(r"[:\d;,]", masked(words[:200]), maxsplit=1)[0]
    return len(head.split()) > 6 or len(re.findall(r" [a-zà-ÿ]+", head)) > 3


def _is_skill(skill: skills.Rated, entry: str, company: int) -> bool:
    if ":" in skill.name or len(skill.name.split()) > 5 or re.search(r"\d[dD]\b", entry):
        return False
    is_marked = re.search(r"[^\W\d]-\d|\)-\d|\]-\d|\bNH\b", entry) or _COMMON_SKILL.search(entry)
    is_listed = company > 1 and skill.name[0].isupper() and "(" not in entry[-5:]
    return skill.level in _LIKELY_LEVELS and bool(is_marked or is_listed)


def _keep(contents: Contents, words: str) -> None:
    contents.notes.append(words)
    if re.search(r"\d", words) and encumbrance(words) is None:
        contents.remarks.leave_out("only_in_notes", words)


def attacks_with_skills(contents: Contents) -> tuple[Attack, ...]:
    by_name: dict[str, Skill] = {}
    for each in contents.skills:
        for name in bare_name(each.name).split("/"):
            by_name.setdefault(name, each)
    attacks = []
    for attack in contents.attacks:
        name = bare_name(attack.name)
        skill = next((by_name[each] for each in (name, *name.split()) if each in by_name), None)
        if skill and attack.level is None and not (attack.ranged and skill.name.lower() in ("knife", "faca", "spear")):
            contents.remarks.assume("attack_level", attack.name)
            attack = replace(attack, level=skill.level)
        elif attack.level is None and attack.name in gear.UNNAMED.values():
            contents.remarks.assume("unnamed_attack", attack.damage_text)
            attack = replace(attack, level=contents.scores.whole("dx"))
        attacks.append(replace(attack, skill=skill.name) if skill and skill.level == attack.level else attack)
    return tuple(attacks)


def armor(contents: Contents) -> tuple[Armor, ...]:
    """The block's own DR if it gives one, else the sum of what is worn."""
    stated = {each.location: each for each in reversed(contents.scores.armor)}
    pd = contents.scores.whole("pd")
    totals: dict[str, tuple[int, int]] = {}
    for entry, places, layer in contents.layers:
        if not stated and _SPLIT_DR.search(entry):
            contents.remarks.assume("first_value", entry)
        if stated and layer.dr:
            contents.remarks.assume("armor_included", entry)
        elif not places:
            contents.remarks.assume("armor_on_torso", entry)
        for place in places or ["torso"]:
            dr, best = totals.get(place, (0, 0))
            totals[place] = (dr + layer.dr, max(best, layer.pd))
    natural = totals.get(EVERYWHERE, (0, 0))[0]
    found = []
    for place in dict.fromkeys((*reversed(stated), *totals, *([EVERYWHERE] if pd and not stated else []))):
        dr, worn_pd = totals.get(place, (0, 0))
        base = stated.get(place) or stated.get(EVERYWHERE) or Armor(place, dr + natural * (place != EVERYWHERE))
        found.append(replace(base, location=place, pd=worn_pd if pd is None else pd))
    everywhere = next((replace(each, location="") for each in found if each.location == EVERYWHERE), Armor("", 0))
    return tuple(
        each
        for each in found
        if (bool(each.dr or each.pd) if each.location == EVERYWHERE else replace(each, location="") != everywhere)
    )
