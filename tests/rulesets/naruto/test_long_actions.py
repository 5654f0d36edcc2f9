"""An effect that counts actions holds for every roll of the last one."""

import pytest

from tests.rules.setting import effects
from tests.rulesets.naruto.dojo import duel, ninja, terms

KATON = {"name": "Katon", "level": 14, "cost": 1, "effect": "attack", "damage": "1d"}
BLESSED = ("Blessed", 2)


def blessed(count=1):
    fight = duel(ninja(24, jutsu=[KATON]))
    fight.do("add_effect", combatant_id="kaito", name="Blessed", ends="actions", count=count, modifiers={"attack": 2})
    return fight


def miss(fight, **choices):
    return terms(fight.do("attack", target="ren", total=17, outcome="failure", **choices)[0].receipt)


@pytest.mark.parametrize(("count", "left"), [(1, {}), (2, {"Blessed": 1})])
def test_a_casting_and_its_attack_are_one_action(count, left):
    fight = blessed(count)
    fight.do("cast", total=5)
    assert BLESSED in miss(fight)
    assert effects(fight, "Kaito") == left


def test_a_stealth_roll_and_its_attack_are_one_action():
    fight = blessed()
    fight.do("sneak", weapon="punch", target="ren", total=5)
    fight.do("notice", total=10)
    assert BLESSED in miss(fight)
    assert effects(fight, "Kaito") == {}


def test_both_blows_of_an_all_out_attack_are_one_action():
    fight = blessed()
    assert [BLESSED in miss(fight, weapon="punch", all_out=way) for way in ("twice", None, None)] == [True, True, False]


@pytest.mark.parametrize("giving_up", ["hold_back", "cancel", "end_turn"])
def test_it_ends_when_the_attack_is_given_up(giving_up):
    fight = blessed()
    fight.do("cast", total=5)
    fight.do(giving_up)
    assert effects(fight, "Kaito") == {}


def test_it_ends_with_a_casting_that_fails():
    fight = blessed()
    fight.do("cast", total=16)
    assert effects(fight, "Kaito") == {}
