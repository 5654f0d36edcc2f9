"""A campaign's GMs. The one who created it adds and removes the others, who can do everything else."""

from dataclasses import dataclass

from sqlalchemy import delete, select

from app.rules.refusal import Forbidden, NotFound, Refusal
from app.rules.text import fold, text
from app.services.campaign.campaigns import Naming, insert_member
from app.services.live.table import Member, Table
from app.services.people.players import close_ways_in
from app.services.seats import Seat
from app.store.schema import members, users


@dataclass(frozen=True)
class GameMaster:
    member_id: str
    name: str
    is_owner: bool
    is_me: bool


def is_owner(seat: Seat) -> bool:
    return _gms(seat.table)[0].id == seat.member.id


def gms_of(seat: Seat) -> list[GameMaster]:
    seat.require_gm()
    gms = _gms(seat.table)
    with seat.backend.database.reading() as connection:
        found = connection.execute(select(users.c.id, users.c.name).where(users.c.id.in_([gm.user_id for gm in gms])))
        names = {row.id: row.name for row in found}
    return [GameMaster(gm.id, names[gm.user_id], gm is gms[0], gm.id == seat.member.id) for gm in gms]


def add_co_gm(seat: Seat, naming: Naming) -> None:
    with seat.editing_as_gm() as edit:
        if not is_owner(seat):
            raise Forbidden(text("page.co_gms.owner_only"))
        user_id = edit.connection.scalar(select(users.c.id).where(users.c.folded_name == fold(naming.name)))
        if user_id is None:
            raise Refusal(text("page.co_gms.no_such_gm", name=naming.name), "name")
        if all(gm.user_id != user_id for gm in _gms(edit.table)):
            insert_member(edit.connection, edit.table.id, "gm", user_id)


def remove_co_gm(seat: Seat, member_id: str) -> None:
    """A co-GM may also leave. Either way, no code or link that they may have kept works afterwards."""
    with seat.editing_as_gm() as edit:
        if not is_owner(seat) and member_id != seat.member.id:
            raise Forbidden(text("page.co_gms.owner_only"))
        if member_id not in {gm.id for gm in _gms(edit.table)[1:]}:
            raise NotFound(text("page.co_gms.not_a_co_gm"))
        read_only_link = (members.c.campaign_id == edit.table.id) & (members.c.role == "spectator")
        edit.connection.execute(delete(members).where((members.c.id == member_id) | read_only_link))
        close_ways_in(edit)


def _gms(table: Table) -> list[Member]:
    """Oldest first."""
    return [member for member in table.members.values() if member.role == "gm"]
