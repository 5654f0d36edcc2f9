"""What happens to someone who delays is met when their turn comes back."""

import pytest

from tests.support.api import FIGHTER
from tests.support.table import Table

BOTH = pytest.mark.parametrize("game", ["naruto", "gurps4"])
ROLLED_STUNS = pytest.mark.parametrize(
    ("game", "settings"), [("naruto", {"stun": {"recovery_roll": True}}), ("gurps4", {})]
)


def duel(game, settings=None):
    """Mei acts first: in Naruto, with three actions."""
    table = Table(game, settings)
    table.add("Mei", **FIGHTER | {"dx": 16, "skills": {"Karate": 24}})
    table.add("Ren", **FIGHTER)
    table.begin()
    return table


def checks(table):
    return [prompt.data.reason for prompt in table.state.prompts if prompt.kind == "check" and prompt.blocking]


def stun(table):
    table.do("set_status", combatant_id="mei", status="stunned")


def test_a_stun_costs_an_action_of_the_delayed_turn_and_none_of_the_next():
    table = duel("naruto")
    table.do("delay")
    stun(table)
    table.do("end_turn")
    assert (table.current, table.meter("Mei", "actions"), table.actor("Mei").situation.stunned) == ("Mei", 2, False)
    table.do("end_turn")
    table.do("end_turn")
    assert (table.current, table.meter("Mei", "actions")) == ("Mei", 3)


def test_a_turn_whose_actions_are_all_taken_does_not_pay_for_a_stun():
    table = duel("naruto")
    for _ in range(3):
        table.do("step", step="act")
    table.do("delay")
    stun(table)
    for _ in range(3):
        table.do("end_turn")
    assert (table.current, table.meter("Mei", "actions")) == ("Mei", 2)


@ROLLED_STUNS
def test_the_roll_to_recover_is_asked_as_the_turn_resumes(game, settings):
    table = duel(game, settings)
    table.do("delay")
    stun(table)
    table.do("end_turn")
    assert checks(table) == ["recovery"]


@ROLLED_STUNS
def test_a_delay_gives_no_second_roll_to_recover(game, settings):
    table = duel(game, settings)
    table.do("end_turn")
    stun(table)
    table.do("end_turn")
    table.do("check", total=16)
    table.do("delay")
    table.do("end_turn")
    assert (table.current, checks(table)) == ("Mei", [])


@BOTH
def test_one_who_runs_out_of_hit_points_while_waiting_rolls_once_to_stay_conscious(game):
    table = duel(game)
    table.do("join", character_id=table.add("Slow", **FIGHTER | {"dx": 8, "skills": {}}))
    table.do("delay")
    table.do("adjust", combatant_id="mei", meter="hp", change="0")
    table.do("end_turn")
    assert checks(table) == ["consciousness"]
    table.do("check", total=5)
    table.do("delay")
    table.do("end_turn")
    assert (table.current, checks(table)) == ("Mei", [])
