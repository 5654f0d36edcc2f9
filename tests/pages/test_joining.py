import pytest

from tests.pages.filling import send
from tests.pages.party import Party
from tests.secrets.evening import listening


@pytest.fixture
def party(site):
    return Party(site)


def test_the_code_offers_only_free_player_characters(site, party):
    offered = site.visitor().get(party.code).text
    assert [key for key in (party.mei, party.ren, party.ogre) if key in offered] == [party.ren]
    for key in (party.mei, party.ogre):
        assert site.visitor().submit(party.code, {"character_id": key}).status_code == 422


def test_a_player_may_hold_two_characters_until_the_gm_frees_one(party):
    party.phone.go(party.code, {"character_id": party.ren})
    assert party.holds(party.phone) == ["Mei", "Ren"]
    party.gm.go(f"{party.guest}/release/{party.mei}")
    assert party.holds(party.phone) == ["Ren"]


def test_a_renewed_code_shuts_the_old_one_and_keeps_those_who_are_in(site, party):
    party.gm.go(f"{party.home}/join-code")
    assert site.visitor().get(party.code).status_code == 404
    assert party.holds(party.phone) == ["Mei"]


def test_a_revoked_player_gets_nothing_more_and_their_character_is_free(site, party):
    link = party.link()
    with listening(site, f"{party.seat}/stream", party.phone) as frames:
        assert frames()
        party.gm.go(f"{party.guest}/revoke")
        party.campaign.begin(party.mei)
        assert frames() == []
    assert party.phone.get(f"{party.seat}/table").status_code == 401
    assert party.phone.get(link).status_code == 404
    assert party.holds(site.player(party.campaign, party.mei)) == ["Mei"]


def test_a_player_edits_their_sheet_unless_it_is_locked(party):
    editor = f"{party.seat}/characters/{party.mei}/edit"
    assert send(party.phone, editor, "sheet", {"sheet.ht": "13", "kind": "npc"}).is_success
    party.gm.go(f"{party.home}/characters/{party.mei}/standing", {"locked": "true"})
    assert send(party.phone, editor, "sheet", {"sheet.ht": "18"}).status_code == 403
    assert party.campaign.combatant("Mei")["meters"]["hp"]["max"] == 13


def test_a_retired_character_is_neither_offered_nor_on_the_bench(site, party):
    party.gm.go(f"{party.home}/characters/{party.ren}/standing", {"retired": "true"})
    assert party.ren not in site.visitor().get(party.code).text
    assert [each["name"] for each in party.campaign.table()["bench"]] == ["Mei"]
