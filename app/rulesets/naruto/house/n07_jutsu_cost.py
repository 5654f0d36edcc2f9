"""N7. Discounts can bring a spell's cost to 0, but a jutsu always costs something.

What a critical success or a failure pays is the book's rule, in `gurps/casting/cast.py`.
"""

from typing import Annotated

from app.rules.inputs import Input
from app.rulesets.naruto.house.numbers import FROM_THE_BOOK, RULING, Bonus, Interval, Level


class JutsuCost(Input):
    minimum: Bonus = 1
    surcharges_first: Annotated[bool, RULING] = True
    chakra_per_st: Annotated[Interval, RULING] = 1
    discount_from: Annotated[Level, FROM_THE_BOOK] = 15
    discount_step: Annotated[Interval, FROM_THE_BOOK] = 5
    chakra_is_fatigue: Annotated[bool, RULING] = False
    clones_vanish: Annotated[bool, RULING] = True


def skill_discount(level: int, rules: JutsuCost) -> int:
    """1 at the threshold, and 1 more for each further step."""
    if level < rules.discount_from:
        return 0
    return 1 + (level - rules.discount_from) // rules.discount_step


def usable_discount(discount: int, spell_cost: int, surcharge: int, rules: JutsuCost) -> int:
    """No spell costs less than 0. The surcharge is what armor and a bad position add."""
    if rules.surcharges_first:
        return min(discount, spell_cost + surcharge)
    return min(discount, spell_cost)


def final_cost(cost_of_spells: int, rules: JutsuCost) -> int:
    return max(cost_of_spells, rules.minimum)
