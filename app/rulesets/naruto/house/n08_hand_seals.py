"""N8. Hand seals made in a bad position are harder, and may cost more. A jutsu with no seals ignores this.

Crouching and sitting count as kneeling, and crawling as lying (`jutsu/casting.py`).
"""

from typing import Literal

from app.rules.inputs import Input
from app.rulesets.naruto.house.numbers import Bonus, Penalty

Position = Literal["standing", "running", "upside_down", "kneeling", "lying", "held"]


class Positions(Input):
    running: Penalty = -6
    running_cost: Bonus = 0
    upside_down: Penalty = -2
    upside_down_cost: Bonus = 0
    kneeling: Penalty = -4
    kneeling_cost: Bonus = 1
    lying: Penalty = -9
    lying_cost: Bonus = 0
    held: Penalty = -13
    held_cost: Bonus = 2


def skill_penalty(position: Position, rules: Positions) -> int:
    return {
        "standing": 0,
        "running": rules.running,
        "upside_down": rules.upside_down,
        "kneeling": rules.kneeling,
        "lying": rules.lying,
        "held": rules.held,
    }[position]


def added_cost(position: Position, rules: Positions) -> int:
    """For each spell."""
    return {
        "standing": 0,
        "running": rules.running_cost,
        "upside_down": rules.upside_down_cost,
        "kneeling": rules.kneeling_cost,
        "lying": rules.lying_cost,
        "held": rules.held_cost,
    }[position]
