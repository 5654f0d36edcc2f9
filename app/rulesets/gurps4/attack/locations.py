"""The 4th edition's hit locations, and what each kind of damage does in each."""

from fractions import Fraction

from app.rulesets.gurps.attack.locations import BEHIND_A_SHIELD, CRIPPLING_DIVISOR, EYES, LIMBS, TRUNK, Location, table
from app.rulesets.gurps.sheet.damage import DamageType

HALF, HALF_AGAIN = Fraction(1, 2), Fraction(3, 2)
BLINDING_DIVISOR = 10
BRAIN = ("skull", "eyes")
POINTED = ("impaling", "small_piercing", "piercing", "large_piercing", "huge_piercing")

_HEAD = (Location("neck", -5, "neck"), Location("face", -5, "face"), Location("skull", -7, "skull"))
LOCATIONS = table(*TRUNK, *_HEAD, *EYES, *LIMBS, *BEHIND_A_SHIELD)

_BY_TOTAL = (
    "skull skull face right_leg right_leg right_arm torso torso groin left_arm left_leg left_leg "
    "right_hand right_foot neck neck"
)
RANDOM_LOCATIONS = dict(enumerate(_BY_TOTAL.split(), 3))

_BY_TYPE: dict[str, Fraction | int] = {
    "cutting": HALF_AGAIN,
    "impaling": 2,
    "small_piercing": HALF,
    "large_piercing": HALF_AGAIN,
    "huge_piercing": 2,
}
_BY_PART: dict[str, dict[str, Fraction | int]] = {
    "vitals": {**dict.fromkeys(POINTED, 3), "burning": 2},
    "neck": {"crushing": HALF_AGAIN, "corrosion": HALF_AGAIN, "cutting": 2},
    "face": {"corrosion": HALF_AGAIN},
    **{part: {"impaling": 1, "large_piercing": 1, "huge_piercing": 1} for part in CRIPPLING_DIVISOR},
}


def multiplier(place: Location, kind: DamageType, tight_beam: bool = True) -> Fraction | int:
    if place.part == "vitals" and kind == "burning" and not tight_beam:
        return 1
    if place.part in BRAIN and kind not in ("toxic", "fatigue"):
        return 4
    return _BY_PART.get(place.part, {}).get(kind, _BY_TYPE.get(kind, 1))


def cripples(place: Location, injury: int, hp: int) -> bool:
    divisor = BLINDING_DIVISOR if place.part == "eyes" else CRIPPLING_DIVISOR.get(place.part)
    return divisor is not None and injury * divisor > hp


def cap(place: Location, hp: int) -> int | None:
    """A limb takes no more than cripples it."""
    return hp // CRIPPLING_DIVISOR[place.part] + 1 if place.part in CRIPPLING_DIVISOR else None
