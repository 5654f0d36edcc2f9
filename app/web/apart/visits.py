"""A seat, taken to a child process."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from sqlalchemy import URL

from app.services.backend import Backend
from app.services.seats import Seat
from app.store.database import Database

ItemT = TypeVar("ItemT")


@dataclass(frozen=True)
class Visit:
    url: URL
    campaign_id: str
    member_id: str
    token_id: str


def visit_of(seat: Seat) -> Visit:
    return Visit(seat.backend.database.url, seat.table.id, seat.member.id, seat.token_id)


def seated(visit: Visit, function: Callable[..., Iterator[ItemT]], *arguments: object) -> Iterator[ItemT]:
    """Runs `function(seat, *arguments)`, which may only read: the server would not hear of a change."""
    database = Database(visit.url)
    try:
        backend = Backend(database)
        table = backend.table(visit.campaign_id, 0)
        yield from function(Seat(backend, table, table.member(visit.member_id), visit.token_id), *arguments)
    finally:
        database.close()
