import random

import pytest

from app.rules.inputs import MAX_COMBATANTS
from app.rules.refusal import NotFound, Refusal
from tests.rules.setting import cast, fight, hidden, turns
from tests.support.table import player


def with_guards(*entries):
    table = cast("A", "Guard", npcs=["Guard"])
    table.begin("a", *entries)
    return table


def seen_names(table):
    return sorted(row.name for row in table.board(player("a")).rows)


def test_a_copy_gets_a_new_number_and_nobody_is_renumbered():
    table = with_guards({"character_id": "guard", "count": 3})
    table.do("leave", combatant_id=table.actor("Guard 2").id)
    table.do("join", character_id="guard")
    assert seen_names(table) == ["A", "Guard 1", "Guard 3", "Guard 4"]


def test_a_lone_npc_keeps_its_name_when_a_twin_arrives():
    table = with_guards("guard")
    table.do("join", character_id="guard")
    assert seen_names(table) == ["A", "Guard", "Guard 2"]


def test_copies_own_their_wounds_and_end_with_the_fight():
    table = with_guards({"character_id": "guard", "count": 2})
    table.do("damage", combatant_id=table.actor("Guard 1").id, amount=3)
    assert (table.meter("Guard 1", "hp"), table.meter("Guard 2", "hp")) == (9, 12)
    table.do("end")
    assert (table.meter("guard", "hp"), table.state.bodies) == (12, {})


def test_wounds_carry_over_an_ending_and_a_discarded_fight_gives_them_back():
    table = fight("A")
    table.do("damage", combatant_id="a", amount=4)
    table.do("end")
    table.begin()
    table.do("damage", combatant_id="a", amount=5)
    assert table.meter("A", "hp") == 3
    table.do("discard")
    assert table.meter("a", "hp") == 8


def test_a_player_character_is_in_a_fight_only_once():
    with pytest.raises(Refusal, match="already_in_fight"):
        fight("A").do("join", character_id="a")


def test_one_fight_runs_at_a_time():
    with pytest.raises(Refusal, match="fight_running"):
        fight("A").begin()


def test_combatants_past_the_limit_are_refused():
    with pytest.raises(Refusal, match="too_many_combatants"):
        with_guards({"character_id": "guard", "count": MAX_COMBATANTS})


def test_on_a_hidden_combatants_turn_players_see_nobody_acting():
    table = with_guards(hidden("guard"))
    table.do("end_turn")
    board = table.board(player("a"))
    assert (table.current, board.current, board.prompts) == ("Guard", None, ())
    assert "Guard" not in repr((board, table.log(player("a"))))


def test_a_hidden_combatant_is_refused_to_players_like_one_who_does_not_exist():
    table = with_guards(hidden("guard"))
    for target in ("guard", "nobody"):
        with pytest.raises(NotFound, match="no_combatant"):
            table.do("attack", by=player("a"), target=target, weapon="punch")


def test_hidden_copies_leave_no_gap_in_the_numbers():
    table = with_guards(hidden("guard", 2), {"character_id": "guard", "count": 2})
    assert seen_names(table) == ["A", "Guard 1", "Guard 2"]


def test_a_copy_added_in_sight_takes_its_number_from_a_hidden_one():
    table = with_guards({"character_id": "guard", "count": 2}, hidden("guard", 2))
    table.do("damage", combatant_id=table.actor("Guard 3").id, amount=4)
    table.do("join", character_id="guard")
    assert seen_names(table) == ["A", "Guard 1", "Guard 2", "Guard 3"]
    assert "Guard 3, still hidden, is now Guard 5" in table.log()
    assert [table.meter(name, "hp") for name in ("Guard 3", "Guard 5")] == [12, 8]
    assert "Guard 5" not in str(table.log(player("a")))


def test_the_turn_of_a_renumbered_copy_takes_its_new_name():
    table = with_guards(hidden("guard", 2))
    table.do("end_turn")
    acting = table.current
    table.do("join", character_id="guard", count=2)
    assert dict(table.board().prompts[0].title.args)["actor"] == table.current != acting


def test_a_number_that_the_players_have_seen_stays_with_its_copy():
    table = with_guards(hidden("guard", 2))
    first = table.actor("Guard 1").id
    table.do("set_flags", combatant_id=first, hidden=False)
    table.do("set_flags", combatant_id=first, hidden=True)
    table.do("join", character_id="guard")
    assert seen_names(table) == ["A", "Guard 2"]
    assert table.actor("Guard 1").id == first


def test_the_first_guard_in_sight_is_not_the_second_for_a_hidden_twin():
    table = with_guards(hidden("guard"))
    table.do("join", character_id="guard", count=2)
    assert seen_names(table) == ["A", "Guard 1", "Guard 2"]


@pytest.mark.parametrize("seed", range(30))
def test_hidden_copies_coming_and_going_change_no_name_in_sight(seed):
    dice, plain, secretive = random.Random(seed), with_guards(), with_guards()
    for _ in range(12):
        count, choice = dice.randint(1, 3), dice.randrange(4)
        guards = [each for each in secretive.play().combatants() if each.id != "a" and each.hidden == (choice == 2)]
        if choice == 0:
            secretive.do("join", character_id="guard", count=count + 1, hidden=True)
        elif choice == 1:
            for table in (plain, secretive):
                table.do("join", character_id="guard", count=count)
        elif guards:
            name = dice.choice(guards).name
            for table in (secretive,) if choice == 2 else (plain, secretive):
                table.do("leave", combatant_id=table.actor(name).id)
        assert seen_names(secretive) == seen_names(plain)
        assert len(set(secretive.order)) == len(secretive.order)


def test_hiding_and_revealing_do_not_move_the_turn():
    table = with_guards(hidden("guard"))
    table.do("set_flags", combatant_id="guard", hidden=False)
    assert seen_names(table) == ["A", "Guard"]
    assert turns(table, 2) == ["A", "Guard"]


def test_players_see_a_condition_where_the_gm_sees_numbers_until_the_gm_shows_them():
    table = with_guards("guard")
    table.do("damage", combatant_id="guard", amount=9)
    guard = table.board(player("a")).rows[1]
    assert guard.meters == () and guard.severity > 0
    table.do("set_flags", combatant_id="guard", meters_shown=True)
    assert table.board(player("a")).rows[1].meters[0].value == 3
