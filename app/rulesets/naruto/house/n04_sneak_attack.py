"""N4. Stealth is rolled against Alertness. The more it wins by, the less the target can defend."""

from typing import Annotated

from app.rules.inputs import Input
from app.rulesets.naruto.house.numbers import RULING, Bonus, Interval, Penalty


class SneakAttack(Input):
    unnoticed_from: Interval = 4
    late_defense: Penalty = -2
    melee: Penalty = -2
    ranged: Penalty = -3
    per_level: Annotated[Bonus, RULING] = 1


def is_unnoticed(won_by: int, rules: SneakAttack) -> bool:
    """No active defense is allowed."""
    return won_by >= rules.unnoticed_from


def defense_penalty(won_by: int, rules: SneakAttack) -> int:
    noticed_late = 0 < won_by < rules.unnoticed_from
    return rules.late_defense if noticed_late else 0


def attack_penalty(ranged: bool, maneuver_levels: int, perfect_strike: bool, rules: SneakAttack) -> int:
    if perfect_strike:
        return 0
    full = rules.ranged if ranged else rules.melee
    return min(0, full + maneuver_levels * rules.per_level)
