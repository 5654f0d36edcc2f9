"""P2 and P7: a Contractor is words and weapons; an opponent is a tier and a weapon."""

from typing import Annotated

from pydantic import Field

from app.languages import LANGUAGES, language
from app.rules.inputs import Input, Name, Sheet, Shown, Words
from app.rules.text import fold
from app.rulesets.punch.settings import Settings
from app.rulesets.punch.tracks import Tier
from app.rulesets.punch.weapons import SUGGESTED, CarriedWeapon, Weapon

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
    is_veteran = any(fold(language(code)("punch.option.veteran")) in fold(name) for code in LANGUAGES)
    return quick.model_copy(update={"tier": "veteran"}) if is_veteran and not quick.tier else quick


def quick_sheet(quick: QuickOpponent, settings: Settings) -> PunchSheet:
    return PunchSheet(tier=quick.tier or "mook", weapons=(CarriedWeapon(name=quick.weapon),) if quick.weapon else ())


def weapons_of(sheet: PunchSheet, settings: Settings) -> tuple[Weapon, ...]:
    """What the sheet carries, and bare hands. A sheet that names no weapon may use any in the list."""
    armory = settings.armory
    if not sheet.weapons:
        return armory.listed
    carried = tuple(map(armory.carried, sheet.weapons))
    hands = armory.named("unarmed")
    has_hands = any(armory.named(row.name) is hands for row in sheet.weapons)
    return (*carried, hands) if hands and not has_hands else carried
