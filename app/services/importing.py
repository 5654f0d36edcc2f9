"""Saving the imported characters that the GM has confirmed."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import select

from app.rules.inputs import Sheet
from app.rules.refusal import AlreadyAnswered, NotFound, Refusal
from app.rules.text import fold, text
from app.services.backend import Edit
from app.services.characters import MAX_CHARACTERS, Identity, add_character, write_sheet
from app.services.commands import claim_request, fair_die, take_step
from app.services.seats import Seat
from app.services.sheets import commands_to_lose
from app.services.table import load_table
from app.store.schema import characters


@dataclass(frozen=True)
class Arrival:
    """A version as the GM confirmed it. `field` is the prefix of its fields, for refusals."""

    field: str
    identity: Identity
    sheet: Sheet
    lost: Mapping[str, int]
    character_id: str | None = None
    # The version of the sheet that the preview was built on. With None, any is replaced.
    sheet_version: int | None = None


def require_importer(seat: Seat) -> None:
    seat.require_gm()
    if seat.table.ruleset.adopt is None:
        raise NotFound(text("refusal.no_page"))


def save(seat: Seat, arrivals: Sequence[Arrival], request_key: str | None) -> None:
    """All of them or none."""
    require_importer(seat)
    with suppress(AlreadyAnswered), seat.editing_as_gm() as edit:
        claim_request(edit.connection, edit.table, seat.member, request_key)
        _check(edit, arrivals)
        wounded = {}
        for each in arrivals:
            if each.character_id:
                changes = {"name": each.identity.name, "kind": each.identity.kind}
                write_sheet(edit.connection, edit.table, each.character_id, each.sheet, **changes)
            else:
                wounded[add_character(edit, each.identity, each.sheet)] = each.lost
        table = load_table(edit.connection, edit.table.id)
        for character_id, lost in wounded.items():
            for command in commands_to_lose(table, character_id, lost):
                table = take_step(edit.connection, table, seat.member, command, fair_die)
        edit.result = table


def _check(edit: Edit, arrivals: Sequence[Arrival]) -> None:
    cast = edit.table.world.characters
    if len(cast) + sum(not each.character_id for each in arrivals) > MAX_CHARACTERS:
        raise Refusal(text("refusal.too_many_characters", limit=MAX_CHARACTERS))
    listed = select(characters.c.id, characters.c.version).where(characters.c.campaign_id == edit.table.id)
    versions = {row.id: row.version for row in edit.connection.execute(listed)}
    taken, updated = {fold(each.name) for each in cast.values()}, set()
    for each in arrivals:
        name, known = fold(each.identity.name), cast.get(each.character_id or "")
        if each.character_id and known is None:
            raise Refusal(text("refusal.no_character"), f"{each.field}.name")
        if known and known.id in updated:
            raise Refusal(text("page.importing.updated_twice"), f"{each.field}.name")
        if known and each.sheet_version not in (None, versions[known.id]):
            raise Refusal(text("page.importing.edited_meanwhile"), f"{each.field}.overwrite")
        if name in taken and not (known and fold(known.name) == name):
            raise Refusal(text("page.importing.name_taken"), f"{each.field}.name")
        taken.add(name)
        updated.add(each.character_id)
