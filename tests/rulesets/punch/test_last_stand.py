from dataclasses import replace

from tests.rulesets.punch.setting import battleground, begin, english, hurt, pool, rank, receipt, refused
from tests.support.table import player

ANA = {"by": player("ana"), "combatant_id": "ana"}


def ana_at(wounds, **setup):
    table = battleground("vet", "ana", "doc", **setup)
    hurt(table, "Ana", wounds)
    return table


def test_two_ranks_give_two_actions_with_two_private_dice_each():
    table = ana_at(4, green=3, settings={"contractor": {"ranks": [{"rank": 6, "mortgaged": 2}]}})
    table.do("last_stand", sacrifice=2, **ANA)
    counts = [receipt(table.do("act", **ANA)).dice.count for _ in range(2)]
    assert (counts, rank(table, "Ana"), pool(table)["green"]) == ([2, 2], 6, 3)
    assert receipt(table.do("act", **ANA)).dice.count == 1
    assert pool(table)["green"] == 2


def test_a_free_action_can_attack_out_of_turn_with_an_empty_pool():
    table = ana_at(4, green=0, red=0)
    table.do("last_stand", **ANA)
    table.do("attack", targets=["vet"], dice=[1, 5], **ANA)
    assert (table.prompt("defense").actor_id, table.current) == ("vet", "Vet")


def test_at_rank_3_it_says_why_not_and_the_gm_can_allow_it():
    table = ana_at(3)
    table.do("end_turn")
    assert "rank 4" in english(table.form("turn", "last_stand", player("ana")).offers[0].refusal)
    assert "rank 4" in refused(table, "last_stand", **ANA)
    table.do("last_stand", combatant_id="ana", force=True)
    assert (rank(table, "Ana"), table.meter("Ana", "free_actions")) == (4, 1)


def test_it_is_for_contractors_and_stops_at_rank_7():
    table = ana_at(6)
    hurt(table, "Vet", 4)
    assert "stops at rank 7" in refused(table, "last_stand", sacrifice=2, **ANA)
    assert "Only a Contractor" in refused(table, "last_stand", combatant_id="vet")


def test_who_reaches_rank_7_this_way_dies_once_the_actions_are_played():
    table = ana_at(5)
    table.do("last_stand", sacrifice=2, **ANA)
    hurt(table, "Ana", 2)
    assert "only the actions" in refused(table, "act", die="green", **ANA)
    assert "fatal" in refused(table, "care", **ANA)
    table.do("act", **ANA)
    assert not table.actor("Ana").down
    assert table.do("attack", targets=["vet"], dice=[6, 6], **ANA)[-1].mark == "fall"
    table.do("take_hit")
    assert (table.actor("Ana").down, rank(table, "Vet")) == (True, 2)


def test_who_is_shot_to_rank_7_dies_with_actions_left():
    table = ana_at(4)
    table.do("last_stand", sacrifice=2, **ANA)
    hurt(table, "Ana", 1)
    assert "dead" in refused(table, "act", **ANA)


def test_death_does_not_wait_past_giving_up_or_the_end_of_the_battleground():
    for ending in ({"kind": "give_up", **ANA}, {"kind": "end"}):
        table = ana_at(6)
        table.do("last_stand", **ANA)
        assert "fall" in [line.mark for line in table.do(**ending)]
        assert table.actor("ana").down


def test_it_comes_back_with_a_new_game_night_not_a_new_battleground():
    table = ana_at(4)
    table.do("last_stand", **ANA)
    table.do("end")
    begin(table)
    assert "game night" in refused(table, "last_stand", **ANA)
    table.world = replace(table.world, night_id="night2")
    table.do("last_stand", **ANA)
    assert rank(table, "Ana") == 6


def test_discarding_the_battleground_gives_it_back():
    table = ana_at(4)
    table.do("last_stand", **ANA)
    table.do("discard")
    hurt(begin(table), "Ana", 4)
    table.do("last_stand", **ANA)
    assert rank(table, "Ana") == 5


def test_the_log_says_that_an_attack_is_part_of_a_last_stand():
    table = ana_at(4)
    table.do("last_stand", **ANA)
    assert "(Pistol, in a last stand)" in english(table.do("attack", targets=["vet"], dice=[1, 1], **ANA)[0].text)


def test_no_asset_is_offered_when_only_the_dice_of_a_last_stand_can_be_rolled():
    table = ana_at(4, green=0, red=0)
    table.do("last_stand", **ANA)
    table.do("end_turn")
    assert "asset" not in [field.name for field in table.form("turn", "attack").fields]


def offers_with_an_asset(**setup):
    table = ana_at(4, **setup)
    table.do("last_stand", **ANA)
    table.do("end_turn")
    return table.form("turn", "attack", asset="Sniper").offers


def test_the_free_dice_stay_the_main_button_when_an_asset_only_matches_their_odds():
    free, green, _ = offers_with_an_asset()
    assert (free.command["die"], free.main, green.main) == ("last_stand", True, False)
    assert free.receipt.odds == green.receipt.odds
    assert [english(each.notes[-1].label) for each in (free, green)] == ["Free, without Sniper", "Costs Pool dice: 1"]


def test_a_pool_die_is_the_main_button_when_an_asset_gives_it_better_odds():
    main = offers_with_an_asset(settings={"assets": {"bonus_dice": 2}})[0]
    assert (main.command["die"], main.main, main.receipt.dice.count) == ("green", True, 3)
