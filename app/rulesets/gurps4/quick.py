"""A usable NPC from a few numbers."""

from typing import Annotated

from app.rules.inputs import Words
from app.rulesets.gurps.damage import DamageType, Formula
from app.rulesets.gurps.quick import SCORES, UNNAMED, WEAPON, QuickAttributes, WeaponKind
from app.rulesets.gurps.sheet import Armor, Level, Resistance
from app.rulesets.gurps4.settings import Settings
from app.rulesets.gurps4.sheet import Attack, FourthSheet


class Quick(QuickAttributes):
    dr: Annotated[Resistance, SCORES] = 0
    weapon: Annotated[Words, WEAPON] = ""
    kind: Annotated[WeaponKind, WEAPON] = "weapon"
    # With no weapon, it is Brawling.
    level: Annotated[Level, WEAPON] = 12
    # sw+1 for a weapon that is named, if left out.
    damage: Annotated[Formula | None, WEAPON] = None
    type: Annotated[DamageType, WEAPON] = "cutting"


def quick_sheet(quick: Quick, settings: Settings) -> FourthSheet:
    armor = Armor(dr=quick.dr)
    if not quick.weapon and not quick.damage:
        return FourthSheet(**quick.attributes, skills={"Brawling": quick.level}, armor=armor)
    name, damage = quick.weapon or UNNAMED, quick.damage or "sw+1"
    weapon = Attack(name=name, kind=quick.kind, level=quick.level, damage=damage, type=quick.type)
    return FourthSheet(**quick.attributes, attacks=(weapon,), armor=armor)
