"""A form that creates or awards something is safe to send twice."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from app.services.backend import Edit
from app.services.live.commands import claim_request
from app.services.people.tokens import digest
from app.services.seats import Seat
from app.store.schema import new_id


@dataclass(frozen=True)
class Sending:
    # The same whenever one form is sent with the same content.
    key: str = ""
    # The same whenever it is about the same new thing.
    subject: str = ""

    def id_for(self, sender_id: str) -> str:
        """The id of what it makes, by which a second sending finds it."""
        return digest(sender_id + self.subject)[:12] if self.subject else new_id()


UNKEYED = Sending()


@contextmanager
def editing_once(seat: Seat, sending: Sending) -> Iterator[Edit]:
    """Raises `AlreadyAnswered` for a repeat. The key is committed with what the block writes, or not at all."""
    with seat.editing() as edit:
        claim_request(edit.connection, edit.table, seat.member, sending.key)
        yield edit
