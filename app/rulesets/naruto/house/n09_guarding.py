"""N9. Guarding one part of the body helps its defense, at the expense of all the others."""

from dataclasses import dataclass
from typing import Literal

from app.rules.inputs import Input
from app.rulesets.naruto.house.numbers import Bonus, Penalty


@dataclass(frozen=True)
class Part:
    size: Literal["tiny", "small", "large"]
    locations: tuple[str, ...]


PARTS = {
    "neck": Part("small", ("throat",)),
    "heart": Part("small", ("vitals",)),
    "kidneys": Part("small", ("kidneys",)),
    "head": Part("large", ("head", "brain", "jaw", "nose")),
    "eyes": Part("small", ("right_eye", "left_eye")),
    "right_eye": Part("tiny", ("right_eye",)),
    "left_eye": Part("tiny", ("left_eye",)),
    "groin": Part("tiny", ("groin",)),
    "right_arm": Part("large", ("right_arm",)),
    "left_arm": Part("large", ("left_arm", "shield_arm")),
    "hands": Part("small", ("right_hand", "left_hand", "shield_hand")),
    "right_fingers": Part("tiny", ("right_hand",)),
    "left_fingers": Part("tiny", ("left_hand", "shield_hand")),
    "right_leg": Part("large", ("right_leg",)),
    "left_leg": Part("large", ("left_leg",)),
    "feet": Part("small", ("right_foot", "left_foot")),
}


class Guarding(Input):
    tiny: Bonus = 4
    small: Bonus = 3
    large: Bonus = 2
    elsewhere: Penalty = -1


def bonus_for(part: str, rules: Guarding) -> int:
    return {"tiny": rules.tiny, "small": rules.small, "large": rules.large}[PARTS[part].size]


def defense_modifier(guarded_part: str, location_struck: str, rules: Guarding) -> int:
    if location_struck in PARTS[guarded_part].locations:
        return bonus_for(guarded_part, rules)
    return rules.elsewhere
