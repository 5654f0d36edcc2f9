"""Access follows a character's present owner."""

import pytest

from tests.pages.filling import send
from tests.pages.party import Party
from tests.secrets.evening import listening
from tests.support.api import FIGHTER, ok

SECRET = "Works for the enemy"


@pytest.fixture
def party(site):
    return Party(site)


def replace_mei(party, kind, notes=""):
    body = {"name": "Mei", "kind": kind, "sheet": FIGHTER | {"notes": notes}}
    assert party.campaign.request("PUT", f"/characters/{party.mei}", body).is_success


def by_api(party):
    replace_mei(party, "npc", SECRET)


def by_editor(party):
    changes = {"kind": "npc", "sheet.notes": SECRET}
    assert send(party.gm, f"{party.home}/characters/{party.mei}/edit", "sheet", changes).is_success


def by_retiring(party):
    party.gm.go(f"{party.home}/characters/{party.mei}/standing", {"retired": "true"})
    replace_mei(party, "pc", SECRET)


@pytest.mark.parametrize("take_back", [by_api, by_editor, by_retiring])
def test_a_character_taken_back_leaves_its_players_pages_and_open_stream(site, party, take_back):
    party.phone.go(party.code, {"character_id": party.ren})
    with listening(site, f"{party.seat}/stream", party.phone) as frames:
        assert f"sheet-{party.mei}" in str(frames())
        take_back(party)
        after = str(frames())
    assert f"sheet-{party.ren}" in after and f"sheet-{party.mei}" not in after and SECRET not in after
    assert party.holds(party.phone) == ["Ren"]
    assert party.phone.submit(f"{party.seat}/characters/{party.mei}", {"name": "Mine"}).status_code == 404


def test_a_character_that_returns_to_the_party_is_free(site, party):
    replace_mei(party, "npc")
    replace_mei(party, "pc")
    assert party.holds(party.phone) == [] and "You have no character" in party.phone.get(f"{party.seat}/table").text
    assert party.holds(site.player(party.campaign, party.mei)) == ["Mei"]


def test_a_characters_api_token_plays_it_whoever_owns_it(party):
    bots = {key: party.campaign.as_player_of(key) for key in (party.mei, party.ogre)}
    by_retiring(party)
    by_api(party)
    for key, bot in bots.items():
        assert ok(bot.request("GET", f"/characters/{key}"))["id"] == key
