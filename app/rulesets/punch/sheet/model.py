"""P2 and P7: a Contractor is words and weapons; an opponent is a tier and a weapon."""

from typing import Annotated

from pydantic import Field

from app.rules.inputs import Input, Name, Sheet, Shown, Words
from app.rulesets.punch.injury.tracks import Tier
from app.rulesets.punch.settings import Settings
from app.rulesets.punch.sheet.names import says_veteran
from app.rulesets.punch.sheet.weapons import SUGGESTED, CarriedWeapon, Weapon

Phrases = Annotated[tuple[Name, ...], Field(max_length=20), Shown(section="record")]


class PunchSheet(Sheet):
    tier: Tier = "contractor"
    feats: Phrases = ()
    assets: Phrases = ()
    weakness: Annotated[Words, Shown(section="record")] = ""
    weapons: Annotated[tuple[CarriedWeapon, ...], Field(max_length=20), Shown(section="kit")] = ()
    medical_gear: Annotated[bool, Shown(section="kit")] = False


class QuickOpponent(Input):
    # Left out: a Veteran if its name says so, or else a mook.
    tier: Tier | None = None
    weapon: Annotated[Words, Shown(suggestions=SUGGESTED)] = ""


def quick_named(quick: QuickOpponent, name: str) -> QuickOpponent:
    if quick.tier is None and says_veteran(name):
        return quick.model_copy(update={"tier": "veteran"})
    return quick


def quick_sheet(quick: QuickOpponent, settings: Settings) -> PunchSheet:
    weapons = (CarriedWeapon(name=quick.weapon),) if quick.weapon else ()
    return PunchSheet(tier=quick.tier or "mook", weapons=weapons)


def weapons_of(sheet: PunchSheet, settings: Settings) -> tuple[Weapon, ...]:
    """What the sheet carries, and bare hands. A sheet that names no weapon may use any in the list."""
    armory = settings.armory
    if not sheet.weapons:
        return armory.listed
    carried = tuple(map(armory.carried, sheet.weapons))
    hands = armory.named("unarmed")
    if hands is None or any(armory.named(row.name) is hands for row in sheet.weapons):
        return carried
    return (*carried, hands)
