import pytest

from app.rules.view.controls import Draft
from tests.rulesets.gurps4.arena import SWORD, Duel, having, say
from tests.support.table import player


def status(fight, name):
    return say(fight.ruleset.status(fight.actor(name)).label)


@pytest.mark.parametrize(("hp", "fp", "move", "dodge"), [(4, 4, 6, 9), (3, 4, 3, 5), (4, 3, 3, 5), (3, 3, 2, 3)])
def test_under_a_third_of_hp_or_of_fp_halves_move_and_dodge_rounding_up(hp, fp, move, dodge):
    fight = Duel()
    fight.set("Ana", "hp", hp)
    fight.set("Ana", "fp", fp)
    assert (fight.score("Ana", "Move"), fight.score("Ana", "Dodge")) == (move, dodge)
    assert fight.score("Ana", "ST") == (6 if fp == 3 else 12)


@pytest.mark.parametrize(("hp", "needs"), [(1, None), (0, 12), (-11, 12), (-12, 11), (-36, 9)])
def test_with_no_hp_left_each_turn_starts_with_a_roll_to_stay_conscious(hp, needs):
    fight = Duel()
    fight.set("Bo", "hp", hp)
    fight.next()
    assert fight.checks().get("consciousness") == needs


def test_whoever_passes_out_loses_the_turn():
    fight = Duel()
    fight.set("Bo", "hp", 0)
    fight.next()
    fight.check("consciousness", 13)
    assert (status(fight, "Bo"), fight.current) == ("Unconscious", "Ana")


def test_whoever_does_nothing_rolls_only_on_defending():
    fight = Duel()
    fight.set("Bo", "hp", 0)
    fight.next()
    fight.do("hold_still")
    assert fight.checks() == {}
    fight.refuses("one_maneuver", "attack", target="ana")
    fight.next()
    fight.attack()
    fight.defend("parry")
    assert fight.checks() == {"consciousness": 12}


def test_the_stunned_may_put_off_the_roll_to_stay_conscious_and_still_recover():
    fight = Duel()
    fight.set("Bo", "hp", 0)
    fight.do("set_status", combatant_id="bo", status="stunned")
    fight.next()
    fight.do("hold_still")
    assert fight.checks() == {"recovery": 12}


def test_a_knockdown_reminder_lapses_with_its_victim_s_turn_and_a_death_roll_does_not():
    fight = Duel()
    fight.hurt("Ana", 24)
    fight.next()
    assert fight.checks() == {"death": 12}


def test_doing_nothing_spares_no_other_roll():
    fight = Duel()
    fight.hurt("Ana", 7)
    fight.refuses("must_roll", "hold_still")


@pytest.mark.parametrize(("injury", "rolls"), [(23, 0), (24, 1), (35, 1), (48, 3), (71, 4), (72, 0)])
def test_each_multiple_of_hp_below_zero_calls_for_a_death_roll_and_the_fifth_kills(injury, rolls):
    fight = Duel()
    fight.do("damage", combatant_id="bo", amount=injury)
    made = 0
    while "death" in fight.checks():
        fight.check("death", 10)
        made += 1
    assert (made, status(fight, "Bo") == "Dead") == (rolls, injury == 72)


@pytest.mark.parametrize(("roll", "fate"), [(12, "Badly wounded"), (15, "Unconscious"), (16, "Dead")])
def test_a_death_roll_failed_by_1_or_2_is_a_mortal_wound(roll, fate):
    fight = Duel(bo={"advantages": having("Hard to Kill")})
    fight.hurt("Bo", 24)
    fight.check("death", roll)
    assert status(fight, "Bo") == fate


def test_the_quick_way_blocks_nothing_and_its_reminders_do_not_pile_up():
    fight = Duel()
    for _ in range(4):
        fight.do("damage", combatant_id="bo", amount=10)
    assert (fight.play().busy, len(fight.state.prompts)) == (False, 3)


def test_fatigue_below_zero_costs_hit_points_and_a_will_roll_each_turn():
    fight = Duel()
    fight.do("spend_fp", player("ana"), combatant_id="ana", amount=14)
    assert (fight.meter("Ana", "fp"), fight.meter("Ana", "hp")) == (-2, 10)
    fight.next(2)
    assert fight.checks() == {"exhaustion": 10}
    fight.check("exhaustion", 11)
    assert fight.current == "Bo"


def test_at_minus_fp_one_is_out_and_rest_brings_one_round():
    fight = Duel({"st": 30})
    fight.hurt("Ana", 26, "fp")
    assert (fight.meter("Ana", "fp"), fight.meter("Ana", "hp"), status(fight, "Ana")) == (-12, 16, "Unconscious")
    fight.do("end")
    fight.do("rest", amount=3, unit="hours")
    assert (fight.meter("Ana", "fp"), status(fight, "Ana")) == (6, "Wounded")
    fight.do("rest", amount=1, unit="days")
    assert fight.meter("Ana", "hp") == 19


def test_a_fatigue_attack_takes_fp():
    fight = Duel({"attacks": [SWORD | {"type": "fatigue"}]})
    fight.hit(8)
    assert (fight.meter("Bo", "fp"), fight.meter("Bo", "hp"), fight.checks()) == (4, 12, {})


@pytest.mark.parametrize(("rounds", "fp"), [(10, 12), (11, 9)])
def test_a_fight_of_more_than_ten_seconds_costs_1_fp_and_the_load(rounds, fp):
    fight = Duel({"armor": {"encumbrance": 2}})
    fight.next(2 * (rounds - 1))
    fight.do("end")
    assert fight.meter("Ana", "fp") == fp


def test_untrained_first_aid_is_at_iq_minus_4():
    fight = Duel()
    fight.do("end")
    assert fight.do("first_aid", combatant_id="ana", total=10)[0].receipt.total == 6


def test_a_death_roll_that_is_still_owed_when_the_fight_ends_is_in_the_log():
    fight = Duel()
    fight.hurt("Ana", 24)
    fight.do("end")
    assert "Ana still owes an HT roll to stay alive" in fight.log()


def test_waking_someone_whom_a_meter_keeps_down_cannot_be_forced():
    fight = Duel()
    fight.set("Ana", "fp", -12)
    forms = fight.ruleset.actor_forms(fight.play(), fight.actor("Ana"), Draft())
    wake = next(offer for form in forms for offer in form.offers if say(offer.label) == "Wake")
    assert wake.refusal and wake.final


def test_a_second_death_roll_stays_ahead_of_the_wounds_other_rolls():
    fight = Duel()
    fight.do("damage", combatant_id="bo", amount=36)
    fight.check("death", 10)
    assert list(fight.checks())[:2] == ["death", "knockdown"]
