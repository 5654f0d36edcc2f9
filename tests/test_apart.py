"""Long work waits in lanes and runs in child processes."""

import asyncio
import os
import signal
import threading
from contextlib import closing
from io import BytesIO
from itertools import count
from types import SimpleNamespace

import pytest
from starlette.requests import ClientDisconnect

from app.rules.refusal import NotFound
from app.rules.text import text
from app.services import progress
from app.web.apart import children
from app.web.apart.children import ChildLost, in_child
from app.web.apart.lanes import MOST_FOR_ONE, Lane
from app.web.throttling import TooMany
from tests.support import jobs
from tests.support.processes import is_running
from tests.support.remote import eventually


@pytest.fixture
def jobs_on_the_path(monkeypatch, request):
    children.end_idle_children()
    monkeypatch.setenv("PYTHONPATH", str(request.config.rootpath))


@pytest.mark.usefixtures("jobs_on_the_path")
def test_a_child_sends_back_items_shares_and_refusals_and_is_used_again():
    shares = []
    token = progress.listener.set(shares.append)
    with closing(in_child(jobs.measuring, upload=BytesIO(b"x" * 3_000_000))) as items:
        assert next(items) == 3_000_000
        child = next(items)
        with pytest.raises(NotFound) as refused:
            next(items)
    progress.listener.reset(token)
    assert (shares, refused.value.reason, refused.value.field) == ([0.5], text("refusal.no_page"), "name")
    assert os.getpid() != child
    for _ in range(2):
        with closing(in_child(jobs.endless)) as items:
            assert next(items) == child


@pytest.mark.usefixtures("jobs_on_the_path")
def test_a_killed_child_fails_its_own_job_only():
    with closing(in_child(jobs.endless)) as items, pytest.raises(ChildLost):
        os.kill(killed := next(items), signal.SIGKILL)
        list(items)
    with closing(in_child(jobs.endless)) as items:
        assert next(items) != killed


@pytest.mark.usefixtures("jobs_on_the_path")
def test_an_idle_child_ends(monkeypatch):
    monkeypatch.setattr(children, "IDLE_SECONDS", 0)
    with closing(in_child(jobs.endless)) as items:
        child = next(items)
    eventually(lambda: not is_running(child))


class Client:
    """As much of a request as a lane looks at."""

    def __init__(self):
        self.app, self.gone = SimpleNamespace(state=SimpleNamespace(hub=SimpleNamespace(closed=False))), False

    async def is_disconnected(self):
        return self.gone


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)


def test_one_person_takes_one_place_in_a_lane_and_is_refused_past_the_limit():
    async def scenario():
        lane, go_on = Lane(width=2), threading.Event()
        greedy = [asyncio.create_task(lane.run(Client(), "Gina", go_on.wait)) for _ in range(MOST_FOR_ONE)]
        try:
            assert await asyncio.create_task(lane.run(Client(), "Otto", lambda: "served")) == "served"
            assert [errand.share for errand in lane.errands] == [0] + [None] * (MOST_FOR_ONE - 1)
            with pytest.raises(TooMany):
                await lane.run(Client(), "Gina", go_on.wait)
        finally:
            go_on.set()
        assert all(await asyncio.gather(*greedy)) and not lane.errands

    asyncio.run(scenario())


def test_work_stops_when_its_client_leaves_and_never_starts_if_it_was_waiting():
    started = []

    def endless():
        started.append(True)
        for _ in count():
            progress.report(0.5)

    async def scenario():
        lane, first, second = Lane(width=1), Client(), Client()
        running, waiting = (asyncio.create_task(lane.run(each, str(id(each)), endless)) for each in (first, second))
        await until(lambda: [errand.share for errand in lane.errands] == [0.5, None])
        for client, task in ((second, waiting), (first, running)):
            client.gone = True
            with pytest.raises(ClientDisconnect):
                await task
        assert await lane.run(Client(), "Otto", lambda: len(started)) == 1

    asyncio.run(scenario())
