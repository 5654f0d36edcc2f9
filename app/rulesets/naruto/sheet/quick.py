"""A usable NPC from a few numbers."""

from typing import Annotated

from app.rules.inputs import Words
from app.rulesets.gurps.sheet.damage import Formula
from app.rulesets.gurps.sheet.model import Level, Resistance
from app.rulesets.gurps.sheet.quick import SCORES, UNNAMED, WEAPON, QuickAttributes, WeaponKind
from app.rulesets.naruto.settings import Settings
from app.rulesets.naruto.sheet.model import Armor, Attack, DamageType, NinjaSheet
from app.rulesets.naruto.sheet.roles import projectile_named


class Quick(QuickAttributes):
    karate: Annotated[Level, SCORES] = 12
    stealth: Annotated[Level | None, SCORES] = None
    dr: Annotated[Resistance, SCORES] = 0
    weapon: Annotated[Words, WEAPON] = ""
    # If left out, a kunai, a shuriken or a needle is thrown, and anything else is held.
    kind: Annotated[WeaponKind | None, WEAPON] = None
    # The same as Karate, if left out.
    level: Annotated[Level | None, WEAPON] = None
    # 1d for a weapon that is named, if left out.
    damage: Annotated[Formula | None, WEAPON] = None
    # If left out, a bow or other ranged weapon impales, and anything else cuts.
    type: Annotated[DamageType | None, WEAPON] = None


def _weapon(quick: Quick) -> Attack:
    is_missile = projectile_named(quick.weapon) in ("kunai", "shuriken", "needle")
    return Attack(
        name=quick.weapon or UNNAMED,
        kind=quick.kind or ("thrown" if is_missile else "weapon"),
        level=quick.karate or quick.dx if quick.level is None else quick.level,
        damage=quick.damage or "1d",
        type=quick.type or ("impaling" if quick.kind == "ranged" else "cutting"),
    )


def quick_sheet(quick: Quick, settings: Settings) -> NinjaSheet:
    attacks = (_weapon(quick),) if quick.weapon or quick.damage else ()
    skills = {name: level for name, level in (("Karate", quick.karate), ("Stealth", quick.stealth)) if level}
    return NinjaSheet(**quick.attributes, skills=skills, attacks=attacks, armor=Armor(dr=quick.dr))
