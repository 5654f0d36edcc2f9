"""Players have no account: a seat is a token on a phone, and the characters that it holds."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, delete, insert, select, update

from app.rules.actor import Character
from app.rules.refusal import Forbidden, NotFound, Refusal
from app.rules.text import text
from app.services.backend import Backend
from app.services.campaigns import insert_member, new_join_code
from app.services.characters import played_by
from app.services.seats import Seat
from app.services.table import Member, Role, Table
from app.services.tokens import issue, valid
from app.store.schema import campaigns, holdings, members, tokens


@dataclass(frozen=True)
class Guest:
    member_id: str
    role: Role
    online: bool
    # Each one's id and name.
    characters: dict[str, str]


def guests(seat: Seat, online: frozenset[str]) -> list[Guest]:
    seat.require_gm()
    cast = seat.table.world.characters.values()
    return [
        Guest(
            member.id,
            member.role,
            member.id in online,
            {each.id: each.name for each in cast if each.id in member.viewer.characters},
        )
        for member in seat.table.members.values()
        if member.role in ("player", "bot")
    ]


def table_to_join(backend: Backend, code: str) -> Table:
    with backend.database.reading() as connection:
        found = connection.execute(
            select(campaigns.c.id, campaigns.c.revision).where(campaigns.c.join_code == code)
        ).first()
    if found is None:
        raise NotFound(text("refusal.wrong_code"))
    return backend.table(found.id, found.revision)


def free_characters(table: Table) -> list[Character[Any]]:
    """A script's token does not take a character away from the phones."""
    taken = {key for member in table.members.values() if member.role == "player" for key in member.viewer.characters}
    return [
        each
        for each in table.world.characters.values()
        if each.kind == "pc" and not each.retired and each.id not in taken
    ]


def join(backend: Backend, code: str, character_id: str) -> str:
    """Returns the new seat's secret."""
    with backend.editing(table_to_join(backend, code).id) as edit:
        member_id = insert_member(edit.connection, edit.table.id, "player")
        _hold(edit.connection, edit.table, member_id, character_id)
        return issue(edit.connection, "seat", member_id=member_id)


def take_character(seat: Seat, character_id: str) -> None:
    if seat.member.role != "player":
        raise Forbidden(text("refusal.read_only"))
    with seat.editing() as edit:
        if character_id not in edit.table.member(seat.member.id).viewer.characters:
            _hold(edit.connection, edit.table, seat.member.id, character_id)


def _hold(connection: Connection, table: Table, member_id: str, character_id: str) -> None:
    if character_id not in {each.id for each in free_characters(table)}:
        raise Refusal(text("refusal.character_taken"))
    connection.execute(insert(holdings).values(member_id=member_id, character_id=character_id))


def character_token(seat: Seat, character_id: str) -> str:
    with seat.editing_as_gm() as edit:
        played_by(seat.viewer, edit.table, character_id)
        member_id = insert_member(edit.connection, edit.table.id, "bot")
        edit.connection.execute(insert(holdings).values(member_id=member_id, character_id=character_id))
        return issue(edit.connection, "api", member_id=member_id)


def personal_link(seat: Seat, member_id: str) -> str:
    """A new link to this seat, in place of any earlier one. Phones that are already in stay in."""
    with seat.editing_as_gm() as edit:
        _guest(edit.table, member_id, ("player",))
        edit.connection.execute(delete(tokens).where(tokens.c.member_id == member_id, tokens.c.kind == "link"))
        return issue(edit.connection, "link", member_id=member_id)


def follow_link(backend: Backend, secret: str) -> tuple[str, str]:
    """Returns the campaign's id, and a secret for this browser."""
    with backend.database.writing() as connection:
        member = connection.execute(
            select(members).join(tokens, tokens.c.member_id == members.c.id).where(valid(secret, "link"))
        ).first()
        if member is None:
            raise NotFound(text("refusal.link_used"))
        return member.campaign_id, issue(connection, "seat", member_id=member.id)


def revoke(seat: Seat, member_id: str) -> None:
    with seat.editing_as_gm() as edit:
        _guest(edit.table, member_id, ("player", "bot", "spectator"))
        edit.connection.execute(delete(members).where(members.c.id == member_id))


def release(seat: Seat, member_id: str, character_id: str) -> None:
    with seat.editing_as_gm() as edit:
        if character_id in _guest(edit.table, member_id, ("player",)).viewer.characters:
            edit.connection.execute(
                delete(holdings).where(holdings.c.member_id == member_id, holdings.c.character_id == character_id)
            )


def renew_code(seat: Seat) -> None:
    with seat.editing_as_gm() as edit:
        edit.connection.execute(
            update(campaigns).where(campaigns.c.id == edit.table.id).values(join_code=new_join_code())
        )


def _guest(table: Table, member_id: str, roles: tuple[Role, ...]) -> Member:
    member = table.members.get(member_id)
    if member is None or member.role not in roles:
        raise NotFound(text("refusal.no_player"))
    return member
