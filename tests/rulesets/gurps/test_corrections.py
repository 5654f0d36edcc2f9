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


@pytest.mark.parametrize("roll", [11, 17])
def test_a_failed_death_roll_stands_when_a_later_wound_is_corrected(site, game, roll):
    campaign, _, _, second = twice_past_a_death_line(site, game)
    campaign.do("check", total=roll, prompt_id=death_roll(campaign))
    fate = campaign.combatant("Bo")["status"]
    campaign.do("correct", line_id=second)
    assert campaign.combatant("Bo")["status"] == fate in ("Dead", "Unconscious")


def test_a_failed_death_roll_stands_for_the_other_wound_that_called_for_one(site, game):
    campaign = site.campaign(game)
    ana, bo = campaign.add("Ana", dx=18), campaign.add("Bo", st=10, ht=10, skills={})
    campaign.begin(ana, bo)
    first, second = hurt(campaign, bo, 21), hurt(campaign, bo, 25)
    campaign.do("check", total=17, prompt_id=death_roll(campaign))
    campaign.do("correct", line_id=first)
    assert campaign.combatant("Bo")["status"] == "Dead"
    campaign.do("correct", line_id=second)
    assert campaign.combatant("Bo")["status"] == "Unhurt"


@pytest.mark.parametrize("ended", [False, True])
def test_whoever_survived_one_wound_lives_when_the_fatal_one_is_corrected(site, game, ended):
    campaign, _, _, second = twice_past_a_death_line(site, game)
    campaign.do("check", total=8, prompt_id=death_roll(campaign))
    campaign.do("check", total=17, prompt_id=death_roll(campaign))
    assert campaign.combatant("Bo")["status"] == "Dead"
    bo = campaign.combatant("Bo")["id"]
    if ended:
        campaign.do("end")
    campaign.do("correct", line_id=second)
    if ended:
        campaign.begin(bo)
    assert campaign.combatant("Bo")["status"] == "Badly wounded"


def death_roll(campaign):
    return next(prompt["id"] for prompt in campaign.table()["prompts"] if "Stay alive" in prompt["title"])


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


def test_the_shock_of_a_new_wound_outlasts_the_correction_of_an_equal_old_one(site, game):
    campaign = site.campaign(game)
    ana, bo = campaign.add("Ana", dx=18), campaign.add("Bo", st=14, ht=14, skills={})
    campaign.begin(ana, bo)
    wound = hurt(campaign, bo, 3)
    for _ in range(2):
        campaign.do("end_turn")
    hurt(campaign, bo, 3)
    campaign.do("correct", line_id=wound)
    assert campaign.combatant("Bo")["tags"] == ["Shock −3"]


def struck(site, game, victim, **rolled):
    """Ana clubs one of two guards on the arm. Only Cy wears armor."""
    campaign = site.campaign(game)
    ana, bo = campaign.add("Ana", dx=18, attacks=[CLUB]), campaign.add("Bo", st=12, ht=12, skills={})
    cy = campaign.add("Cy", st=12, ht=12, skills={}, armor={"dr": 2})
    campaign.begin(ana, bo, cy)
    campaign.do("attack", weapon="Club", target={"Bo": bo, "Cy": cy}[victim], location="right_arm", total=9)
    campaign.do("defend", defense="none")
    log = campaign.do("roll_damage", **rolled)["log"]
    return campaign, next(line for line in log if line["text"].startswith(("Ana wounds", "Ana does no harm")))


def looks(campaign, name):
    combatant = campaign.combatant(name)
    return combatant["meters"], combatant["tags"], [title for title in titles(campaign) if name in title]


@pytest.mark.parametrize(
    "rolled", [{"total": 3, "modifier": -1}, {"total": 7}, {"total": 12}, {"total": 5, "ignores_dr": True}]
)
@pytest.mark.parametrize(("wrong", "right"), [("Bo", "Cy"), ("Cy", "Bo")])
def test_a_moved_hit_does_what_it_would_have_done_to_the_right_target(site, game, wrong, right, rolled):
    mistaken, wound = struck(site, game, wrong, **rolled)
    mistaken.do("correct", line_id=wound["id"], target_id=mistaken.combatant(right)["id"])
    faultless, _ = struck(site, game, right, **rolled)
    for name in (wrong, right):
        assert looks(mistaken, name) == looks(faultless, name)


def test_the_rolls_that_a_moved_hit_calls_for_hold_up_no_turn(site, game):
    campaign, wound = struck(site, game, "Cy", total=12)
    table = campaign.do("correct", line_id=wound["id"], target_id=campaign.combatant("Bo")["id"])
    owed = [prompt for prompt in table["prompts"] if prompt["kind"] == "check"]
    assert owed and not any(prompt["blocking"] for prompt in owed)


def test_a_roll_that_holds_up_the_turn_still_does_once_a_moved_hit_calls_for_it_too(site, game):
    campaign, _, _ = clubbed(site, game)
    cy = campaign.add("Cy", dx=8, skills={})
    campaign.do("join", character_id=cy)
    table = campaign.do("correct", line_id=hurt(campaign, cy, 7), target_id=campaign.combatant("Bo")["id"])
    assert any(prompt["blocking"] for prompt in table["prompts"] if prompt["kind"] == "check")


def test_a_typed_hit_that_is_moved_twice_takes_its_death_roll_along(site, game):
    campaign = site.campaign(game)
    ana, bo, cy = (campaign.add(name, st=10, ht=10, dx=18 - place, skills={}) for place, name in enumerate("ABC"))
    campaign.begin(ana, bo, cy)
    unhurt, line_id = looks(campaign, "B"), hurt(campaign, ana, 21)
    for target in (bo, cy):
        log = campaign.do("correct", line_id=line_id, target_id=target)["log"]
        line_id = [line for line in log if line["changes"]][-1]["id"]
    assert looks(campaign, "B") == unhurt
    assert any("Stay alive" in title for title in looks(campaign, "C")[2])


@pytest.mark.parametrize("fatal", [21, 60])
def test_whoever_is_brought_back_owes_the_death_rolls_of_the_wounds_taken_while_dead(site, game, fatal):
    campaign = site.campaign(game)
    ana, bo = campaign.add("Ana", dx=18), campaign.add("Bo", st=10, ht=10, skills={})
    campaign.begin(ana, bo)
    first = hurt(campaign, bo, fatal)
    if fatal == 21:
        campaign.do("check", total=17, prompt_id=death_roll(campaign))
    second = hurt(campaign, bo, 22)
    assert titles(campaign) == ["Turn: Ana"]
    campaign.do("correct", line_id=first)
    campaign.do("check", total=8, prompt_id=death_roll(campaign))
    assert (campaign.combatant("Bo")["status"], titles(campaign)) == ("Badly wounded", ["Turn: Ana"])
    campaign.do("undo")
    campaign.do("correct", line_id=second)
    assert titles(campaign) == ["Turn: Ana"]


def test_a_hit_that_is_moved_onto_armor_and_back_wounds_as_it_did(site, game):
    campaign, bo, wound = clubbed(site, game)
    wounded, line_id = campaign.combatant("Bo")["meters"], wound["id"]
    cy, di = (campaign.add(name, skills={}, armor={"dr": 20}) for name in ("Cy", "Di"))
    for target in (cy, di, bo["id"]):
        assert campaign.combatant("Bo")["meters"] == (wounded if target == cy else bo["meters"])
        log = campaign.do("correct", line_id=line_id, target_id=target)["log"]
        line_id = [line for line in log if "that hit was on" in line["text"]][-1]["id"]
    assert campaign.combatant("Bo")["meters"] == wounded
