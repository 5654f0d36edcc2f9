import re

import pytest

from app.rulesets import RULESET_IDS
from tests.archive.playing import page, read
from tests.pages.filling import send
from tests.support.api import ok


def test_saving_a_sheet_keeps_a_name_that_looks_like_a_count(gm, campaign):
    key = campaign.add("Unit X2")
    send(gm, f"/gm/{campaign.id}/characters/{key}/edit", "sheet")
    assert ok(campaign.request("GET", f"/characters/{key}"))["name"] == "Unit X2"


@pytest.mark.parametrize(("game", "skill"), [("naruto", "Caratê"), ("gurps4", "Briga")])
def test_a_quick_npcs_skill_is_named_in_the_gms_language(site, game, skill):
    campaign, gm = site.campaign(game), site.gm()
    gm.cookies.set("language", "pt_BR")
    gm.go(f"/gm/{campaign.id}/quick-npcs", {"name": "Capanga"})
    (made,) = ok(campaign.request("GET", "/characters"))
    assert list(ok(campaign.request("GET", f"/characters/{made['id']}"))["sheet"]["skills"]) == [skill]


@pytest.mark.parametrize("game", RULESET_IDS)
def test_an_npc_killed_last_time_is_restored_from_its_page_and_acts_again(site, game):
    campaign, gm = site.campaign(game), site.gm()
    sentry = campaign.add("Sentry", "npc", counters=[{"name": "Arrows", "amount": 5}])
    fresh = campaign.begin(sentry)["combatants"][0]["meters"]
    campaign.do("adjust", combatant_id=sentry, meter="counter:Arrows", change="-2")
    campaign.do("damage", combatant_id=sentry, amount=200)
    campaign.do("end")
    assert campaign.begin(sentry)["current"] is None
    campaign.do("undo")

    page = f"/gm/{campaign.id}/characters/{sentry}"
    assert "Restore fully" in gm.get(page).text
    gm.go(f"{page}/restore")
    table = campaign.begin(sentry)
    assert table["current"] == sentry and table["combatants"][0]["meters"] == fresh


def test_each_duplicate_takes_the_next_free_number(gm, campaign):
    guard = campaign.add("Guard", "npc")
    for _ in range(2):
        gm.go(f"/gm/{campaign.id}/characters/{guard}/copies")
    assert [each["name"] for each in ok(campaign.request("GET", "/characters"))] == ["Guard", "Guard (2)", "Guard (3)"]


def test_the_home_page_and_the_list_say_who_is_dead(gm, campaign):
    campaign.do("damage", combatant_id=campaign.add("Mei"), amount=900)
    assert all("Mei Dead" in read(gm, f"/gm/{campaign.id}{path}") for path in ("", "/characters"))


@pytest.mark.parametrize("game", RULESET_IDS)
def test_every_folded_part_of_the_editor_says_what_it_holds(site, gm, game):
    editor = page(gm, f"/gm/{site.campaign(game).id}/new-character")
    assert "<h2>" in editor and not re.search(r'class="part"><summary>(More)?<', editor)
