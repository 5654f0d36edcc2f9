"""Several servers on one PostgreSQL."""

import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from copy import copy
from types import SimpleNamespace

import psycopg
import pytest

from app.web.live.presence import Elsewhere
from tests.support.api import Campaign
from tests.support.forking import ForkedServer
from tests.support.remote import RemoteVisitor, eventually, key_ids, path_of, running, secret_in, watching, watching_api
from tests.support.server import Server

pytestmark = pytest.mark.once


@pytest.fixture(scope="module")
def club(postgres, tmp_path_factory):
    """Two servers that start together on an empty database."""
    url, folder = postgres.new_database(), tmp_path_factory.mktemp("club")
    with running(*(ForkedServer(folder, url, PGAPPNAME=name) for name in ("east", "west"))) as (east, west):
        links = [path_of(server.first_link) for server in (east, west)]
        assert [server.client().get(link).status_code for server in (east, west) for link in links] == [200] * 4
        gina = RemoteVisitor(east.url).signed_in(links[1])
        yield SimpleNamespace(url=url, east=east, west=west, gina=gina, token=east.run("token", "Gina").strip())


@pytest.fixture
def campaign(club):
    """In mid-fight, through the east server."""
    campaign = Campaign(club.east.client(), club.token)
    campaign.begin(campaign.add("Kaito"))
    return campaign


def through(server, campaign):
    other = copy(campaign)
    other.client = server.client()
    return other


def phone(server, gina, campaign):
    visitor = RemoteVisitor(server.url)
    visitor.go(path_of(gina.join_link(campaign)), {"character_id": campaign.combatant("Kaito")["character_id"]})
    return watching(visitor, f"/play/{campaign.id}/stream")


def test_commands_sent_to_both_at_once_all_count_and_reach_the_viewers_of_both(club, campaign):
    both = [campaign, through(club.west, campaign)]
    with watching_api(both[0]) as east, watching_api(both[1]) as west, ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda gm: [gm.do("end_turn") for _ in range(10)], both))
        assert east.until('"round": 21') == west.until('"round": 21') == campaign.table()


def test_a_commit_sends_one_small_notice_and_a_refusal_none(club, campaign):
    with psycopg.connect(club.url, autocommit=True) as connection:
        connection.execute("LISTEN roundkeeper")
        assert campaign.send("redo").status_code == 422
        campaign.do("note", note="x" * 9000)
        connection.execute('NOTIFY roundkeeper, \'["test", "end"]\'')
        notices = [each.payload for each in connection.notifies(timeout=0) if campaign.id in each.payload]
    assert len(notices) == 1 and len(notices[0]) < 100


def test_every_command_reaches_the_other_server_without_waiting_for_its_sweep(club, campaign):
    with club.west.client().stream("GET", f"/api/v1/campaigns/{campaign.id}/stream", headers=campaign.headers) as sse:
        lines, pings = sse.iter_lines(), 0
        for _ in range(8):
            wanted = f'"round": {campaign.do("end_turn")["round"]},'
            while wanted not in (line := next(lines)):
                pings += line == "event: ping"
    # Eight sweeps would take ten pings.
    assert pings < 8


def test_a_server_catches_up_on_what_it_missed_while_cut_off(club, campaign, postgres):
    name = club.url.rpartition("/")[2]
    with (
        watching_api(through(club.west, campaign)) as events,
        psycopg.connect(postgres.url("postgres"), autocommit=True) as admin,
    ):
        events.next()
        admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        try:
            admin.execute(
                "SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE application_name = 'west'"
            )
            table = eventually(lambda: (sent := campaign.send("end_turn")).is_success and sent.json())
        finally:
            admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
        assert events.next() == table
        assert campaign.do("end_turn") == events.next()


def test_the_gm_sees_who_comes_and_goes_on_another_server(club, campaign):
    with watching(club.gina, f"/gm/{campaign.id}/stream") as screen:
        screen.until("0 online")
        with phone(club.west, club.gina, campaign):
            screen.until("1 online")
            assert "online--some" in club.gina.get(f"/gm/{campaign.id}/players").text
        screen.until("0 online")


def test_a_new_server_learns_who_is_online_and_forgets_those_of_a_killed_one(club, campaign, tmp_path):
    with (
        running(ForkedServer(tmp_path, club.url)) as (doomed,),
        phone(doomed, club.gina, campaign),
        running(ForkedServer(tmp_path, club.url)) as (newcomer,),
        watching(RemoteVisitor(newcomer.url).signed_in(), f"/gm/{campaign.id}/stream") as screen,
    ):
        screen.until("1 online")
        doomed.stop(signal.SIGKILL)
        screen.until("0 online")


def test_a_player_on_two_workers_is_online_until_they_leave_both():
    elsewhere, place = Elsewhere(), [("campaign", "kaito")]
    assert elsewhere.add("east", place, until=10) == elsewhere.add("west", place, until=20) == {"campaign"}
    assert elsewhere.add("west", place, until=30) == set()
    elsewhere.remove("east", place)
    assert elsewhere.expire(25) == set() and elsewhere.members("campaign") == {"kaito"}
    assert elsewhere.expire(30) == {"campaign"} and elsewhere.members("campaign") == set()


def test_a_token_revoked_on_one_server_gets_nothing_more_from_the_other(club, campaign):
    bot = through(club.west, campaign)
    bot.token = secret_in(club.gina.submit("/account/keys", {"kind": "api", "label": "Bot"}))
    with watching_api(bot) as events:
        events.next()
        club.gina.go(f"/account/keys/{key_ids(club.gina)[0]}/revoke")
        campaign.do("end_turn")
        assert list(events) == ["gone"]


def test_one_command_starts_several_workers_and_stops_them(club, campaign, tmp_path, postgres):
    with running(Server(tmp_path, club.url, "--workers", "2", PGAPPNAME="twins")) as (server,), ExitStack() as opened:
        admin = opened.enter_context(psycopg.connect(postgres.url("postgres"), autocommit=True))
        listeners = "SELECT count(*) FROM pg_stat_activity WHERE application_name = 'twins' AND query LIKE 'LISTEN%'"
        eventually(lambda: admin.execute(listeners).fetchone() == (2,))
        viewers = [opened.enter_context(watching_api(through(server, campaign))) for _ in range(8)]
        table = through(server, campaign).do("end_turn")
        assert [events.until('"round": 2') for events in viewers] == [table] * 8
        server.stop()
        assert server.process.returncode == 0 and [list(events) for events in viewers] == [[]] * 8


def test_workers_do_not_outlive_a_killed_supervisor(club, tmp_path, postgres):
    with running(Server(tmp_path, club.url, "--workers", "2", PGAPPNAME="orphans")) as (server,):
        with psycopg.connect(postgres.url("postgres"), autocommit=True) as admin:
            links = "SELECT count(*) FROM pg_stat_activity WHERE application_name = 'orphans' AND query LIKE 'LISTEN%'"
            eventually(lambda: admin.execute(links).fetchone() == (2,))
            server.stop(signal.SIGKILL)
            eventually(lambda: admin.execute(links).fetchone() == (0,))
        assert server.start().client().get("/healthz").text == "ok"
