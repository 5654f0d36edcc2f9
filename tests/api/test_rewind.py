import random
import re

import pytest

from tests.support.api import ok


@pytest.fixture
def fight(site):
    """Ten steps, the last of which begins a second fight."""
    campaign = site.campaign()
    mei, ren = campaign.add("Mei", dx=16), campaign.add("Ren")
    campaign.begin(mei, ren, title="Bridge")
    for _ in range(7):
        campaign.do("damage", combatant_id=ren, amount=1)
    campaign.do("end")
    campaign.begin(mei, ren, title="Gate")
    return campaign, campaign.as_player_of(mei), mei


def undo(campaign, steps):
    for _ in range(steps):
        campaign.do("undo")


def titles(campaign):
    return sorted(each["title"] for each in ok(campaign.request("GET", "/archive")))


def test_redo_all_returns_in_one_action(fight):
    campaign, _, _ = fight
    before = campaign.table()
    undo(campaign, 8)
    assert campaign.do("redo_all") == before
    assert campaign.send("redo_all").json()["errors"][0]["code"] == "refusal.nothing_to_redo"


def test_a_players_steps_do_not_destroy_what_the_gm_has_undone(site, fight):
    campaign, player, mei = fight
    before, export = campaign.table(), ok(campaign.request("GET", "/export"))
    undo(campaign, 8)
    player.do("roll", combatant_id=mei, trait="per")
    player.do("adjust", combatant_id=mei, meter="chakra", change="-1")
    assert titles(campaign) == ["Bridge"]
    page = site.gm().get(f"/gm/{campaign.id}/table").text
    assert "Redo all 8 steps" in page and "takes back the 2 steps" in page
    assert player.send("redo_all").status_code == 403

    assert campaign.do("redo_all") == before
    assert titles(campaign) == ["Bridge", "Gate"]
    assert ok(campaign.request("GET", "/export"))["steps"] == export["steps"]


def test_the_gms_next_step_gives_them_up(fight):
    campaign, player, mei = fight
    undo(campaign, 8)
    player.do("roll", combatant_id=mei, trait="per")
    campaign.do("end_turn")
    assert campaign.send("redo_all").status_code == 422


@pytest.mark.parametrize("seed", range(3))
def test_no_mix_of_undo_redo_and_players_steps_loses_the_way_back(fight, seed):
    campaign, player, mei = fight
    before, chance = campaign.table(), random.Random(seed)
    undo(campaign, 4)
    player.do("roll", combatant_id=mei, trait="per")
    for _ in range(20):
        if (kind := chance.choice(("undo", "undo", "undo", "redo", "roll"))) == "roll":
            player.do("roll", combatant_id=mei, trait="per")
        else:
            campaign.send(kind)
    assert campaign.do("redo_all") == before


def test_a_running_fights_replay_opens_as_it_stands_and_a_rewind_says_what_it_takes_back(site, fight):
    campaign, _, _ = fight
    undo(campaign, 2)
    gm = site.gm()
    replay = re.search(r'href="([^"]*/replay)"', gm.get(f"/gm/{campaign.id}/archive").text)[1]
    assert "/rewind" not in gm.get(replay).text
    assert "takes back 7 steps" in gm.get(replay, params={"step": 1}).text
