"""Slips in the game code that strict mypy must catch."""

import re
import subprocess
import sys
from pathlib import Path

SLIPS = """
from dataclasses import replace
from functools import partial

from app.rules.view.controls import Offer
from app.rules.text import text
from app.rulesets import naruto
from app.rulesets.gurps.attack.blow import Defend
from app.rulesets.gurps.attack.exchange import DEFENSE
from app.rulesets.gurps.combatant import GurpsActor
from app.rulesets.gurps4.edition import EDITION as FOURTH
from app.rulesets.naruto.edition import EDITION as THIRD


def slips(actor: GurpsActor) -> None:
    print(actor.situation.shock, actor.sheet.dice_of)
    print(actor.situation.shokc)  # slip
    print(actor.sheet.dice_off)  # slip
    print(actor.play.actor("a").condition.injry)  # slip
    actor.situation = replace(actor.situation, tumbled=True)
    actor.situation = replace(actor.situation, tumbeld=True)  # slip
    replace(THIRD, wound=THIRD.wound)
    replace(THIRD, wound=FOURTH.wound)  # slip
    replace(naruto.RULESET, edition=FOURTH)  # slip
    Offer("", partial(Defend, defense="dodge"))
    Offer("", partial(Defend, defence="dodge"))  # slip
    print(actor.play.asked(DEFENSE)[0].data.location)
    print(actor.play.asked(DEFENSE)[0].data.locaton)  # slip
    actor.play.ask(DEFENSE, actor, text("yes"), "not a blow")  # slip
"""


def test_each_slip_fails_mypy_and_nothing_else_does(tmp_path):
    (source := tmp_path / "slips.py").write_text(SLIPS)
    command = [sys.executable, "-m", "mypy", source]
    report = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True).stdout
    lines = SLIPS.splitlines()
    failed = {lines[int(number) - 1] for number in re.findall(r"slips\.py:(\d+): error", report)}
    assert failed == {line for line in lines if line.endswith("# slip")}, report
