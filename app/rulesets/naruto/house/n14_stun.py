"""N14. One blow of more than HT/2 hit points, or more than HT of Vitality, stuns."""

from typing import Annotated

from app.rules.inputs import Input
from app.rulesets.naruto.house.numbers import RULING, Bonus, Interval, Penalty


class Stun(Input):
    ht_divisor: Interval = 2
    ht_multiple: Interval = 1
    actions_lost: Bonus = 1
    defense: Annotated[Penalty, RULING] = -4
    recovery_roll: Annotated[bool, RULING] = False
    vitality_shocks: Annotated[bool, RULING] = False


def stuns(hp_lost: int, vitality_lost: int, ht: int, rules: Stun) -> bool:
    return hp_lost > ht / rules.ht_divisor or vitality_lost > ht * rules.ht_multiple


def actions_lost(rules: Stun) -> int:
    """From the next turn. With a recovery roll, the stun instead lasts until that is made."""
    return 0 if rules.recovery_roll else rules.actions_lost


def shock(hp_lost: int, vitality_lost: int, rules: Stun) -> int:
    return max(hp_lost, vitality_lost) if rules.vitality_shocks else hp_lost
