"""N15. The higher an attribute is raised, the more is added to the book's price."""

from app.rules.inputs import Input
from app.rulesets.naruto.house.numbers import Level, Percent

# The 3rd edition's cost table, as the price of each level over the one below, up to this level.
BOOK_PRICE_UP_TO = {7: 10, 9: 5, 13: 10, 15: 15, 17: 20}
BOOK_PRICE_ABOVE = 25


class Raises(Input):
    plain_up_to: Level = 14
    middle_up_to: Level = 18
    middle: Percent = 50
    high: Percent = 100
    past_age: Percent = 100


def book_price(level: int) -> int:
    return next((price for top, price in BOOK_PRICE_UP_TO.items() if level <= top), BOOK_PRICE_ABOVE)


def added_percent(level: int, rules: Raises) -> int:
    if level <= rules.plain_up_to:
        return 0
    return rules.middle if level <= rules.middle_up_to else rules.high


def raise_cost(level: int, new_level: int, past_age_limit: bool, rules: Raises) -> float:
    """Each step is priced by the level that it reaches."""
    for_age = rules.past_age if past_age_limit else 0
    reached = range(level + 1, new_level + 1)
    return sum(book_price(each) * (100 + added_percent(each, rules) + for_age) for each in reached) / 100
