import pytest

from app.rules.refusal import AlreadyAnswered, Forbidden
from app.rules.view.controls import Draft
from app.rules.view.projection import Projection
from tests.rulesets.punch.setting import battleground, begin, english, hurt, pool, receipt, refused, team
from tests.support.table import Table, command_of, player

MORTGAGES = {"contractor": {"ranks": [{"rank": 2, "mortgaged": 1}, {"rank": 4, "mortgaged": 3}]}}


def test_the_smallest_sheets_play_an_exchange_with_the_default_pool():
    table = Table("punch")
    table.add("Ana", tier="contractor")
    table.add("Mook", "npc", tier="mook")
    begin(table)
    table.do("attack", targets=["mook"], asset="Anything", dice=[1, 3])
    table.do("take_hit")
    assert table.meter("Mook", "wounds") == 2
    assert pool(table) == {"green": 19, "red": 10, "mortgaged": 0, "complications": 0}


@pytest.mark.parametrize(
    ("difficulty", "die", "sixths"),
    [
        ("standard", "green", 4),
        ("complex", "green", 3),
        ("heroic", "green", 1),
        ("standard", "red", 3),
        ("complex", "red", 2),
        ("heroic", "red", 0),
    ],
)
def test_the_odds_shown_are_the_faces_that_succeed(difficulty, die, sixths):
    table = battleground()
    shown = next(
        each.receipt for each in table.form("turn", "act", difficulty=difficulty).offers if each.command["die"] == die
    )
    won = [receipt(table.do("act", difficulty=difficulty, die=die, dice=[face])).succeeded for face in range(1, 7)]
    assert won == [False] * (6 - sixths) + [True] * sixths
    assert shown.odds == pytest.approx(sixths / 6)


def test_no_bonus_makes_a_red_die_heroic():
    assert not receipt(battleground().do("act", difficulty="heroic", die="red", modifier=3, dice=[6])).succeeded


def test_a_bonus_lowers_the_face_needed():
    table = battleground()
    table.do("add_term", name="Cover", value=-1)
    table.do("add_effect", combatant_id="ana", name="Focus", ends="actions", modifiers={"action": 2})
    assert receipt(table.do("act", modifier=1, dice=[1])).total == 1
    assert receipt(table.do("act", dice=[1])).total == 3


def test_an_asset_adds_a_die_that_the_pool_does_not_pay_for():
    table = battleground(green=5)
    rolled = receipt(table.do("act", asset="Sniper", difficulty="complex", dice=[2, 4]))
    assert (rolled.succeeded, rolled.odds, pool(table)["green"]) == (True, 0.75, 4)
    assert english(rolled.terms[0].label) == "Complex, green die, with Sniper"


def test_house_rules_can_make_the_pool_pay_for_the_bonus_die():
    table = battleground(settings={"assets": {"from_pool": True}}, green=3)
    table.do("act", asset="Sniper")
    assert pool(table)["green"] == 1
    assert "green" in refused(table, "act", asset="Sniper")


def test_an_asset_must_be_on_the_sheet():
    assert "not on the sheet" in refused(battleground(), "act", asset="Pilot")


def test_green_dice_go_first_and_a_failed_red_one_gives_a_complication():
    table = battleground(green=1, red=2)
    for face in (1, 4, 3):
        table.do("act", dice=[face])
    assert pool(table) == {"green": 0, "red": 0, "mortgaged": 0, "complications": 1}
    assert [english(item.label) for item in table.board(player("doc")).items] == ["Spent by Ana: 1 green, 2 red"]


def test_the_gm_spends_complications_but_not_more_than_there_are():
    table = battleground(complications=1)
    table.do("complication", points=-1, reason="Reinforcements")
    assert table.log(player("ana"))[-1] == "The GM spends 1 Complication point: Reinforcements"
    assert "Not enough" in refused(table, "complication", points=-1)


def test_an_empty_pool_stops_a_contractor_until_the_gm_adds_dice_or_overrides():
    table = battleground(green=0, red=0)
    assert "empty" in english(table.form("turn", "attack", player("ana")).offers[0].refusal)
    assert "empty" in refused(table, "act", by=player("ana"))
    table.do("act", force=True)
    assert pool(table)["green"] == 0
    table.do("pool", red=1)
    assert receipt(table.do("act", by=player("ana"))).total == 4


def test_the_gm_cannot_take_more_dice_than_the_pool_holds():
    assert "enough red" in refused(battleground(red=1), "pool", green=1, red=-2)


@pytest.mark.parametrize(("red", "reason"), [(0, "empty"), (3, "enough green")])
def test_of_two_players_reaching_for_the_last_green_die_one_gets_it_and_the_other_is_told(red, reason):
    table = battleground("vet", "ana", "doc", green=1, red=red)
    reached = {}
    for name in ("ana", "doc"):
        form = Projection(player(name)).forms(table.ruleset.table_forms(table.play(player(name)), Draft()))[0]
        reached[name] = command_of(table.ruleset, form, form.offers[0])
    table.do(by=player("doc"), **reached["doc"])
    assert reason in refused(table, by=player("ana"), **reached["ana"])
    assert (pool(table)["green"], pool(table)["red"]) == (0, red)


def test_a_double_click_on_ones_turn_spends_one_die():
    table = battleground(green=5)
    turn = table.prompt("turn").id
    table.do("act", prompt_id=turn, combatant_id="ana")
    with pytest.raises(AlreadyAnswered):
        table.do("act", prompt_id=turn, combatant_id="ana")
    assert pool(table)["green"] == 4


@pytest.mark.parametrize(
    "command",
    [
        {"kind": "act", "combatant_id": "ana"},
        {"kind": "pool", "green": 1},
        {"kind": "initiative", "rolls": {"ana": 1}},
        {"kind": "last_stand", "combatant_id": "ana"},
        {"kind": "attack", "combatant_id": "doc", "targets": ["vet"], "damage": 9},
    ],
)
def test_a_player_acts_neither_for_another_nor_as_the_gm(command):
    with pytest.raises(Forbidden):
        battleground().do(by=player("doc"), **command)


def test_between_battlegrounds_an_action_needs_no_pool():
    rolled = receipt(team().do("act", by=player("ana"), combatant_id="ana", what="Bribe", dice=[3]))
    assert (rolled.label, rolled.succeeded) == ("Bribe", True)


def test_mortgages_follow_the_current_rank_and_never_add_up():
    table = battleground(settings=MORTGAGES, green=2, red=5)
    hurt(table, "Ana", 2)
    assert pool(table)["mortgaged"] == 1
    hurt(table, "Ana", 2)
    assert pool(table) == {"green": 0, "red": 4, "mortgaged": 3, "complications": 0}


def test_a_mortgaged_die_stays_aside_until_the_gm_gives_it_back():
    table = battleground(green=2, red=0)
    table.do("mortgage", combatant_id="ana")
    table.do("mortgage", combatant_id="doc")
    table.do("leave", combatant_id="ana")
    table.do("give_back", holder="ana")
    assert (pool(table)["green"], pool(table)["mortgaged"]) == (1, 1)


def test_wounds_brought_onto_a_battleground_mortgage_its_dice_once():
    table = team(MORTGAGES)
    hurt(table, "ana", 4)
    begin(table, "ana", green=9)
    assert pool(table)["green"] == 6
    table.do("give_back")
    table.do("end_turn")
    assert pool(table)["green"] == 9
