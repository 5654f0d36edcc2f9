"""A corrected hit takes along what the rolls after it did."""

import pytest

CLUB = {"name": "Club", "level": 18, "damage": "3d"}
pytestmark = pytest.mark.parametrize("game", ["naruto", "gurps4"])


def clubbed(site, game):
    """Gives the campaign, Bo as he was, and the line of a blow that calls for a roll to stay up."""
    campaign = site.campaign(game)
    ana, bo = campaign.add("Ana", dx=18, attacks=[CLUB]), campaign.add("Bo", skills={})
    campaign.begin(ana, bo)
    before = campaign.combatant("Bo")
    campaign.do("attack", weapon="Club", target=bo, total=9)
    campaign.do("defend", defense="none")
    return campaign, before, next(line for line in campaign.do("roll_damage", total=8)["log"] if line["changes"])


@pytest.mark.parametrize("roll", [13, 17])
def test_the_fall_the_stun_and_the_knockout_of_a_failed_roll_are_taken_back(site, game, roll):
    campaign, before, wound = clubbed(site, game)
    campaign.do("check", total=roll)
    assert campaign.combatant("Bo")["down"] or "Lying" in campaign.combatant("Bo")["tags"]
    campaign.do("correct", line_id=wound["id"])
    assert campaign.combatant("Bo") == before


def test_a_roll_that_is_still_owed_is_owed_no_more(site, game):
    campaign, _, wound = clubbed(site, game)
    campaign.do("correct", line_id=wound["id"])
    assert not campaign.send("check").is_success


def test_whoever_has_lain_down_again_since_stays_down(site, game):
    campaign, before, wound = clubbed(site, game)
    campaign.do("check", total=13)
    for posture in ("standing", "lying"):
        campaign.do("set_posture", combatant_id=before["id"], posture=posture)
    campaign.do("correct", line_id=wound["id"])
    assert "Lying" in campaign.combatant("Bo")["tags"]


def hurt(campaign, victim, amount):
    log = campaign.do("damage", combatant_id=victim, amount=amount)["log"]
    return [line for line in log if line["changes"]][-1]["id"]


def twice_past_a_death_line(site, game):
    campaign = site.campaign(game)
    ana, bo = campaign.add("Ana", dx=18), campaign.add("Bo", st=10, ht=10, skills={})
    campaign.begin(ana, bo)
    first = hurt(campaign, bo, 21)
    owed = titles(campaign)
    return campaign, owed, first, hurt(campaign, bo, {"naruto": 5, "gurps4": 10}[game])


def titles(campaign):
    return sorted(prompt["title"] for prompt in campaign.table()["prompts"])


def test_the_rolls_owed_for_an_earlier_wound_outlast_the_correction_of_a_later_one(site, game):
    campaign, owed, first, second = twice_past_a_death_line(site, game)
    assert titles(campaign) != owed
    campaign.do("correct", line_id=second)
    assert titles(campaign) == owed
    campaign.do("correct", line_id=first)
    assert titles(campaign) == ["Turn: Ana"]


def test_a_death_that_came_of_a_corrected_hit_is_taken_back(site, game):
    campaign = site.campaign(game)
    ana, bo = campaign.add("Ana", dx=18), campaign.add("Bo", st=10, ht=10, skills={})
    campaign.begin(ana, bo)
    before, wound = campaign.combatant("Bo"), hurt(campaign, bo, 21)
    campaign.do("check", total=17)
    assert campaign.combatant("Bo")["status"] == "Dead"
    campaign.do("correct", line_id=wound)
    assert campaign.combatant("Bo") == before


@pytest.mark.parametrize(("first", "second"), [(3, 1), (1, 3), (4, 2)])
def test_only_the_shock_of_the_other_wounds_stays(site, game, first, second):
    campaign = site.campaign(game)
    ana, bo = campaign.add("Ana", dx=18), campaign.add("Bo", st=14, ht=14, skills={})
    campaign.begin(ana, bo)
    wound = hurt(campaign, bo, first)
    hurt(campaign, bo, second)
    campaign.do("correct", line_id=wound)
    assert campaign.combatant("Bo")["tags"] == [f"Shock −{second}"]
