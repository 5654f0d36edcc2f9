"""A usable NPC from a few numbers."""

from typing import Annotated

from app.rules.inputs import Words
from app.rulesets.gurps.damage import Formula
from app.rulesets.gurps.quick import SCORES, WEAPON, QuickAttributes
from app.rulesets.gurps.sheet import Level, Resistance
from app.rulesets.naruto.settings import Settings
from app.rulesets.naruto.sheet import Armor, Attack, DamageType, NinjaSheet


class Quick(QuickAttributes):
    karate: Annotated[Level, SCORES] = 12
    dr: Annotated[Resistance, SCORES] = 0
    weapon: Annotated[Words, WEAPON] = ""
    # The same as Karate, if left out.
    level: Annotated[Level | None, WEAPON] = None
    damage: Annotated[Formula, WEAPON] = "1d"
    type: Annotated[DamageType, WEAPON] = "cutting"


def quick_sheet(quick: Quick, settings: Settings) -> NinjaSheet:
    level = quick.karate or quick.dx if quick.level is None else quick.level
    attacks = (Attack(name=quick.weapon, level=level, damage=quick.damage, type=quick.type),) if quick.weapon else ()
    skills = {"Karate": quick.karate} if quick.karate else {}
    return NinjaSheet(**quick.attributes, skills=skills, attacks=attacks, armor=Armor(dr=quick.dr))
