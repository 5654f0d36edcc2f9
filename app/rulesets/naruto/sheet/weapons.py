"""A sheet's attacks and parries, by the 3rd edition."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from app.rules.receipts import Term, nonzero
from app.rules.text import text
from app.rulesets.gurps.sheet.damage import Damage, read_damage
from app.rulesets.gurps.sheet.model import GurpsSheet, Trait
from app.rulesets.gurps.sheet.weapons import Weapon, by_id
from app.rulesets.naruto.sheet.roles import projectile_named

if TYPE_CHECKING:
    from app.rulesets.naruto.sheet.model import Attack, NinjaSheet


BOOK = "3e"
KICK = -2
UNARMED = ("karate", "judo", "brawling", "boxing")
PARRIES_AT_TWO_THIRDS = (*UNARMED, "staff", "fencing")
DAMAGE_DIVISOR = {"karate": 5, "brawling": 10}


def reflexes(sheet: GurpsSheet) -> tuple[Term, ...]:
    return nonzero(Term(text("gurps.term.combat_reflexes"), int(sheet.has("combat_reflexes")), BOOK))


def trained_parry(level: int) -> int:
    return level * 2 // 3


def _parry(sheet: GurpsSheet, skill: Trait, typed: int | None) -> tuple[Term, ...]:
    label = text("gurps.term.parry", skill=skill.label)
    if typed is not None:
        return (Term(label, typed, BOOK),)
    score = trained_parry(skill.level) if skill.role in PARRIES_AT_TWO_THIRDS else skill.level // 2
    return (Term(label, score - (skill.role == "knife"), BOOK), *reflexes(sheet))


def bare_parry(sheet: GurpsSheet) -> tuple[Term, ...]:
    parries = (_parry(sheet, skill, sheet.overrides.parry) for skill in sheet.usable(*UNARMED))
    return max(parries, key=lambda terms: terms[0].value)


def _training(skill: Trait) -> tuple[Term, ...]:
    divisor = DAMAGE_DIVISOR.get(skill.role)
    return nonzero(Term(skill.label, skill.level // divisor, BOOK)) if divisor else ()


def _bare(sheet: NinjaSheet, role: str) -> Weapon:
    kick = role == "kick"
    skill = sheet.best_of("karate", "brawling") if kick else sheet.best_of("karate", "brawling", "boxing")
    name = text(f"gurps.weapon.{role}")
    return Weapon(
        id=role,
        name=name,
        kind="unarmed",
        skill=Term(skill.label, skill.level, BOOK),
        role=skill.role,
        damage=Damage(adds=0 if kick else -2, basis="thrust"),
        type="crushing",
        to_hit=nonzero(Term(name, KICK * kick, BOOK)),
        to_damage=_training(skill),
        parry=() if kick else sheet.bare_parry,
        is_kick=kick,
    )


def _listed(sheet: NinjaSheet, attack: Attack) -> Weapon:
    """A level or dice that were typed are final: nothing is added to them."""
    skill, damage, rule = sheet.skill_for(attack), read_damage(attack.damage), BOOK
    art = sheet.skill_roles.get("throwing_art")
    if attack.kind == "thrown" and attack.level is None and art and art.level > skill.level:
        skill, rule = art, "N5"
    kick = sheet.role_of(attack.name) == "kick"
    parry: tuple[Term, ...] = ()
    if attack.kind == "weapon" or attack.parry is not None:
        parry = _parry(sheet, skill, attack.parry)
    elif attack.kind == "unarmed" and not kick:
        parry = sheet.bare_parry
    usual = {"thrown": "kunai", "ranged": "bolt" if skill.role == "crossbow" else "arrow"}.get(attack.kind)
    return Weapon(
        id=attack.name,
        name=attack.name,
        kind=attack.kind,
        skill=Term(skill.label, skill.level, rule),
        role=skill.role,
        damage=damage,
        type=attack.type,
        to_hit=nonzero(Term(text("gurps.weapon.kick"), KICK * (kick and attack.level is None), BOOK)),
        to_damage=_training(skill) if attack.kind == "unarmed" and damage.basis else (),
        parry=parry,
        accuracy=attack.accuracy,
        snap_shot=attack.snap_shot,
        pool=attack.pool or "",
        projectile=(attack.projectile or projectile_named(attack.name) or usual) if usual else "",
        volley=attack.volley,
        is_kick=kick,
        uses=attack.uses,
    )


def weapons(sheet: NinjaSheet) -> Mapping[str, Weapon]:
    bare = (_bare(sheet, role) for role in sheet.unlisted_strikes)
    return by_id((*(_listed(sheet, attack) for attack in sheet.attacks), *bare))
