import re
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest
from sqlalchemy import update

from app.store.schema import tokens
from tests.archive.playing import read
from tests.pages.party import Party
from tests.secrets.evening import listening, spectator

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Safari/604.1"


@pytest.fixture
def party(site):
    return Party(site)


def second_phone(site, party):
    phone = site.visitor()
    phone.headers["User-Agent"] = IPHONE
    assert phone.go(party.link()) == f"{party.seat}/table"
    return phone


def test_a_link_names_its_player_and_adds_a_device(site, party):
    assert "Personal link for Mei" in party.gm.submit(f"{party.guest}/link").text
    assert party.holds(second_phone(site, party)) == party.holds(party.phone) == ["Mei"]


def test_a_preview_neither_uses_a_link_up_nor_gets_the_seat(site, party):
    link, chat_app, phone = party.link(), site.visitor(), site.visitor()
    assert [chat_app.get(link).status_code for _ in range(2)] == [200, 200]
    phone.go(link)
    assert (party.holds(chat_app), party.holds(phone)) == ([], ["Mei"])


def test_a_link_works_once_even_for_phones_that_tap_together(site, party):
    link, phones = party.link(), [site.visitor() for _ in range(4)]
    with ThreadPoolExecutor() as pool:
        assert sorted(pool.map(lambda phone: phone.submit(link).status_code, phones)) == [200, 404, 404, 404]
    assert sorted(map(party.holds, phones)) == [[], [], [], ["Mei"]]


def test_a_used_link_is_not_the_devices_secret_and_leads_its_own_phone_back(site, party):
    link, phone, other = party.link(), site.visitor(), site.visitor()
    phone.go(link)
    other.cookies.set(f"play_{party.campaign.id}", link.removeprefix("/link/"))
    assert party.holds(other) == []
    assert f'href="{party.seat}/table"' in phone.get(link).text


def test_a_seated_phone_does_not_use_up_its_own_link(site, party):
    link = party.link()
    assert party.phone.get(link).headers["location"] == f"{party.seat}/table"
    assert site.visitor().submit(link).is_success


@pytest.mark.parametrize("by", ["a new link", "a new code", "withdrawing"])
def test_an_unused_link_is_retired(site, party, by):
    link = party.link()
    paths = {"a new link": f"{party.guest}/link", "a new code": f"{party.home}/join-code"}
    party.gm.go(paths.get(by) or party.buttons("end")[-1])
    assert site.visitor().submit(link).status_code == 404
    assert party.holds(party.phone) == ["Mei"]


def test_the_gm_sees_each_device_and_which_is_online(site, party):
    with listening(site, f"{party.seat}/stream", second_phone(site, party)) as frames:
        assert frames()
        listed = re.findall(r'<li id="device-.*?</li>', party.gm.get(f"{party.home}/players").text, re.S)
    assert [("iPhone, Safari" in each, "Online" in each) for each in listed] == [(False, False), (True, True)]


def test_ending_one_device_closes_its_stream_and_leaves_the_others(site, party):
    new_phone, stream = second_phone(site, party), f"{party.seat}/stream"
    with listening(site, stream, party.phone) as old_frames, listening(site, stream, new_phone) as new_frames:
        assert old_frames() and new_frames()
        party.gm.go(party.buttons("end")[0])
        party.campaign.begin(party.mei)
        assert new_frames() and not old_frames()
    assert (party.holds(party.phone), party.holds(new_phone)) == ([], ["Mei"])


def test_a_seat_with_no_device_keeps_its_character(site, party):
    party.gm.go(*party.buttons("end"))
    assert site.visitor().submit(party.code, {"character_id": party.mei}).status_code == 422
    assert party.holds(second_phone(site, party)) == ["Mei"]


def test_a_gm_ends_no_device_of_another_campaign(site, party):
    (path,), elsewhere = party.buttons("end"), site.campaign(gm="Otto")
    assert site.gm("Otto").submit(path.replace(party.campaign.id, elsewhere.id)).status_code == 404
    assert party.holds(party.phone) == ["Mei"]


def test_a_removed_co_gm_keeps_no_way_in(site, party):
    hugo = site.gm("Hugo")
    party.gm.submit(f"{party.home}/gms", {"name": "Hugo"})
    link, watcher = party.link(hugo), spectator(site, party.campaign)
    party.gm.submit(re.search(r"/gm/\w+/gms/\w+/remove", party.gm.get(f"{party.home}/gms").text)[0])
    assert [hugo.submit(path, {"character_id": party.ren}).status_code for path in (link, party.code)] == [404, 404]
    assert watcher.get(f"/watch/{party.campaign.id}/table").status_code == 401
    assert party.holds(party.phone) == ["Mei"]


def test_a_device_shows_when_it_came_in_by_the_gms_clock(site, party):
    party.gm.cookies.set("roundkeeper_utc_offset", "-480")
    party.gm.get(f"{party.home}/table")
    with site.backend.database.writing() as connection:
        connection.execute(
            update(tokens).where(tokens.c.kind == "seat").values(created_at=datetime(2025, 3, 10, 5, 30))
        )
    assert "Since March 9, 2025, 9:30 PM" in read(party.gm, f"{party.home}/players")


def test_a_player_who_picked_the_wrong_character_is_freed_and_picks_again(party):
    (free,) = party.buttons(f"release/{party.mei}")
    party.gm.go(free)
    assert "Player with no character" in read(party.gm, f"{party.home}/players")
    party.phone.go(f"{party.seat}/free-characters", {"character_id": party.ren})
    assert party.holds(party.phone) == ["Ren"]


def test_a_used_link_and_an_old_code_say_so_in_their_heading(site, party):
    link = party.link()
    site.visitor().go(link)
    party.gm.go(f"{party.home}/join-code")
    for path in (link, party.code):
        shown = site.visitor().get(path).text
        assert "<h1>This link no longer works</h1>" in shown and ">404<" not in shown
    assert "<h1>That roll missed</h1>" in party.gm.get("/nowhere").text
