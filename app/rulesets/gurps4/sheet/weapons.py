"""A sheet's attacks and parries, by the 4th edition."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from app.rules.receipts import Term, nonzero, total
from app.rules.text import fold, text
from app.rulesets.gurps.sheet.damage import Damage, read_damage
from app.rulesets.gurps.sheet.missiles import launcher_named
from app.rulesets.gurps.sheet.model import Trait
from app.rulesets.gurps.sheet.roles import bare_name
from app.rulesets.gurps.sheet.weapons import HANDS, Weapon, by_id
from app.rulesets.gurps4.sheet.mastery import is_weapon_master

if TYPE_CHECKING:
    from app.rulesets.gurps4.sheet.model import Attack, FourthSheet


BOOK = "4e"
KICK = -2
BULLET = "bullet"
UNARMED = ("karate", "judo", "boxing", "brawling")
LIGHT_FOOTED = ("karate", "judo", "fencing")
PARRY_BY_SKILL = {"staff": 2, "knife": -1}
# How far above DX a skill must be for +1, and then for +2, on each die of damage.
HITS_HARDER_FROM = {"karate": (0, 1), "boxing": (1, 2), "brawling": (2,), "weapon_master": (1, 2)}


def defense_score(level: int) -> int:
    return 3 + level // 2


def reflexes(sheet: FourthSheet) -> tuple[Term, ...]:
    return nonzero(Term(text("gurps.term.combat_reflexes"), int(sheet.has("combat_reflexes")), BOOK))


def load(sheet: FourthSheet, hinders: bool = True) -> tuple[Term, ...]:
    return nonzero(Term(text("gurps4.term.encumbrance"), -sheet.armor.encumbrance * hinders, BOOK))


def _parry(sheet: FourthSheet, skill: Trait, typed: int | None) -> tuple[Term, ...]:
    label = text("gurps.term.parry", skill=skill.label)
    if typed is not None:
        return (Term(label, typed, BOOK),)
    score = Term(label, defense_score(skill.level) + PARRY_BY_SKILL.get(skill.role, 0), BOOK)
    return (score, *reflexes(sheet), *load(sheet, skill.role in LIGHT_FOOTED))


def bare_parry(sheet: FourthSheet) -> tuple[Term, ...]:
    return max((_parry(sheet, skill, sheet.overrides.parry) for skill in sheet.usable(*UNARMED)), key=total)


def _harder(sheet: FourthSheet, skill: Trait, training: str, damage: Damage) -> tuple[Term, ...]:
    """Dice that were typed are final: training adds only to those that come from ST."""
    per_die = sum(skill.level - sheet.dx >= lead for lead in HITS_HARDER_FROM.get(training, ()))
    label = text("gurps4.advantage.weapon_master") if training == "weapon_master" else skill.label
    return nonzero(Term(label, per_die * sheet.dice_of(damage).count, BOOK)) if damage.basis else ()


def _is_firearm(attack: Attack, skill: Trait) -> bool:
    if attack.firearm is not None:
        return attack.firearm
    if attack.kind != "ranged":
        return False
    if skill.role == "guns":
        return True
    launcher = launcher_named(attack.name, attack.skill)
    return launcher in ("gun", "beam") if launcher else "piercing" in attack.type


def is_tight_beam(weapon: Weapon) -> bool:
    return weapon.type == "burning" and weapon.projectile == BULLET


def _bare(sheet: FourthSheet, role: str) -> Weapon:
    kick = role == "kick"
    skills = sheet.usable("karate", "brawling", *(() if kick else ("boxing",)))
    skill = max(skills, key=lambda each: each.level + total(load(sheet, each.role in LIGHT_FOOTED)))
    name, damage = text(f"gurps.weapon.{role}"), Damage(adds=0 if kick else -1, basis="thrust")
    return Weapon(
        id=role,
        name=name,
        kind="unarmed",
        skill=Term(skill.label, skill.level, BOOK),
        role=skill.role,
        damage=damage,
        type="crushing",
        to_hit=(*nonzero(Term(name, KICK * kick, BOOK)), *load(sheet, skill.role in LIGHT_FOOTED)),
        to_damage=_harder(sheet, skill, skill.role, damage),
        parry=() if kick else sheet.bare_parry,
        is_kick=kick,
        mastered=sheet.has("trained_by_a_master"),
    )


def _listed(sheet: FourthSheet, attack: Attack) -> Weapon:
    """A level that was typed is final too."""
    skill, damage = sheet.skill_for(attack), read_damage(attack.damage)
    kick, unarmed = sheet.role_of(attack.name) == "kick", attack.kind == "unarmed"
    firearm = _is_firearm(attack, skill)
    master = not firearm and is_weapon_master(sheet, attack)
    parry: tuple[Term, ...] = ()
    if attack.kind == "weapon" or (unarmed and attack.parry is not None):
        parry = _parry(sheet, skill, attack.parry)
    elif unarmed and not kick:
        parry = sheet.bare_parry
    to_hit = (*nonzero(Term(text("gurps.weapon.kick"), KICK * kick, BOOK)), *load(sheet, skill.role in LIGHT_FOOTED))
    return Weapon(
        id=attack.name,
        name=attack.name,
        kind=attack.kind,
        skill=Term(skill.label, skill.level, BOOK),
        role=skill.role,
        damage=damage,
        type=attack.type,
        to_hit=to_hit if attack.level is None else (),
        to_damage=_harder(sheet, skill, "weapon_master" if master else skill.role, damage),
        parry=() if attack.parry_kind == "none" else parry,
        accuracy=attack.accuracy,
        armor_divisor=attack.armor_divisor,
        projectile=BULLET if firearm else "",
        is_kick=kick,
        uses=attack.uses,
        held=HANDS if unarmed else bare_name(attack.name.partition(",")[0]) or fold(attack.name),
        parry_kind="fencing" if skill.role == "fencing" else attack.parry_kind,
        bulk=-abs(attack.bulk),
        mastered=master or sheet.has("trained_by_a_master"),
    )


def arms(sheet: FourthSheet) -> Mapping[str, Weapon]:
    bare = (_bare(sheet, role) for role in sheet.unlisted_strikes)
    return by_id((*(_listed(sheet, attack) for attack in sheet.attacks), *bare))
