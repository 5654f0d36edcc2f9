from functools import partial

import pytest

from app.rules.receipts import total
from app.rulesets.punch import RULESET
from tests.rulesets.test_examples import calculated

calculate = partial(calculated, "punch")


@pytest.mark.parametrize("rule", RULESET.calculators)
def test_with_no_input_the_terms_add_up_to_the_answer(rule):
    answer = calculate(rule)
    assert total(answer["terms"]) == answer["needs" if rule == "action" else "rank"]


@pytest.mark.parametrize(
    ("hours", "rank"), [(167, 6), (168, 5), (335, 5), (336, 4), (359, 4), (360, 3), (360.9, 3), (361, 0)]
)
def test_rank_6_heals_from_the_top_down(hours, rank):
    assert calculate("recovery", rank=6, hours=hours)["rank"] == rank


def test_the_dead_neither_rest_nor_heal():
    assert calculate("recovery", rank=7, hours=9999)["rank"] == 7
    assert not calculate("care", rank=7, roll=6)["allowed"]
