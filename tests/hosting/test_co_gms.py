import re

import pytest

from app.services.people.accounts import api_token_for
from tests.support.api import Campaign
from tests.support.site import problems


@pytest.fixture
def campaign(site):
    """Gina's, with Hugo as co-GM."""
    campaign = site.campaign()
    site.gm("Hugo")
    assert site.gm().submit(f"/gm/{campaign.id}/gms", {"name": "hugo"}).status_code == 303
    return campaign


def removals(gm, campaign):
    return re.findall(r'action="([^"]+/remove)"', gm.get(f"/gm/{campaign.id}/gms").text)


def test_a_co_gm_finds_the_campaign_sees_its_secrets_and_runs_it(site, campaign):
    assert f"/gm/{campaign.id}" in site.gm("Hugo").get("/").text
    hugo = Campaign(site.client, api_token_for(site.backend, "Hugo"), campaign_id=campaign.id)
    campaign.begin({"character_id": campaign.add("Assassin", "npc"), "hidden": True})
    assert hugo.combatant("Assassin")["hidden"]
    assert hugo.do("end_turn")["round"] == campaign.table()["round"] == 2


def test_adding_a_gm_twice_counts_once(site, campaign):
    for name in ("Hugo", "Gina"):
        site.gm().submit(f"/gm/{campaign.id}/gms", {"name": name})
    assert len(removals(site.gm(), campaign)) == 1


def test_an_unknown_name_is_refused_beside_its_field(site, campaign):
    assert "Ines" in problems(site.gm().submit(f"/gm/{campaign.id}/gms", {"name": "Ines"}))["name"]


@pytest.mark.parametrize("by", ["Gina", "Hugo"])
def test_a_co_gm_is_removed_or_leaves(site, campaign, by):
    gm = site.gm(by)
    gm.submit(*removals(gm, campaign))
    assert site.gm("Hugo").get(f"/gm/{campaign.id}").status_code == 404
    assert site.gm().get(f"/gm/{campaign.id}").status_code == 200


def test_only_the_main_gm_chooses_the_others_and_cannot_be_removed(site, campaign):
    gina, hugo, path = site.gm(), site.gm("Hugo"), f"/gm/{campaign.id}/gms"
    site.gm("Ines")
    assert hugo.submit(path, {"name": "Ines"}).status_code == 403
    gina.submit(path, {"name": "Ines"})
    ginas, _, iness = site.backend.table(campaign.id, 0).members
    assert [hugo.submit(f"{path}/{member}/remove").status_code for member in (ginas, iness)] == [403, 403]
    assert gina.submit(f"{path}/{ginas}/remove").status_code == 404
