import json
from pathlib import Path

import pytest

from app.rulesets import ruleset_named

EXAMPLES = json.loads((Path(__file__).parents[1] / "fixtures/rule_examples.json").read_text("utf-8"))


def calculated(game, rule, **given):
    calculator = ruleset_named(game).calculators[rule]
    return calculator.run(calculator.model.model_validate(given))


@pytest.mark.parametrize("case", EXAMPLES, ids=lambda case: f"{case['ruleset']}-{case['rule']}")
def test_the_worked_examples_hold(case):
    answer = calculated(case["ruleset"], case["rule"], **case["given"])
    assert {key: answer[key] for key in case["expect"]} == case["expect"]
