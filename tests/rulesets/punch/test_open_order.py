"""Until someone acts, the round's first turn follows initiative."""

import pytest

from tests.rulesets.punch.setting import battleground, hurt
from tests.support.table import player


def ambushed():
    table = battleground("ana", "doc")
    table.do("initiative", rolls={"ana": -1, "doc": -2})
    return table


def test_typed_initiatives_move_the_turn_and_log_no_delay():
    table = battleground("ana", "vet")
    table.lines.clear()
    table.do("initiative", rolls={"ana": 1, "vet": 6})
    assert table.log()[-2:] == ["Initiative puts Vet before Ana", "Turn: Vet"]
    assert "log.delays" not in [line.text.key for line in table.lines]


@pytest.mark.parametrize("turns_before", [0, 2])
def test_faster_opponents_added_before_anyone_has_acted_get_the_turn(turns_before):
    table = battleground("ana", "doc")
    for _ in range(turns_before):
        table.do("end_turn")
    table.do("initiative", rolls={"ana": -1, "doc": -2})
    table.do("join", character_id="mook", count=2)
    assert [row.name for row in (table.board().current, *table.board().upcoming)] == ["Mook 1", "Mook 2", "Ana", "Doc"]


def test_an_opponent_added_after_an_action_leaves_the_turn_where_it_is():
    table = ambushed()
    table.do("act")
    table.do("join", character_id="vet")
    assert table.current == "Ana"


def test_a_hidden_opponent_takes_the_first_turn_unnamed():
    table = ambushed()
    seen = table.log(player("ana"))
    table.do("join", character_id="vet", hidden=True)
    assert (table.current, table.log(player("ana"))) == ("Vet", seen)


@pytest.mark.parametrize(("kind", "fields"), [("restore", {}), ("damage", {"amount": -5})])
def test_someone_revived_has_a_real_initiative_and_the_place_that_goes_with_it(kind, fields):
    table = battleground()
    hurt(table, "Vet", 5)
    while table.board().round == 1:
        table.do("end_turn")
    table.do(kind, combatant_id="vet", **fields)
    shown = {row.name: dict(row.tags[0].label.args)["value"] for row in table.board().rows}
    assert 1 <= shown["Vet"] <= 6
    assert list(shown.values()) == sorted(shown.values(), reverse=True)
