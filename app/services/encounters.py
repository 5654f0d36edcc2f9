"""Prepared fights. Each is a `begin` command that waits for its evening."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field
from sqlalchemy import Connection, delete, insert, select, update

from app.rules.actor import Character
from app.rules.fights import Begin
from app.rules.inputs import MAX_COMBATANTS, MAX_NAME, Id, Input, Prose, Words
from app.rules.refusal import NotFound, Refusal
from app.rules.roster import RosterEntry
from app.rules.text import text
from app.services.backend import Edit
from app.services.commands import fair_die, take_step
from app.services.seats import Seat
from app.services.table import Table
from app.store.documents import ENCOUNTER
from app.store.schema import encounters, fights, new_id

Count = Annotated[int, Field(ge=0, le=MAX_COMBATANTS)]


class Place(Input):
    """How many of one character take part."""

    in_sight: Count = 0
    hidden: Count = 0

    def entries(self, character: Character[Any]) -> list[RosterEntry]:
        """There is only one of a player character, so ticking both boxes hides them."""
        in_sight = 0 if character.kind == "pc" and self.hidden else self.in_sight
        counts = ((in_sight, False), (self.hidden, True))
        return [RosterEntry(character_id=character.id, count=count, hidden=hidden) for count, hidden in counts if count]


class Details(Input):
    title: Words = ""
    notes: Prose = ""
    places: dict[Id, Place] = {}

    def plan(self, table: Table, setup: Input) -> Begin:
        """With no title, it is named after the opponents in sight."""
        cast = table.world.characters
        if not self.places.keys() <= cast.keys():
            raise NotFound(text("refusal.no_character"))
        roster = tuple(entry for key, place in self.places.items() for entry in place.entries(cast[key]))
        if sum(entry.count for entry in roster) > MAX_COMBATANTS:
            raise Refusal(text("refusal.too_many_combatants", limit=MAX_COMBATANTS))
        present = (cast[entry.character_id] for entry in roster if not entry.hidden)
        foes = ", ".join(each.name for each in present if each.kind == "npc")
        return Begin(
            title=self.title or foes[:MAX_NAME] or table.name,
            notes=self.notes,
            roster=roster,
            setup=setup.model_dump(mode="json"),
        )


@dataclass(frozen=True)
class Summary:
    id: str
    title: str
    # The opponents: name, count and whether they are hidden.
    foes: tuple[tuple[str, int, bool], ...]
    # A fight of this title has been played to its end.
    played: bool


def _plans(seat: Seat) -> dict[str, Begin]:
    seat.require_gm()
    ours = select(encounters).where(encounters.c.campaign_id == seat.table.id)
    with seat.backend.database.reading() as connection:
        return {row.id: ENCOUNTER.load(row.plan) for row in connection.execute(ours.order_by(encounters.c.created_at))}


def summaries_of(seat: Seat) -> list[Summary]:
    cast = seat.table.world.characters
    plans, summaries = _plans(seat), []
    ended = (fights.c.campaign_id == seat.table.id, fights.c.ending == "end", fights.c.last_seq <= seat.table.head_seq)
    with seat.backend.database.reading() as connection:
        played = set(connection.scalars(select(fights.c.title).where(*ended).distinct()))
    for key, plan in plans.items():
        entries = ((cast[entry.character_id], entry) for entry in plan.roster if entry.character_id in cast)
        foes = tuple((each.name, entry.count, entry.hidden) for each, entry in entries if each.kind == "npc")
        summaries.append(Summary(key, plan.title, foes, plan.title in played))
    return sorted(summaries, key=lambda summary: summary.played)


def encounter(seat: Seat, encounter_id: str) -> Begin:
    plan = _plans(seat).get(encounter_id)
    if plan is None:
        raise NotFound(text("refusal.no_encounter"))
    return plan


def places(seat: Seat, plan: Begin | None) -> dict[str, Place]:
    """For every character. A new encounter starts with the party."""
    party = [RosterEntry(character_id=actor.id) for actor in seat.table.play(seat.viewer).party()]
    counts: Counter[tuple[str, bool]] = Counter()
    for entry in plan.roster if plan else party:
        counts[entry.character_id, entry.hidden] += entry.count
    return {key: Place(in_sight=counts[key, False], hidden=counts[key, True]) for key in seat.table.world.characters}


def save_encounter(seat: Seat, encounter_id: str | None, plan: Begin, start: bool = False) -> None:
    with seat.editing_as_gm() as edit:
        this = update(encounters).where(encounters.c.campaign_id == edit.table.id, encounters.c.id == encounter_id)
        if not edit.connection.execute(this.values(plan=ENCOUNTER.dump(plan))).rowcount:
            insert_encounter(edit.connection, edit.table.id, plan)
        if start:
            _begin(edit, seat, plan)


def insert_encounter(connection: Connection, campaign_id: str, plan: Begin) -> None:
    connection.execute(insert(encounters).values(campaign_id=campaign_id, id=new_id(), plan=ENCOUNTER.dump(plan)))


def delete_encounter(seat: Seat, encounter_id: str) -> None:
    with seat.editing_as_gm() as edit:
        edit.connection.execute(
            delete(encounters).where(encounters.c.campaign_id == edit.table.id, encounters.c.id == encounter_id)
        )


def start_encounter(seat: Seat, encounter_id: str) -> None:
    plan = encounter(seat, encounter_id)
    with seat.editing_as_gm() as edit:
        _begin(edit, seat, plan)


def _begin(edit: Edit, seat: Seat, plan: Begin) -> None:
    """Those who have retired since it was prepared stay out."""
    roster = [entry for entry in plan.roster if not edit.table.world.characters[entry.character_id].retired]
    command = plan.model_dump() | {"kind": "begin", "roster": roster}
    edit.result = take_step(edit.connection, edit.table, seat.member, command, fair_die)
