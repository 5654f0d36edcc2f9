"""A usable NPC from a few numbers."""

from typing import Annotated

from app.rules.inputs import Words
from app.rulesets.gurps.damage import DamageType, Formula
from app.rulesets.gurps.quick import SCORES, WEAPON, QuickAttributes
from app.rulesets.gurps.sheet import Armor, Level, Resistance
from app.rulesets.gurps4.settings import Settings
from app.rulesets.gurps4.sheet import Attack, FourthSheet


class Quick(QuickAttributes):
    dr: Annotated[Resistance, SCORES] = 0
    weapon: Annotated[Words, WEAPON] = ""
    # With no weapon, it is Brawling.
    level: Annotated[Level, WEAPON] = 12
    damage: Annotated[Formula, WEAPON] = "sw+1"
    type: Annotated[DamageType, WEAPON] = "cutting"


def quick_sheet(quick: Quick, settings: Settings) -> FourthSheet:
    attacks = (
        (Attack(name=quick.weapon, level=quick.level, damage=quick.damage, type=quick.type),) if quick.weapon else ()
    )
    skills = {} if attacks else {"Brawling": quick.level}
    return FourthSheet(**quick.attributes, skills=skills, attacks=attacks, armor=Armor(dr=quick.dr))
