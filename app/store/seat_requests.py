"""Phones that ask for a seat that is taken. Each holds a token that opens nothing until the GM agrees."""

from dataclasses import dataclass

from sqlalchemy import Connection, select

from app.store.schema import members, tokens


@dataclass(frozen=True)
class SeatRequest:
    id: str
    member_id: str
    device: str

    @property
    def number(self) -> int:
        """The phone and the GM's screen both show it, which tells two phones of one make apart."""
        return 100 + int(self.id, 16) % 900


def load_seat_requests(connection: Connection, campaign_id: str) -> tuple[SeatRequest, ...]:
    asked = (
        select(tokens.c.id, tokens.c.member_id, tokens.c.label)
        .join(members, members.c.id == tokens.c.member_id)
        .where(members.c.campaign_id == campaign_id, tokens.c.kind == "request")
        .order_by(tokens.c.created_at, tokens.c.id)
    )
    return tuple(SeatRequest(*row) for row in connection.execute(asked))
