"""A usable NPC from a few numbers."""

from typing import Annotated

from app.rules.inputs import Words
from app.rulesets.gurps.sheet.damage import DamageType, Formula
from app.rulesets.gurps.sheet.missiles import Launcher, launcher_named
from app.rulesets.gurps.sheet.model import Armor, Level, Resistance
from app.rulesets.gurps.sheet.quick import SCORES, UNNAMED, WEAPON, QuickAttributes, WeaponKind
from app.rulesets.gurps4.settings import Settings
from app.rulesets.gurps4.sheet.model import Attack, FourthSheet


class Quick(QuickAttributes):
    dr: Annotated[Resistance, SCORES] = 0
    weapon: Annotated[Words, WEAPON] = ""
    kind: Annotated[WeaponKind, WEAPON] = "weapon"
    # With no weapon, it is Brawling.
    level: Annotated[Level, WEAPON] = 12
    # If left out: 2d for a firearm, and sw+1 for any other weapon that is named.
    damage: Annotated[Formula | None, WEAPON] = None
    # If left out, it follows from the weapon.
    type: Annotated[DamageType | None, WEAPON] = None


_SHOOTS: dict[Launcher | None, DamageType] = {"bow": "impaling", "crossbow": "impaling", "beam": "burning"}


def _weapon(quick: Quick) -> Attack:
    launcher, kind = launcher_named(quick.weapon), quick.kind
    usual: DamageType = _SHOOTS.get(launcher, "piercing") if kind == "ranged" else "cutting"
    damage = quick.damage or ("2d" if kind == "ranged" and launcher in ("gun", "beam") else "sw+1")
    return Attack(name=quick.weapon or UNNAMED, kind=kind, level=quick.level, damage=damage, type=quick.type or usual)


def quick_sheet(quick: Quick, settings: Settings) -> FourthSheet:
    armor = Armor(dr=quick.dr)
    if not quick.weapon and not quick.damage:
        return FourthSheet(**quick.attributes, skills={"Brawling": quick.level}, armor=armor)
    return FourthSheet(**quick.attributes, attacks=(_weapon(quick),), armor=armor)
