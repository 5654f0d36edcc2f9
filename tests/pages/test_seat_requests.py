import re

import pytest

from tests.pages.party import Party
from tests.secrets.evening import listening
from tests.support.site import problems


@pytest.fixture
def party(site):
    return Party(site)


def ask(phone, party):
    """Taps the button of the one taken seat."""
    member_id = re.search(r'name="member_id"\s+value="(\w+)">Ask for Mei', phone.get(party.code).text)[1]
    return phone.submit(f"{party.code}/requests", {"member_id": member_id})


def test_a_request_reaches_the_gms_table_and_one_tap_lets_the_phone_in(site, party):
    phone = site.visitor()
    with listening(site, f"{party.home}/stream", party.gm) as frames:
        frames()
        waiting = ask(phone, party).headers["HX-Redirect"]
        shown = str(frames())
    assert "Someone asks to play Mei" in shown and re.search(r"No\. \d+", phone.get(waiting).text)[0] in shown
    assert party.holds(phone) == []
    party.gm.go(*party.buttons("let-in"))
    assert phone.get(waiting).headers["location"] == f"{party.seat}/table"
    assert party.holds(phone) == party.holds(party.phone) == ["Mei"]
    assert party.buttons("let-in") == []


def test_the_players_hear_nothing_of_a_request(site, party):
    with listening(site, f"{party.seat}/stream", party.phone) as frames:
        assert frames()
        assert ask(site.visitor(), party).is_success
        assert frames() == []


@pytest.mark.parametrize("by", ["turn-away", "join-code", "revoke"])
def test_a_refused_phone_is_told_and_cannot_be_let_in_afterwards(site, party, by):
    phone = site.visitor()
    waiting = ask(phone, party).headers["HX-Redirect"]
    (let_in,) = party.buttons("let-in")
    party.gm.go(*party.buttons(by))
    party.gm.go(let_in)
    assert "has not let this device in" in phone.get(waiting).text
    assert party.holds(phone) == []


def test_another_campaigns_gm_cannot_answer(site, party):
    phone, elsewhere = site.visitor(), site.campaign(gm="Otto")
    ask(phone, party)
    site.gm("Otto").submit(party.buttons("let-in")[0].replace(party.campaign.id, elsewhere.id))
    assert party.holds(phone) == []


def test_a_phone_has_one_request_and_a_seat_at_most_three(site, party):
    phone = site.visitor()
    assert all(ask(each, party).is_success for each in (phone, phone, site.visitor(), site.visitor(), phone))
    assert "already waiting" in problems(ask(site.visitor(), party))[""]
    assert len(party.buttons("let-in")) == 3


def test_only_a_players_seat_can_be_asked_for(site, party):
    party.campaign.as_player_of(party.ogre)
    gm, _, bot = site.backend.table(party.campaign.id, 0).members
    for member_id in (gm, bot, "nobody", "\x00"):
        assert site.visitor().submit(f"{party.code}/requests", {"member_id": member_id}).status_code == 404
