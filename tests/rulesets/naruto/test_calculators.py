from functools import partial
from itertools import pairwise

import pytest

from app.rules.receipts import total
from app.rulesets.naruto import RULESET
from tests.rulesets.test_examples import calculated

calculate = partial(calculated, "naruto")


@pytest.mark.parametrize("rule", RULESET.calculators)
def test_every_input_may_be_left_out(rule):
    assert calculate(rule)


def test_the_terms_of_the_rule_of_21_are_in_the_order_in_which_they_apply():
    answer = calculate("rule_of_21", attack="thrown", skill=25, throwing_art=21, before=-2, after=-1, accuracy=2)
    assert [term.value for term in answer["terms"]] == [25, -2, -9, 2, -1]
    assert (total(answer["terms"]), answer["defense_modifier"]) == (15, -7)


def test_the_price_of_attributes_follows_the_books_table():
    plain = RULESET.settings.model_validate({"raises": {"middle": 0, "high": 0}})
    sheets = (RULESET.sheet(st=level) for level in range(1, 21))
    prices = [RULESET.purchases(plain, sheet)[0].cost for sheet in sheets]
    costs = [-80, -70, -60, -50, -40, -30, -20, -15, -10, 0, 10, 20, 30, 45, 60, 80, 100, 125, 150, 175, 200]
    assert prices == [after - before for before, after in pairwise(costs)]
