"""A table that sends a note every 100 ms, alone and then beside each deed of another GM."""

import asyncio
import multiprocessing
from collections import Counter
from collections.abc import Callable, Iterator
from multiprocessing.connection import Connection
from statistics import median, quantiles
from time import perf_counter

import uvloop
from sqlalchemy import delete

from app.services.backend import Backend
from app.services.people import accounts, tokens
from app.store.schema import fight_counts
from bench.live.crowd import DEEDS, Crowd
from bench.live.tables import Table, make_table, seated
from tests.support.processes import peak_megabytes
from tests.support.server import Server

INTERVAL, IDLE_SECONDS, SHORTEST_SECONDS = 0.1, 10, 5
P95_TIMES, SLOWEST_TIMES, MEGABYTES = 5, 30, 400


def _misbehave(pipe: Connection, port: int, token: str, session: str) -> None:
    """In a process of its own, so that its work is not timed as the server's."""
    crowd = Crowd(port, token, session)
    for prepare in DEEDS:
        deed = prepare(crowd)
        pipe.send("ready")
        pipe.recv()
        pipe.send(deed())
        pipe.recv()


async def _play(
    port: int, table: Table, seconds: float, done: Callable[[], bool], go: Callable[[], None]
) -> list[float]:
    times = []
    async with seated(port, table) as players:
        go()
        end = perf_counter() + seconds
        while perf_counter() < end or not done():
            times.append(await players.play({"kind": "note", "note": f"Rain {perf_counter()}"}))
            await asyncio.sleep(INTERVAL - times[-1] / 1000)
    return times


def _p95(times: list[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


def _against(ratio: float, limit: float) -> str:
    return f"{ratio:.1f} times" + (f", MISSED: over {limit}" if ratio > limit else "")


def crowded(server: Server, backend: Backend) -> Iterator[str]:
    assert server.process
    table, token = make_table(backend), accounts.api_token_for(backend, "Crowd")
    with backend.database.writing() as connection:
        session = tokens.issue(connection, "session", user_id=accounts.user_of(backend, token, "api").id)
    idle = uvloop.run(_play(server.port, table, IDLE_SECONDS, lambda: True, lambda: None))[10:]
    yield f"idle: median {median(idle):.1f} ms, p95 {_p95(idle):.1f} ms"

    processes, peak = multiprocessing.get_context("spawn"), 0.0
    pipe, theirs = processes.Pipe()
    processes.Process(target=_misbehave, args=(theirs, server.port, token, session), daemon=True).start()
    theirs.close()
    for deed in DEEDS:
        pipe.recv()
        # An import counts the figures ahead. The worst case is a look that has to count them.
        with backend.database.writing() as connection:
            connection.execute(delete(fight_counts))
        times = uvloop.run(_play(server.port, table, SHORTEST_SECONDS, pipe.poll, lambda: pipe.send("go")))
        answers, peak = Counter(pipe.recv()), max(peak, peak_megabytes(server.process.pid))
        p95 = f"p95 {_p95(times):.0f} ms ({_against(_p95(times) / _p95(idle), P95_TIMES)})"
        slowest = f"slowest {max(times):.0f} ms ({_against(max(times) / median(idle), SLOWEST_TIMES)})"
        yield f"{deed.__name__.replace('_', ' ')}: {p95}, {slowest}, answers {dict(answers)}, {peak:.0f} MB so far"
        pipe.send("next")
    yield f"peak memory with child processes: {peak:.0f} MB" + (f", MISSED: over {MEGABYTES}" * (peak > MEGABYTES))
