from itertools import permutations

from tests.rulesets.punch.setting import battleground, hurt, receipt, refused, team
from tests.support.table import Table, player


def play_out_the_round(table):
    acted, started = [], table.board().round
    while table.board().round == started:
        acted.append(table.current)
        table.do("end_turn")
    return acted


def test_the_highest_acts_first_and_a_contractor_wins_a_tie():
    table = battleground("vet", "mook", "ana", "doc")
    table.do("initiative", rolls={"vet": 4, "mook": 6, "ana": 2, "doc": 4})
    assert play_out_the_round(table) == ["Mook", "Doc", "Vet", "Ana"]


def test_initiative_is_rolled_again_each_round_unless_the_house_rules_keep_it():
    rolled, kept = battleground(), battleground(settings={"initiative": {"each_round": False}})
    assert len({tuple(play_out_the_round(rolled)) for _ in range(6)}) > 1
    assert len({tuple(play_out_the_round(kept)) for _ in range(6)}) == 1


def test_only_the_current_rank_lowers_initiative():
    table = battleground()
    hurt(table, "Vet", 2)
    hurt(table, "Vet", 1)
    assert receipt(table.do("initiative", rolls={"vet": 6})).total == 4


def test_wounding_one_who_has_acted_and_healing_one_who_has_not_lets_everyone_act_once():
    table = battleground()
    hurt(table, "Mook", 2)
    table.do("initiative", rolls={"vet": 6, "ana": 5, "doc": 4, "mook": 5})
    table.do("end_turn")
    hurt(table, "Vet", 3)
    hurt(table, "Mook", -2)
    assert play_out_the_round(table) == ["Ana", "Mook", "Doc"]


def test_a_die_typed_after_someone_has_acted_does_not_take_their_turn():
    table = battleground()
    table.do("act")
    table.do("initiative", rolls={"mook": 199})
    assert play_out_the_round(table) == ["Ana", "Mook", "Doc", "Vet"]


def test_typing_everyones_die_sorts_an_order_that_was_changed_by_hand():
    for dice in permutations((1, 2, 4, 5, 6)):
        table = Table("punch")
        ids = [table.add(name) for name in "ABCDE"]
        table.begin()
        table.do("initiative", rolls=dict(zip(ids, (6, 5, 3, 2, 1), strict=True)))
        table.do("reorder", combatant_id="a", before="e")
        table.do("initiative", rolls=dict(zip(ids, dice, strict=True)))
        assert table.order == [name for _, name in sorted(zip(dice, "ABCDE", strict=True), reverse=True)]


def test_copies_share_a_roll_and_stay_together():
    table = team()
    table.begin("ana", {"character_id": "vet", "count": 2}, {"character_id": "mook", "count": 8})
    for _ in range(8):
        assert ",".join(f"Mook {number}" for number in range(1, 9)) in ",".join(play_out_the_round(table))


def test_the_gm_types_one_die_for_a_group():
    table = team()
    table.begin("ana", {"character_id": "mook", "count": 2})
    table.do("initiative", rolls={"ana": 3, "mook": 4})
    assert play_out_the_round(table) == ["Mook 1", "Mook 2", "Ana"]


def test_a_player_types_only_a_face_of_the_die():
    table = battleground()
    assert "1 to 6" in refused(table, "initiative", by=player("ana"), rolls={"ana": 7})
    table.do("initiative", by=player("ana"), rolls={"ana": 6})
    assert (table.current, table.order[-1]) == ("Doc", "Ana")


def test_the_next_rounds_order_is_not_promised():
    table = battleground("ana", "vet")
    table.do("end_turn")
    assert table.board(player("ana")).upcoming == ()
