import pytest

from app.rules.view.controls import Draft, as_request
from tests.rulesets.gurps4.arena import BOW, SWORD, Duel, having
from tests.support.table import player

MISS = 17


def test_a_turn_holds_one_maneuver_unless_the_gm_says_otherwise():
    fight = Duel()
    fight.do("maneuver", maneuver="move")
    fight.refuses("one_maneuver", "attack", target="bo")
    assert fight.attack(MISS, force=True).total == 16
    fight.next(2)
    assert fight.attack(MISS).total == 16


@pytest.mark.parametrize(("level", "needs"), [(12, 8), (16, 9), (24, 9)])
def test_move_and_attack_is_at_minus_4_and_at_most_9(level, needs):
    assert Duel({"attacks": [SWORD | {"level": level}]}).attack(moving=True).total == needs


@pytest.mark.parametrize(("bulk", "needs"), [(0, 12), (6, 8), (-6, 8)])
def test_a_shot_on_the_move_takes_the_worse_of_minus_2_and_bulk(bulk, needs):
    assert Duel({"attacks": [BOW | {"bulk": bulk}]}).attack(moving=True).total == needs


def test_move_and_attack_gives_up_the_parry_and_the_retreat():
    fight = Duel()
    fight.attack(MISS, moving=True)
    fight.next()
    fight.attack()
    assert fight.defenses() == {"dodge": 9}
    fight.refuses("moved_retreat", "defend", defense="dodge", retreat=True)


@pytest.mark.parametrize(("weapon", "needs"), [("Sword", 20), ("Bow", 15)])
def test_a_determined_attack_gives_4_in_melee_and_1_at_range(weapon, needs):
    assert Duel().attack(weapon=weapon, all_out="skill").total == needs


@pytest.mark.parametrize(("dice", "bonus"), [("1d", 2), ("3d", 3)])
def test_a_strong_attack_gives_2_or_1_a_die(dice, bonus):
    fight = Duel({"attacks": [SWORD | {"damage": dice}]})
    fight.attack(all_out="damage")
    fight.do("defend", defense="none")
    assert fight.do("roll_damage", total=4)[0].receipt.total == 4 + bonus


def test_a_double_attack_gives_two_blows_and_no_defense_until_the_next_turn():
    fight = Duel()
    fight.attack(MISS, all_out="twice")
    fight.attack(MISS)
    fight.refuses("one_maneuver", "attack", target="bo")
    fight.next()
    fight.attack()
    assert fight.defenses() == {}
    fight.next(2)
    fight.attack()
    assert fight.defenses() == {"parry": 11, "dodge": 9}


def test_a_bow_has_no_strong_or_double_attack():
    Duel().refuses("melee_only", "attack", target="bo", weapon="Bow", all_out="twice")


def test_extra_attack_adds_an_attack_to_the_maneuver():
    fight = Duel({"advantages": having("Extra Attack")})
    assert [fight.attack(MISS, all_out="skill").total, fight.attack(MISS).total] == [20, 20]
    fight.refuses("one_maneuver", "attack", target="bo")


def test_an_increased_defense_adds_2_to_one_kind():
    fight = Duel()
    fight.do("all_out_defense", guard="dodge")
    fight.next()
    fight.attack()
    assert fight.defenses() == {"parry": 11, "dodge": 11}


def test_a_double_defense_allows_one_more_try_of_another_kind():
    fight = Duel()
    fight.do("all_out_defense", guard="double")
    fight.next()
    fight.attack()
    fight.defend("parry", 15)
    assert fight.defenses() == {"dodge": 9}
    fight.defend("dodge", 15)
    assert [prompt.kind for prompt in fight.state.prompts] == ["turn", "damage"]


@pytest.mark.parametrize(("turns", "needs"), [(0, 14), (1, 17), (2, 18), (3, 19)])
def test_aim_gives_accuracy_then_two_more_points(turns, needs):
    fight = Duel()
    for _ in range(turns):
        fight.do("aim", weapon="Bow")
        fight.next(2)
    assert fight.attack(weapon="Bow").total == needs


