"""Keeping open streams true to what other processes write: another worker, a reset password, a restored backup."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from anyio import to_thread
from sqlalchemy.exc import InterfaceError, OperationalError

from app.rules.refusal import NotFound
from app.services.backend import Backend
from app.services.live.streams import lapsed_among, revisions_of
from app.web.live.hub import Hub

SWEEP_SECONDS = 5

log = logging.getLogger(__name__)


async def forever(chore: Callable[[], Awaitable[None]]) -> None:
    """Each chore begins by waiting. What a failed one leaves undone, the next sweep finds."""
    while True:
        try:
            with suppress(OperationalError, InterfaceError):
                await chore()
        except Exception:
            log.exception("Open streams could not be brought up to date")


async def wait_for(event: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    event.clear()


class Upkeep:
    def __init__(self, hub: Hub, backend: Backend) -> None:
        self.hub, self.backend = hub, backend
        self.sweep_now = asyncio.Event()

    async def catch_up(self) -> None:
        """One read serves every change heard of so far."""
        campaign_id = await self.hub.stale.get()
        if self.hub.is_behind(campaign_id):
            try:
                self.hub.publish(await to_thread.run_sync(self.backend.table, campaign_id, self.hub.heard[campaign_id]))
            except NotFound:
                self.sweep_now.set()

    async def sweep(self) -> None:
        """Finds what no notice announced, in two queries however many streams are open."""
        await wait_for(self.sweep_now, SWEEP_SECONDS)
        listeners = self.hub.listeners()
        if not listeners:
            return
        self.hub.revoke(await to_thread.run_sync(lapsed_among, self.backend, {each.token_id for each in listeners}))
        revisions = await to_thread.run_sync(revisions_of, self.backend, {each.table.id for each in listeners})
        for campaign_id, revision in revisions.items():
            self.hub.hear_of(campaign_id, revision)
        for listener in listeners:
            if listener.table.id not in revisions:
                listener.dismiss()
