"""Who is asking. A campaign is only ever reached through a membership, so finding it is authorizing it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from sqlalchemy import and_, bindparam, delete, exists, or_, select

from app.rules.audience import Viewer
from app.rules.refusal import Forbidden, NotFound, Refusal
from app.rules.text import text
from app.services.backend import Backend, Edit
from app.services.live.table import Member, Table
from app.services.people.tokens import Kind, digest
from app.store.schema import campaigns, characters, holdings, members, now, tokens

_SEAT = (
    select(tokens.c.id.label("token_id"), members.c.id.label("member_id"), campaigns.c.revision)
    .select_from(
        tokens.outerjoin(
            members,
            and_(
                members.c.campaign_id == bindparam("campaign"),
                or_(members.c.id == tokens.c.member_id, members.c.user_id == tokens.c.user_id),
            ),
        ).outerjoin(campaigns, campaigns.c.id == members.c.campaign_id)
    )
    .where(tokens.c.hash == bindparam("hash"), tokens.c.kind == bindparam("kind"))
    .where(or_(tokens.c.expires_at.is_(None), tokens.c.expires_at > bindparam("now")))
)

# Whatever edit retires a character or makes it the GM's, its player lets go of it. A script's token does not.
_UNSEAT = delete(holdings).where(
    holdings.c.member_id.in_(
        select(members.c.id).where(members.c.campaign_id == bindparam("campaign"), members.c.role == "player")
    ),
    exists().where(
        characters.c.campaign_id == bindparam("campaign"),
        characters.c.id == holdings.c.character_id,
        or_(characters.c.kind != "pc", characters.c.retired),
    ),
)


class NotSignedIn(Refusal):
    def __init__(self) -> None:
        super().__init__(text("refusal.not_signed_in"))


@dataclass(frozen=True)
class Seat:
    backend: Backend
    table: Table
    member: Member
    token_id: str

    @property
    def viewer(self) -> Viewer:
        return self.member.viewer

    def require_gm(self) -> None:
        if not self.viewer.is_gm:
            raise Forbidden(text("refusal.gm_only"))

    @contextmanager
    def editing(self) -> Iterator[Edit]:
        with self.backend.editing(self.table.id) as edit:
            # The member may have been revoked while this request waited for the lock.
            edit.table.member(self.member.id)
            yield edit
            cast_is_same = edit.result and edit.result.world.characters is edit.table.world.characters
            if not cast_is_same and edit.connection.execute(_UNSEAT, {"campaign": self.table.id}).rowcount:
                edit.result = None

    @contextmanager
    def editing_as_gm(self) -> Iterator[Edit]:
        self.require_gm()
        with self.editing() as edit:
            yield edit


def seat_of(backend: Backend, campaign_id: str, secret: str, kind: Kind) -> Seat:
    given = {"campaign": campaign_id, "hash": digest(secret), "kind": kind, "now": now()}
    with backend.database.reading() as connection:
        found = connection.execute(_SEAT, given).first()
    if found is None:
        raise NotSignedIn
    if found.member_id is None:
        raise NotFound(text("refusal.no_campaign"))
    table = backend.table(campaign_id, found.revision)
    return Seat(backend, table, table.member(found.member_id), found.token_id)
