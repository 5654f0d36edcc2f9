import pytest

from tests.rulesets.gurps4.arena import SWORD, Duel, having
from tests.support.table import player


def struck_by(kind, bo=None, **weapon):
    return Duel({"attacks": [SWORD | {"type": kind} | weapon]}, bo)


@pytest.mark.parametrize(
    ("kind", "location", "injury"),
    [
        ("crushing", "torso", 5), ("cutting", "torso", 7), ("impaling", "torso", 10), ("small_piercing", "torso", 2),
        ("piercing", "torso", 5), ("large_piercing", "torso", 7), ("huge_piercing", "torso", 10),
        ("burning", "torso", 5), ("impaling", "vitals", 15), ("small_piercing", "vitals", 15),
        ("crushing", "vitals", 5), ("crushing", "neck", 7), ("cutting", "neck", 10), ("corrosion", "face", 7),
        ("crushing", "skull", 12), ("toxic", "skull", 3), ("impaling", "left_eye", 20),
        ("impaling", "right_leg", 5), ("huge_piercing", "left_arm", 5), ("cutting", "left_arm", 7),
    ],
)  # fmt: skip
def test_what_passes_dr_is_multiplied_by_type_and_location(kind, location, injury):
    fight = struck_by(kind, {"st": 30, "armor": {"dr": 2}})
    assert fight.hit(7, location=location) == injury
    assert fight.meter("Bo", "hp") == 30 - injury


@pytest.mark.parametrize(("dr", "divisor", "injury"), [(5, 2, 4), (5, 10, 6), (2, 0.5, 2), (0, 0.5, 5), (9, 1, 0)])
def test_an_armor_divisor_divides_dr(dr, divisor, injury):
    assert struck_by("piercing", {"armor": {"dr": dr}}, armor_divisor=divisor).hit(6) == injury


def test_whatever_passes_dr_does_at_least_1():
    assert struck_by("small_piercing", {"armor": {"dr": 2}}).hit(3) == 1


def test_a_random_location_follows_the_4th_edition_table():
    fight = Duel()
    fight.attack(location="random")
    fight.do("roll_location", total=17)
    assert fight.log()[-1].endswith("Neck")


@pytest.mark.parametrize(
    ("location", "damage", "injury", "crippled"),
    [("right_arm", 6, 6, False), ("right_arm", 20, 7, True), ("left_hand", 4, 4, False), ("left_hand", 9, 5, True)],
)
def test_a_limb_is_crippled_above_half_the_hp_a_hand_above_a_third_and_the_excess_is_lost(
    location, damage, injury, crippled
):
    fight = struck_by("impaling")
    assert fight.hit(damage, location=location) == injury
    assert (location in fight.actor("Bo").condition.crippled, "knockdown" in fight.checks()) == (crippled, crippled)


def test_a_crippled_leg_fells():
    fight = Duel()
    fight.hit(6, location="left_leg")
    assert fight.actor("Bo").situation.posture == "lying"


@pytest.mark.parametrize(
    ("bo", "injury", "needs"),
    [
        ({}, 3, 13),
        ({}, 6, 12),
        ({"st": 30}, 8, 14),
        ({"advantages": having("High Pain Threshold")}, 6, 16),
        ({"advantages": having("Low Pain Threshold")}, 6, 8),
    ],
)
def test_shock_lasts_one_turn_and_stops_at_4(bo, injury, needs):
    fight = struck_by("piercing", bo)
    fight.hit(injury)
    fight.next()
    assert fight.attack(17).total == needs
    fight.next(2)
    assert fight.attack().total == 16


@pytest.mark.parametrize(
    ("location", "damage", "needs"),
    [
        ("torso", 6, None), ("torso", 7, 12), ("face", 1, 12), ("face", 7, 7), ("groin", 1, None), ("groin", 7, 7),
        ("vitals", 1, 12), ("vitals", 3, 7), ("skull", 2, None), ("skull", 3, 12), ("skull", 4, 2),
    ],
)  # fmt: skip
def test_a_major_wound_or_shock_to_the_head_or_vitals_calls_for_a_knockdown_roll(location, damage, needs):
    fight = struck_by("piercing")
    fight.hit(damage, location=location)
    assert fight.checks().get("knockdown") == needs


def test_high_pain_threshold_and_fitness_help_against_knockdown():
    fight = struck_by("piercing", {"advantages": having("High Pain Threshold", "Fit")})
    fight.hit(7)
    assert fight.checks() == {"knockdown": 16}


@pytest.mark.parametrize(
    ("ht", "roll", "posture", "stunned", "down"),
    [
        (12, 12, "standing", False, False),
        (12, 16, "lying", True, False),
        (10, 15, "lying", False, True),
        (15, 18, "lying", False, True),
    ],
)
def test_a_failed_knockdown_roll_fells_and_stuns_and_a_bad_failure_knocks_out(ht, roll, posture, stunned, down):
    fight = struck_by("piercing", {"ht": ht})
    fight.hit(7)
    fight.check("knockdown", roll)
    bo = fight.actor("Bo")
    assert (bo.situation.posture, bo.situation.stunned, bo.down) == (posture, stunned, down)


def test_the_stunned_lose_the_turn_in_which_they_recover_and_defend_at_minus_4_until_the_next():
    fight = Duel()
    fight.do("set_status", combatant_id="bo", status="stunned")
    for roll in (13, 12):
        fight.next()
        fight.check("recovery", roll)
        fight.refuses("stunned", "attack", target="ana")
        fight.next()
        fight.attack()
        assert fight.defenses() == {"parry": 7, "dodge": 4}
    fight.next()
    assert (fight.checks(), fight.attack().total) == ({}, 16)


@pytest.mark.parametrize(
    ("kind", "dr", "damage", "needs"),
    [
        ("crushing", 50, 9, None),
        ("crushing", 50, 10, 10),
        ("crushing", 50, 30, 8),
        ("cutting", 50, 10, 10),
        ("cutting", 9, 10, None),
    ],
)
def test_knockback_is_a_yard_for_each_st_minus_2(kind, dr, damage, needs):
    fight = struck_by(kind, {"armor": {"dr": dr}})
    fight.hit(damage)
    assert fight.checks().get("balance") == needs


def test_a_player_does_not_learn_that_a_foe_s_wound_was_major():
    fight = struck_by("piercing")
    fight.hit(7)
    assert "Bo suffers a major wound" in fight.log()
    assert "Bo suffers a major wound" not in fight.log(player("ana"))
