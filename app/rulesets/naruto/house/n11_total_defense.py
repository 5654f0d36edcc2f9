"""N11. A ninja gives up one attack, or every action, for more defenses or better ones."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from app.rules.inputs import Input
from app.rulesets.naruto.house.numbers import RULING, Bonus, Interval, Level

# For one attack: a defense more, or a bonus. For every action: twice the defenses, or a greater bonus.
Way = Literal["extra", "one_bonus", "doubled", "all_bonus"]
TAKE_EVERY_ACTION = ("doubled", "all_bonus")


class TotalDefense(Input):
    least_actions: Interval = 2
    extra_defenses: Bonus = 1
    one_attack_bonus: Bonus = 1
    multiplier: Annotated[int, Field(ge=1, le=10)] = 2
    all_actions_bonus: Bonus = 2
    grows_from: Level = 18
    grows_every: Interval = 3
    both_grow: Annotated[bool, RULING] = False


def bonus(taken: Sequence[Way], karate: int, rules: TotalDefense) -> int:
    """To active defenses."""
    for_karate = 0 if karate < rules.grows_from else 1 + (karate - rules.grows_from) // rules.grows_every
    if "all_bonus" in taken:
        return rules.all_actions_bonus + for_karate
    if "one_bonus" in taken:
        return rules.one_attack_bonus + (for_karate if rules.both_grow else 0)
    return 0


def parries_or_blocks(usual: int, taken: Sequence[Way], rules: TotalDefense) -> int:
    return usual * rules.multiplier if "doubled" in taken else usual


def extra_defenses(taken: Sequence[Way], rules: TotalDefense) -> int:
    """Each can be a parry or a block."""
    return taken.count("extra") * rules.extra_defenses
