"""Where a blow can land. An edition adds its own head and neck, and says what a wound there does."""

from collections.abc import Mapping
from dataclasses import dataclass

from app.rules.text import Text, text

RANDOM = "random"


@dataclass(frozen=True, slots=True)
class Location:
    id: str
    to_hit: int
    # The field of `Coverage` that protects it.
    part: str
    # The limb or eye that a wound here can cripple.
    limb: str = ""

    @property
    def label(self) -> Text:
        return location_label(self.id)


def location_label(location_id: str) -> Text:
    return text(f"gurps.location.{location_id}")


def _pair(name: str, to_hit: int, part: str) -> tuple[Location, ...]:
    return tuple(Location(f"{side}_{name}", to_hit, part, f"{side}_{name}") for side in ("right", "left"))


TRUNK = (Location("torso", 0, "torso"), Location("vitals", -3, "vitals"), Location("groin", -3, "groin"))
EYES = _pair("eye", -9, "eyes")
LIMBS = (*_pair("arm", -2, "arms"), *_pair("leg", -2, "legs"), *_pair("hand", -4, "hands"), *_pair("foot", -4, "feet"))
BEHIND_A_SHIELD = (Location("shield_arm", -4, "arms", "left_arm"), Location("shield_hand", -8, "hands", "left_hand"))

# A part is crippled by one wound above the injury scale divided by this.
CRIPPLING_DIVISOR = {"arms": 2, "legs": 2, "hands": 3, "feet": 3}


def table(*locations: Location) -> Mapping[str, Location]:
    return {location.id: location for location in locations}
