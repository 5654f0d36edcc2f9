"""A campaign with something behind every route, and streams read inside the test's own process."""

import asyncio
import json
import re
from contextlib import contextmanager

from anyio import wait_all_tasks_blocked
from sqlalchemy import select

from app.store import schema
from tests.secrets.routes import ROUTES
from tests.support.remote import stream_query


def spectator(site, campaign):
    link = re.search(r"/watch/\w+/link/\w+", site.gm().submit(f"/gm/{campaign.id}/sharing").text)[0]
    visitor = site.visitor()
    visitor.get(link)
    return visitor


def first_id(site, campaign, table, *conditions, order=None):
    wanted = select(table.c.id).where(table.c.campaign_id == campaign.id, *conditions).order_by(order)
    with site.backend.database.reading() as connection:
        return connection.scalar(wanted) or "none"


def ids_for_paths(site, campaign, character_id):
    """A real value for each part of a path."""
    tables = {"fight": schema.fights, "step": schema.steps, "line": schema.lines}
    ids = {
        f"{name}_id": first_id(site, campaign, table, order=table.c.get("seq", table.c.get("first_seq")))
        for name, table in tables.items()
    }
    return ids | {
        "campaign_id": campaign.id,
        "character_id": character_id,
        "combatant_id": character_id,
        "night_id": first_id(site, campaign, schema.nights, order=schema.nights.c.number),
        "encounter_id": first_id(site, campaign, schema.encounters),
        "member_id": first_id(site, campaign, schema.members, schema.members.c.role == "player"),
        "request_id": first_id(site, campaign, schema.records, schema.records.c.kind == "request"),
        "code": site.join_path(campaign).rpartition("/")[2],
        "ruleset": campaign.game,
        "source": "actor",
        "owner": character_id,
        "choice": "new",
        **dict.fromkeys(("form_id", "key", "key_id", "name", "rule", "secret"), "none"),
    }


def readable_paths(ids, role, side):
    """Every page, file and API answer about the campaign that this role may get."""
    wanted = (route for route in ROUTES if route.method == "GET" and role in route.admitted)
    return [
        route.path(ids, side)
        for route in wanted
        if "{campaign_id}" in route.template and not route.template.endswith(("/stream", "{secret}"))
    ]


@contextmanager
def listening(site, path, visitor=None, token=None):
    """Yields a function that gives the data of the unnamed events since it was last called."""
    cookies = "; ".join(f"{name}={value}" for name, value in visitor.cookies.items()) if visitor else ""
    headers = [(b"cookie", cookies.encode()), (b"authorization", f"Bearer {token}".encode()), (b"host", b"testserver")]
    scope = {
        "type": "http",
        "method": "GET",
        "path": path,
        "query_string": stream_query(path).encode(),
        "headers": headers,
    }
    scope |= {"scheme": "http", "server": ("testserver", 80), "client": ("127.0.0.1", 1), "root_path": ""}
    chunks, started = [], asyncio.Event()

    async def send(message):
        assert message.get("status", 200) == 200
        chunks.append(message.get("body", b"").decode())
        started.set()

    def frames():
        site.client.portal.call(wait_all_tasks_blocked)
        events = "".join(chunks).split("\n\n")
        chunks.clear()
        return [json.loads(event.removeprefix("data: ")) for event in events if event.startswith("data: ")]

    running = site.client.portal.start_task_soon(site.app, scope, asyncio.Event().wait, send)
    try:
        site.client.portal.call(asyncio.wait_for, started.wait(), 30)
        yield frames
    finally:
        running.cancel()
