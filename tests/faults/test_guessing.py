import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.rules.refusal import NotFound
from app.rules.text import text
from app.services.people import accounts
from app.web import throttling
from app.web.throttling import MAX_FAILURES, MAX_TARGETS, WINDOW_SECONDS, Attempts, TooMany
from tests.support.site import PASSWORD

GINA = {"name": "Gina", "password": PASSWORD}


@pytest.fixture
def gina(site):
    visitor = site.visitor()
    visitor.go(f"/welcome/{accounts.first_gm_invitation(site.backend)}", GINA)
    return visitor


def test_wrong_passwords_close_that_name_for_a_while_and_no_other(site, gina):
    def guess(name):
        return site.visitor().submit("/sign-in", {"name": name, "password": "a guess"}).status_code

    with ThreadPoolExecutor(8) as pool:
        answers = sorted(pool.map(guess, ["Gina", " GINA", "Gína", "gina"] * 4))
    assert answers == [422] * MAX_FAILURES + [429] * (16 - MAX_FAILURES)
    refused = site.visitor().submit("/sign-in", GINA)
    assert refused.status_code == 429 and "Try again in 5 minutes" in refused.text
    assert 0 < int(refused.headers["retry-after"]) <= WINDOW_SECONDS
    assert guess("Hugo") == 422
    assert gina.get("/").status_code == 200


def test_the_current_password_cannot_be_guessed_from_an_open_browser(gina):
    guess = {"current": "a guess", "password": "a fresh one"}
    answers = [gina.submit("/account/password", guess).status_code for _ in range(MAX_FAILURES + 1)]
    assert answers == [422] * MAX_FAILURES + [429]


@pytest.mark.parametrize("door", ["GET /join", "POST /join", "GET /link", "GET /welcome", "POST /welcome"])
def test_guessing_at_codes_and_links_is_cut_short_and_seated_players_play_on(site, door):
    campaign, stranger = site.campaign(), site.visitor()
    player = site.player(campaign, campaign.add("Kaito"))
    method, path = door.split()
    knock = stranger.get if method == "GET" else stranger.submit
    answers = [knock(f"{path}/guess{number}").status_code for number in range(MAX_TARGETS + 1)]
    assert answers == [404] * MAX_TARGETS + [429]
    assert stranger.get(site.join_path(campaign)).status_code == 429
    assert player.get(f"/play/{campaign.id}/free-characters").status_code == 200


def test_a_club_behind_one_address_joins_even_after_all_scanned_an_old_code(site):
    campaign, phone = site.campaign(), site.visitor()
    old = site.join_path(campaign)
    site.gm().go(f"/gm/{campaign.id}/join-code")
    new = site.join_path(campaign)
    assert not any(phone.get(old).is_success for _ in range(40))
    assert all(phone.get(new).is_success for _ in range(40))


def is_heard(attempts, address):
    async def fail():
        async with attempts.attempt(address, "guess"):
            raise NotFound(text("refusal.wrong_code"))

    with pytest.raises((NotFound, TooMany)) as raised:
        asyncio.run(fail())
    return raised.type is NotFound


def test_failures_are_forgotten_after_the_window_however_often_one_knocks():
    now = 0
    attempts = Attempts(NotFound, clock=lambda: now)
    assert all(is_heard(attempts, "a") for _ in range(MAX_FAILURES))
    now = WINDOW_SECONDS - 1
    assert not any(is_heard(attempts, "a") for _ in range(MAX_FAILURES))
    now = WINDOW_SECONDS
    assert is_heard(attempts, "a")


def test_an_ipv6_network_counts_as_one_address():
    attempts = Attempts(NotFound)
    heard = [is_heard(attempts, f"2001:db8:0:1::{number}") for number in range(MAX_FAILURES + 1)]
    assert heard == [True] * MAX_FAILURES + [False]
    assert is_heard(attempts, "2001:db8:0:2::1")
    assert all(is_heard(attempts, f"::ffff:192.0.2.{number}") for number in range(MAX_FAILURES + 1))


def test_only_so_many_addresses_are_remembered(monkeypatch):
    monkeypatch.setattr(throttling, "REMEMBERED_ADDRESSES", 2)
    attempts = Attempts(NotFound)
    for address in ["a"] * MAX_FAILURES + ["b", "c"]:
        is_heard(attempts, address)
    assert is_heard(attempts, "a")
