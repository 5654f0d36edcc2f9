"""One viewer's server-sent events: the whole view on connecting, then a frame for each change that they can see."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from fastapi import Request, Response
from fastapi.responses import StreamingResponse
from fastapi.sse import format_sse_event
from starlette.types import ASGIApp, Receive, Scope, Send

from app.services.live.table import Member, Table
from app.services.seats import Seat
from app.web.live.hub import Hub, Listener

# stream.js takes a longer silence for a dead link.
PING_SECONDS = 4

_HANDED_OVER = "roundkeeper.streams"
_PING = format_sse_event(event="ping", data_str="{}")
_GONE = format_sse_event(event="gone", data_str="{}")

# The next frame's data, or None if nothing has changed for this member.
Framer = Callable[[Table, Member], str | None]


class Streams:
    """Runs a route's stream once the layers in between have returned.

    Left waiting, they would hold most of an open stream's memory, and each frame would pass through them all.
    """

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope[_HANDED_OVER] = []
        # A copy, so that what the routing adds to it is freed too.
        await self.app(dict(scope), receive, send)
        for run in scope[_HANDED_OVER]:
            await run(scope, receive, send)


class Stream(Response):
    def __init__(self, request: Request, seat: Seat, framer: Framer) -> None:
        super().__init__()
        self._hub: Hub = request.app.state.hub
        self._hub.check_room(seat.token_id)
        # A command may have landed since the seat was looked up.
        table = seat.backend.table(seat.table.id, seat.table.revision)
        self._listener, self._framer = Listener(table, seat.member.id, seat.token_id), framer

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope[_HANDED_OVER].append(self._run)

    def _sent(self) -> AsyncIterator[bytes]:
        return _events(self._hub, self._listener, self._framer)

    async def _run(self, scope: Scope, receive: Receive, send: Send) -> None:
        events = self._sent()
        with self._hub.listening(self._listener):
            await StreamingResponse(events, 200, {"X-Accel-Buffering": "no"}, "text/event-stream")(scope, receive, send)


class Outdated(Stream):
    """Tells a page to reload, then only pings. If it ended, the page would reconnect and restart a slow reload."""

    def __init__(self, request: Request, seat: Seat) -> None:
        super().__init__(request, seat, lambda table, member: None)

    async def _sent(self) -> AsyncIterator[bytes]:
        yield _GONE
        async for event in super()._sent():
            yield event


async def _events(hub: Hub, listener: Listener, framer: Framer) -> AsyncIterator[bytes]:
    listener.changed.set()
    clock = asyncio.get_running_loop().time
    # Pings keep their own beat, so that their timing tells nothing of secret steps.
    # The first follows the first frame at once, which lets the response drop that large frame.
    next_ping = clock()
    while not hub.closed:
        if listener.changed.is_set():
            listener.changed.clear()
            member = listener.table.members.get(listener.member_id)
            if member is None or listener.dismissed:
                yield _GONE
                return
            if (frame := framer(listener.table, member)) is not None:
                yield format_sse_event(data_str=frame)
                del frame
        if clock() >= next_ping:
            next_ping = clock() + PING_SECONDS
            yield _PING
        with suppress(TimeoutError):
            async with asyncio.timeout_at(next_ping):
                await listener.changed.wait()