def test_a_defense_or_another_maneuver_spoils_the_aim():
    dodged, moved = Duel(), Duel()
    for fight in (dodged, moved):
        fight.do("aim", weapon="Bow")
        fight.next()
    dodged.attack()
    dodged.defend("dodge")
    dodged.next()
    moved.next()
    moved.do("maneuver", maneuver="move")
    moved.next(2)
    assert [fight.attack(weapon="Bow").total for fight in (dodged, moved)] == [14, 14]


def test_range_counts_in_yards_and_kneeling_hinders_only_melee():
    fight = Duel()
    fight.do("change_posture", posture="kneeling")
    assert fight.styles()["Attack"].receipt.total == 14
    assert fight.attack(weapon="Bow", distance=5).total == 12


@pytest.mark.parametrize(("turns", "needs"), [(1, 17), (3, 19), (4, 19)])
def test_evaluate_gives_1_a_turn_up_to_3_and_only_once(turns, needs):
    fight = Duel()
    for _ in range(turns):
        fight.do("evaluate", target="bo")
        fight.next(2)
    assert fight.attack(MISS).total == needs
    fight.next(2)
    assert fight.attack(MISS).total == 16


def test_a_feint_after_an_evaluation_lowers_the_defense_against_both_blows_of_the_next_turn():
    fight = Duel()
    fight.do("evaluate", target="bo")
    fight.next(2)
    assert fight.do("feint", target="bo", total=10)[0].receipt.total == 17
    fight.do("resist_feint", total=12)
    fight.refuses("one_maneuver", "attack", target="bo")
    fight.next(2)
    fight.attack(all_out="twice")
    assert fight.defend("dodge").total == 8 - 3
    fight.attack()
    assert fight.defend("dodge").total == 8 - 3
    fight.next(2)
    fight.attack()
    assert fight.defenses()["dodge"] == 8


def test_an_all_out_feint_is_followed_by_an_attack_at_once():
    fight = Duel()
    fight.do("feint", target="bo", total=10, all_out=True)
    fight.do("resist_feint", total=12)
    fight.attack()
    assert fight.defenses()["parry"] == 11 - 2


def waiting():
    fight = Duel()
    fight.do("wait", player("ana"), trigger="He comes close")
    fight.next()
    return fight


def springs(fight, viewer):
    return [
        as_request(offer.command)
        for form in fight.ruleset.table_forms(fight.play(viewer), Draft())
        for offer in form.offers
    ]


def test_a_wait_breaks_into_another_turn_once_and_that_turn_goes_on():
    fight = waiting()
    assert springs(fight, player("ana")) == [{"kind": "spring", "combatant_id": "ana"}]
    assert springs(fight, player("other")) == []
    fight.do("spring", player("ana"), combatant_id="ana")
    fight.do("attack", player("ana"), target="bo", total=10)
    fight.defend("parry")
    fight.refuses("not_waiting", "spring", combatant_id="ana")
    assert (fight.current, fight.attack().total) == ("Bo", 16)


def test_a_wait_can_be_held_back_and_lapses_with_the_next_turn():
    fight = waiting()
    fight.do("spring", combatant_id="ana")
    fight.do("hold_back")
    assert springs(fight, player("ana"))
    fight.next(2)
    assert not springs(fight, player("ana"))


def test_the_second_blow_of_a_sprung_wait_belongs_to_the_turn_that_it_broke_into():
    fight = waiting()
    for choices in ({"rapid": True}, {}):
        fight.do("spring", combatant_id="ana")
        assert fight.attack(MISS, target="bo", **choices).total == 10
    assert not springs(fight, player("ana"))


def test_only_its_owner_reads_what_a_wait_is_for():
    fight = waiting()
    assert "He comes close" in " ".join(fight.log(player("ana")))
    assert "He comes close" not in " ".join(fight.log(player("other")))


def test_getting_up_takes_a_turn_to_kneel_and_then_a_step():
    fight = Duel()
    fight.do("change_posture", posture="lying")
    fight.refuses("rise_first", "change_posture", posture="standing")
    fight.do("change_posture", posture="kneeling")
    fight.refuses("one_maneuver", "change_posture", posture="standing")
    fight.next(2)
    fight.do("change_posture", posture="standing")
    assert fight.attack().total == 16
