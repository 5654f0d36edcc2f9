"""A real server, with clients who leave, stall or crowd it."""

import json
import signal
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import func, select, text

from app.store.schema import campaigns
from app.web.apart.lanes import MOST_FOR_ONE
from app.web.config import Config
from tests.archive.playing import export_of, imported, send_import
from tests.support.api import Campaign
from tests.support.processes import child_paused, children_of, is_running
from tests.support.remote import eventually


@pytest.fixture
def campaign(server):
    with server.client() as client:
        client.timeout = 120
        campaign = Campaign(client, server.run("token", "Gina").strip())
        campaign.do("note", note="Rain " * 2000)
        yield campaign


@pytest.fixture
def database(server, database_url):
    opened = Config(DATABASE_URL=database_url, data_dir=server.folder).open_database()
    yield opened
    opened.close()


def lengthened(campaign, steps):
    exported = export_of(campaign)
    return exported | {"steps": [exported["steps"][0] | {"id": f"s{number}"} for number in range(steps)]}


def asking(server, campaign, request, body=b""):
    link = socket.create_connection(("127.0.0.1", server.port), timeout=120)
    headers = f"Host: test\r\nAuthorization: Bearer {campaign.token}\r\nContent-Length: {len(body)}"
    link.sendall(f"{request} HTTP/1.1\r\n{headers}\r\n\r\n".encode() + body)
    return link


def campaigns_in(database):
    with database.reading() as connection:
        return connection.scalar(select(func.count()).select_from(campaigns))


def nobody_reads(database):
    with database.reading() as connection:
        if database.is_sqlite:
            return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").first()[0]
        open_ones = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND state LIKE 'idle in%'"
        return not connection.scalar(text(open_ones))


def test_cancelled_and_unread_downloads_hold_no_connection(server, campaign, database):
    # 10 MB, which no socket's buffers take in.
    long = imported(campaign, lengthened(campaign, 1000))
    request = f"GET /api/v1/campaigns/{long.id}/export"
    for _ in range(2 * MOST_FOR_ONE):
        with asking(server, long, request) as link:
            assert link.recv(3000).startswith(b"HTTP/1.1 200")
        campaign.do("note", note="Still here")
    with asking(server, long, request) as unread:
        unread.recv(3000)
        campaign.do("note", note="Still here")
        eventually(lambda: nobody_reads(database))
    plain = long.client.get(request[4:], headers=long.headers | {"Accept-Encoding": "identity"})
    assert len(plain.json()["steps"]) == 1000


def test_past_the_limit_one_gm_gets_429_while_tables_and_other_gms_go_on(server, campaign):
    exported = export_of(campaign)
    other = Campaign(campaign.client, server.run("token", "Otto").strip())
    with ThreadPoolExecutor(MOST_FOR_ONE + 1) as threads:
        with child_paused(server):
            sent = [threads.submit(send_import, campaign, exported) for _ in range(MOST_FOR_ONE + 1)]
            (refused,) = eventually(lambda: [each.result() for each in sent if each.done()])
            assert (refused.status_code, refused.headers["Retry-After"]) == (429, "10")
            assert campaign.request("GET", "/export").status_code == 429
            campaign.do("note", note="Still here")
            assert export_of(other)["campaign"]["name"] == "Test"
        assert sum(each.result().is_success for each in sent) == MOST_FOR_ONE


def importing(server, campaign, database):
    link = asking(server, campaign, "POST /api/v1/campaigns/import", json.dumps(lengthened(campaign, 5000)).encode())
    eventually(lambda: campaigns_in(database) == 2)
    return link


def test_an_import_whose_client_leaves_is_taken_back(server, campaign, database):
    importing(server, campaign, database).close()
    eventually(lambda: campaigns_in(database) == 1)


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_a_child_ends_with_its_server_and_its_import_is_never_seen(server, campaign, database, how):
    with importing(server, campaign, database):
        (child,) = children_of(server.process.pid)
        with child_paused(server):
            server.stop(how)
    eventually(lambda: not is_running(child))
    server.start()
    assert len(campaign.client.get("/api/v1/campaigns", headers=campaign.headers).json()) == 1
    assert children_of(server.process.pid) == []
