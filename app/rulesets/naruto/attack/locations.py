"""The 3rd edition's hit locations: what each does to damage, and the rolls that a wound there calls for."""

from fractions import Fraction

from app.rules.receipts import Term, nonzero
from app.rules.text import text
from app.rulesets.gurps.attack.locations import BEHIND_A_SHIELD, CRIPPLING_DIVISOR, EYES, LIMBS, TRUNK, Location, table
from app.rulesets.gurps.rolls.checks import Check, injury_check
from app.rulesets.naruto.sheet.weapons import BOOK

LOCATIONS = table(
    *TRUNK,
    Location("kidneys", -4, "vitals"),
    Location("throat", -5, "neck"),
    Location("head", -5, "face"),
    Location("jaw", -5, "face"),
    Location("nose", -6, "face"),
    Location("brain", -7, "skull"),
    *EYES,
    *LIMBS,
    *BEHIND_A_SHIELD,
)
_UP_TO = {4: "brain", 5: "head", 6: "left_arm", 7: "right_hand", 8: "right_arm", 11: "torso", 12: "left_leg"}
_UP_TO |= {14: "right_leg", 15: "right_foot", 16: "left_foot", 18: "vitals"}
RANDOM_LOCATIONS = {rolled: _UP_TO[min(top for top in _UP_TO if top >= rolled)] for rolled in range(3, 19)}

SKULL_DR, BRAIN_MULTIPLIER, BLINDED_ABOVE = 2, 4, 2
_HALF_AGAIN = Fraction(3, 2)
_BY_TYPE = {"cutting": _HALF_AGAIN, "impaling": Fraction(2)}
_BY_PLACE = {
    "vitals": {"impaling": Fraction(3)},
    "kidneys": {"impaling": Fraction(3), "crushing": _HALF_AGAIN},
    "throat": {"crushing": _HALF_AGAIN, "cutting": Fraction(2)},
}


def reaches_brain(place: Location, damage_type: str) -> bool:
    return place.id == "brain" or (place.part == "eyes" and damage_type == "impaling")


def is_head(place: Location) -> bool:
    return place.part in ("skull", "face", "eyes")


def multiplier(place: Location, damage_type: str) -> Fraction:
    if reaches_brain(place, damage_type):
        return Fraction(BRAIN_MULTIPLIER)
    if place.part in CRIPPLING_DIVISOR and damage_type == "impaling":
        return Fraction(1)
    return (_BY_TYPE | _BY_PLACE.get(place.id, {})).get(damage_type, Fraction(1))


def cap(place: Location, damage_type: str, ht: int) -> int | None:
    """The most hit points that one blow here can take."""
    if place.part in CRIPPLING_DIVISOR:
        return ht // CRIPPLING_DIVISOR[place.part]
    if place.id == "torso" and damage_type == "impaling":
        return ht
    return 3 * ht if place.part in ("vitals", "face") else None


def cripples(place: Location, injury: int, ht: int) -> bool:
    """Given the injury before the cap."""
    if place.part == "eyes":
        return injury > BLINDED_ABOVE
    return place.part in CRIPPLING_DIVISOR and injury * CRIPPLING_DIVISOR[place.part] > ht


def location_check(place: Location, damage_type: str, injury: int, hurt: bool, ht: Term) -> Check | None:
    """For a blow that at least matched the DR. `hurt` says that it passed it."""
    if place.id in ("head", "brain") or (hurt and place.part == "vitals" and damage_type == "crushing"):
        return injury_check("knockout", (ht,), "knockout")
    penalty = {"jaw": max(2, injury), "nose": 1, "groin": injury}.get(place.id)
    if penalty is None or not hurt:
        return None
    terms = (ht, *nonzero(Term(text("gurps.term.location", location=place.label), -penalty, BOOK)))
    # Missing plain HT as well is missing this roll by more than its penalty.
    return injury_check("stun", terms, "stun", knockout_margin=None if place.id == "nose" else penalty + 1)
