"""Joining this worker to the others on the same PostgreSQL."""

import asyncio
import threading
import time
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager, suppress
from functools import partial

from anyio import to_thread
from sqlalchemy.exc import DBAPIError

from app.store.notices import Notice, listen, notify
from app.web.live.presence import Place
from app.web.live.upkeep import Upkeep, wait_for

# A worker repeats who is connected to it this often, and is believed for three times as long.
BEAT_SECONDS = 5
# A room of phones that connect together makes one notice.
GATHER_SECONDS = 0.05
PLACES_PER_NOTICE = 100


class Relay:
    def __init__(self, upkeep: Upkeep) -> None:
        self._upkeep, self._hub, self._backend = upkeep, upkeep.hub, upkeep.backend
        self._linked = self._is_new = False
        self._announced: set[Place] = set()
        self._next_beat = 0.0

    @asynccontextmanager
    async def listening(self) -> AsyncIterator[None]:
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def on_loop(callback: Callable[..., None], argument: object) -> None:
            # The thread outlives the loop by up to a second.
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(callback, argument)

        def on_notice(notice: Notice) -> None:
            if notice[0] != self._backend.worker_id:
                on_loop(self._hear, notice)

        # A thread, since psycopg cannot wait on Windows' default event loop.
        arguments = (self._backend.database, stop, partial(on_loop, self._link), on_notice)
        threading.Thread(target=listen, args=arguments, daemon=True).start()
        try:
            yield
        finally:
            stop.set()
            if self._linked:
                with suppress(DBAPIError):
                    self._send(_batches("left", self._announced))

    def _link(self, is_up: bool) -> None:
        """Notices were missed while the link was down: read again, and have everyone say who is there."""
        self._linked = is_up
        if is_up:
            self._is_new = True
            self._upkeep.sweep_now.set()
            self._beat_now()

    def _beat_now(self) -> None:
        self._next_beat = 0
        self._hub.came_or_went.set()

    def _hear(self, notice: Notice) -> None:
        hub = self._hub
        match notice:
            case [_, "changed", campaign_id, revision]:
                hub.hear_of(campaign_id, revision)
            case [_, "revoked", token_id]:
                hub.revoke([token_id])
            case [_, "hello"]:
                self._beat_now()
            case [worker_id, "here", places]:
                hub.wake_gms(hub.elsewhere.add(worker_id, places, until=time.monotonic() + 3 * BEAT_SECONDS))
            case [worker_id, "left", places]:
                hub.wake_gms(hub.elsewhere.remove(worker_id, places))

    async def announce(self) -> None:
        await wait_for(self._hub.came_or_went, self._next_beat - time.monotonic())
        await asyncio.sleep(GATHER_SECONDS)
        places = {(each.table.id, key) for each in self._hub.listeners() for key in each.ids}
        here = places - self._announced
        if (now := time.monotonic()) >= self._next_beat:
            here, self._next_beat = places, now + BEAT_SECONDS
            self._hub.wake_gms(self._hub.elsewhere.expire(now))
        if self._linked:
            hello: list[Notice] = [["hello"]] if self._is_new else []
            notices = hello + _batches("here", here) + _batches("left", self._announced - places)
            self._announced, self._is_new = places, False
            if notices:
                await to_thread.run_sync(self._send, notices)

    def _send(self, notices: list[Notice]) -> None:
        for notice in notices:
            with self._backend.database.reading() as connection:
                notify(connection, [self._backend.worker_id, *notice])


def _batches(kind: str, places: Collection[Place]) -> list[Notice]:
    listed = list(places)
    return [[kind, listed[start : start + PLACES_PER_NOTICE]] for start in range(0, len(listed), PLACES_PER_NOTICE)]
