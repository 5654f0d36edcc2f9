from dataclasses import replace

import pytest

from app.rules.audience import EVERYONE
from app.rules.dice import Roll
from app.rules.receipts import Term
from app.rulesets.gurps.rolls.contest import Contest
from app.rulesets.gurps.rolls.success import success_roll, verdict
from app.rulesets.gurps.turn.feint import feint_penalty


def rolled(skill, total):
    receipt = success_roll("ST", (Term("ST", skill, ""),), EVERYONE)
    return replace(receipt, roll=Roll(total), verdict=verdict(skill, total))


@pytest.mark.parametrize(
    ("margin", "skill", "total", "won_by"), [(4, 12, 11, 3), (2, 12, 10, 0), (1, 14, 9, -4), (-1, 10, 13, 2)]
)
def test_a_contest_goes_to_the_better_margin_even_between_two_failures(margin, skill, total, won_by):
    assert Contest(margin=margin).won_by(rolled(skill, total)) == won_by


@pytest.mark.parametrize(
    ("skill", "total", "penalty"), [(12, 11, -3), (14, 8, 0), (10, 15, -4), (20, 17, -4), (3, 4, -4)]
)
def test_a_feint_made_by_4_is_lessened_by_the_foes_success_and_never_deepened(skill, total, penalty):
    assert feint_penalty(Contest(margin=4), rolled(skill, total)) == penalty
