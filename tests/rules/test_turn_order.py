import pytest

from app.rules.refusal import AlreadyAnswered, Forbidden, Refusal
from app.rulesets import RULESET_IDS
from app.store.documents import state_codec
from tests.rules.setting import cast, fight, turns
from tests.support.api import SMALLEST_SHEETS
from tests.support.table import Table, player


def test_the_round_rises_once_everyone_has_acted():
    table = fight("A", "B", "C")
    assert turns(table, 4) == ["A", "B", "C", "A"]
    assert table.board().round == 2


def test_removing_the_one_who_acts_passes_the_turn_in_the_same_round():
    table = fight("A", "B", "C")
    table.do("end_turn")
    table.do("leave", combatant_id="b")
    assert (table.current, table.board().round) == ("C", 1)


def test_removing_the_acting_last_one_raises_the_round_once():
    table = fight("A", "B", "C")
    turns(table, 2)
    table.do("leave", combatant_id="c")
    assert (table.current, table.board().round) == ("A", 2)


def test_removing_everyone_leaves_an_empty_fight_that_can_be_joined():
    table = fight("A", "B")
    table.do("leave", combatant_id="a")
    table.do("leave", combatant_id="b")
    table.do("end_turn")
    assert (table.order, table.current, table.board().round) == ([], None, 1)
    table.do("join", character_id="b")
    assert (table.current, table.board().round) == ("B", 2)


@pytest.mark.parametrize(("newcomer", "expected"), [("a", ["B", "D", "A", "B"]), ("c", ["B", "C", "D", "B"])])
def test_a_newcomer_acts_this_round_only_if_their_place_is_still_to_come(newcomer, expected):
    table = cast("A", "B", "C", "D")
    table.begin("b", "d")
    table.do("join", character_id=newcomer)
    assert turns(table, 4) == expected


@pytest.mark.parametrize(("passed", "expected"), [(0, ["B", "A", "D", "A"]), (1, ["D", "A", "B", "D"])])
def test_an_opponent_added_during_the_first_turn_loses_no_turn(passed, expected):
    table = cast("A", "B", "D", npcs=["A"])
    table.begin("b", "d")
    turns(table, passed)
    table.do("join", character_id="a")
    assert turns(table, 4) == expected


def test_a_late_hero_does_not_end_the_first_turn_for_opponents():
    table = cast("A", "B", "C", npcs=["B"])
    table.begin("c")
    for newcomer in "ab":
        table.do("join", character_id=newcomer)
    assert turns(table, 3) == ["C", "B", "A"]


@pytest.mark.parametrize(("moved", "before", "order"), [("e", "a", "EABCD"), ("a", None, "BCDEA")])
def test_a_newcomer_finds_their_place_although_someone_was_moved_by_hand(moved, before, order):
    table = cast("A", "B", "C", "D", "E")
    table.begin("a", "b", "d", "e")
    table.do("reorder", combatant_id=moved, before=before)
    table.do("join", character_id="c")
    assert table.order == list(order)


def test_leaving_and_coming_back_gives_no_second_turn():
    table = fight("A", "B", "C")
    table.do("reorder", combatant_id="b", before="a")
    table.do("reorder", combatant_id="a", before="b")
    table.do("reorder", combatant_id="c", before="b")
    assert turns(table, 2) == ["A", "C"]
    table.do("leave", combatant_id="c")
    table.do("join", character_id="c")
    table.do("end_turn")
    assert table.board().round == 2


@pytest.mark.parametrize(("moved", "before"), [("a", None), ("c", "a"), ("b", None), ("b", "a")])
def test_reordering_neither_moves_the_turn_nor_gives_or_takes_one(moved, before):
    table = fight("A", "B", "C")
    table.do("end_turn")
    table.do("reorder", combatant_id=moved, before=before)
    assert turns(table, 2) == ["B", "C"]
    assert table.board().round == 2


def test_one_who_delays_acts_after_the_one_they_wait_for():
    table = fight("A", "B", "C")
    table.do("delay", by=player("a"), after="b")
    assert turns(table, 3) == ["B", "A", "C"]


def test_the_last_to_act_has_nobody_to_wait_for():
    table = fight("A", "B")
    table.do("end_turn")
    with pytest.raises(Refusal, match="nobody_to_wait_for"):
        table.do("delay")


def test_the_fallen_are_skipped_until_they_are_back():
    table = fight("A", "B", "C")
    table.do("damage", combatant_id="b", amount=999)
    table.do("set_flags", combatant_id="c", out=True)
    assert turns(table, 2) == ["A", "A"]
    table.do("set_flags", combatant_id="c", out=False)
    assert turns(table, 2) == ["A", "C"]


def test_when_everyone_is_down_the_fight_waits():
    table = fight("A")
    table.do("set_flags", combatant_id="a", out=True)
    turns(table, 3)
    assert (table.current, table.board().round) == (None, 1)


def test_a_second_click_on_next_finds_the_turn_already_ended():
    table = fight("A", "B", "C")
    turn = table.prompt("turn").id
    table.do("end_turn", by=player("a"), prompt_id=turn)
    with pytest.raises(AlreadyAnswered):
        table.do("end_turn", prompt_id=turn)
    assert table.current == "B"


def test_a_player_ends_no_turn_but_their_own():
    with pytest.raises(Forbidden):
        fight("A", "B").do("end_turn", by=player("b"))


def test_wounds_and_healing_in_mid_round_leave_everyone_exactly_one_turn():
    for seed in range(10):
        table = Table("punch", seed=seed)
        for name in "ABCD":
            table.add(name, "npc", tier="veteran")
            table.do("damage", combatant_id=name.lower(), amount=2)
        table.begin()
        acted = turns(table, 1)
        table.do("damage", combatant_id=acted[0].lower(), amount=2)
        table.do("damage", combatant_id=table.order[-1].lower(), amount=-2)
        assert sorted(acted + turns(table, 3)) == list("ABCD")
        assert table.board().round == 2


@pytest.mark.parametrize("game", RULESET_IDS)
def test_ties_keep_their_order_in_storage(game):
    table = Table(game)
    orc, scout = (table.add(name, "npc", **SMALLEST_SHEETS[game]) for name in ("Orc", "Scout"))
    table.begin({"character_id": orc, "count": 3}, {"character_id": scout, "count": 4})
    order, codec = table.order, state_codec(table.ruleset)
    table.state = codec.load(codec.dump(table.state))
    assert turns(table, 7) == order


def test_up_next_crosses_the_round_where_the_order_stands():
    table = fight("A", "B", "C")
    table.do("set_flags", combatant_id="a", out=True)
    turns(table, 2)
    assert (table.current, table.board(player("a")).upcoming[0].name) == ("C", "B")


def test_up_next_is_undecided_where_initiative_is_rolled_each_round():
    table = Table("punch")
    for name in "AB":
        table.add(name, tier="contractor")
    table.begin()
    table.do("end_turn")
    assert table.board(player("a")).upcoming == ()
