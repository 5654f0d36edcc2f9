import re

import pytest


def test_undo_gives_back_the_last_stand_and_so_does_a_new_game_night(site):
    campaign = site.campaign("punch")
    ana = campaign.add("Ana")
    campaign.begin(ana)
    campaign.do("damage", combatant_id=ana, amount=4)
    campaign.do("last_stand", combatant_id=ana, sacrifice=2)
    campaign.do("undo")
    campaign.do("last_stand", combatant_id=ana)
    campaign.do("end")
    campaign.begin(ana)
    assert "game night" in campaign.send("last_stand", combatant_id=ana).text

    gm = site.gm()
    gm.go(re.search(r'/gm/\w+/nights\?[^"]+', gm.get(f"/gm/{campaign.id}").text)[0])
    campaign.do("last_stand", combatant_id=ana)
    assert campaign.combatant("Ana")["meters"]["wounds"]["value"] == 6


def test_a_retried_request_spends_no_second_die(site):
    campaign = site.campaign("punch")
    ana = campaign.add("Ana")
    campaign.begin(ana, setup={"green": 2, "red": 0})
    for _ in range(3):
        campaign.do("act", combatant_id=ana, request_key="once")
    campaign.do("act", combatant_id=ana)
    assert "Pool is empty" in campaign.send("act", combatant_id=ana).text


@pytest.mark.parametrize(
    ("name", "chosen", "ranks"), [("Vétéran x2", "", 5), ("Veterano", "mook", 3), ("Sentry x2", "", 3)]
)
def test_an_opponents_name_picks_its_tier_unless_one_is_chosen(site, name, chosen, ranks):
    campaign = site.campaign("punch")
    campaign.begin()
    assert (
        site.gm()
        .submit(f"/gm/{campaign.id}/combatants", {"name": name, "new": "true", "quick.tier": chosen})
        .is_success
    )
    assert {each["meters"]["wounds"]["max"] for each in campaign.table()["combatants"]} == {ranks}


def test_a_contractor_who_dies_as_the_battleground_ends_is_dead_in_its_last_picture(site):
    campaign = site.campaign("punch")
    ana = campaign.add("Ana")
    campaign.begin(ana)
    campaign.do("damage", combatant_id=ana, amount=4)
    alive = campaign.do("last_stand", combatant_id=ana, sacrifice=3)["combatants"][0]["status"]
    campaign.do("end")
    summary = site.gm().get(f"/gm/{campaign.id}/archive/last-time").text
    assert "Ana" in summary and alive not in summary
