"""Finding fights and game nights by any part of the users' words, whatever their case and accents."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints
from sqlalchemy import ColumnElement, and_, func, or_, select, true

from app.rules.text import fold
from app.services.archive.chronicle import Night, nights_where
from app.services.archive.fights import Fight, fights_where
from app.services.archive.log import STRUCTURE, Entry, entries, marked_other_than, outside_fights
from app.services.archive.reading import Paged, Reading, page_of, reading
from app.services.seats import Seat
from app.store.schema import fights, lines, nights, steps

PER_PAGE = 20
MATCHES_SHOWN = 3

PageNumber = Annotated[int, Field(ge=1, le=100_000)]


class Query(BaseModel):
    q: Annotated[str, StringConstraints(max_length=200)] = ""
    # A character's id and a game night's.
    character: Annotated[str, StringConstraints(max_length=40)] = ""
    night: Annotated[str, StringConstraints(max_length=40)] = ""
    page: PageNumber = 1

    @property
    def terms(self) -> list[str]:
        return list(dict.fromkeys(fold(self.q).split()))


@dataclass(frozen=True)
class FoundFight:
    fight: Fight
    matches: list[Entry]


@dataclass(frozen=True)
class FoundNote:
    """A paragraph of a game night's notes, or its title."""

    night: Night
    words: str
    secret: bool


@dataclass(frozen=True)
class Results:
    fights: Paged[FoundFight]
    notes: Paged[FoundNote]
    between: Paged[Entry]
    nights: dict[str, Night]

    @property
    def number(self) -> int:
        return self.fights.number

    @property
    def empty(self) -> bool:
        return not (self.fights.items or self.notes.items or self.between.items)

    @property
    def more(self) -> bool:
        return self.fights.more or self.notes.more or self.between.more


def find_fights(seat: Seat, query: Query) -> Paged[FoundFight]:
    with reading(seat) as reader:
        return _fights(reader, query)


def search(seat: Seat, query: Query) -> Results:
    with reading(seat) as reader:
        every_night = nights_where(reader)
        notes = _notes(every_night, query) if query.terms and not query.character else []
        between = _between(reader, query) if query.terms else []
        paged = (page_of(notes, query.page, PER_PAGE), page_of(between, query.page, PER_PAGE))
        return Results(_fights(reader, query), *paged, {night.id: night for night in every_night})


def _says(query: Query) -> ColumnElement[bool]:
    return and_(true(), *(lines.c.words.contains(term, autoescape=True) for term in query.terms))


def _has_line(reader: Reading, condition: ColumnElement[bool]) -> ColumnElement[bool]:
    """With a limit, so that each fight's own lines are read, up to the first that fits, and no others."""
    inside = lines.c.seq.between(fights.c.first_seq, func.coalesce(fights.c.last_seq, reader.head))
    first = select(lines.c.seq).where(inside, condition, reader.readable).correlate(fights).limit(1)
    return first.scalar_subquery().is_not(None)


def took_part(reader: Reading, character_id: str) -> ColumnElement[bool]:
    """A condition on fights."""
    return _has_line(reader, _involves(character_id))


def _involves(character_id: str) -> ColumnElement[bool]:
    """Dealing harm is no proof, since the victim may not have seen who did it."""
    acts = and_(lines.c.actor_character_id == character_id, lines.c.mark.is_distinct_from("harm"))
    return or_(acts, lines.c.target_character_id == character_id)


def _fights(reader: Reading, query: Query) -> Paged[FoundFight]:
    conditions = [nights.c.id == query.night] if query.night else []
    if query.character:
        conditions.append(took_part(reader, query.character))
    if query.terms:
        conditions.append(_has_line(reader, _says(query)))
    found = fights_where(reader, *conditions, limit=PER_PAGE + 1, offset=(query.page - 1) * PER_PAGE)
    shown = [FoundFight(fight, _matches(reader, fight, query)) for fight in found[:PER_PAGE]]
    return Paged(shown, query.page, len(found) > PER_PAGE)


def _matches(reader: Reading, fight: Fight, query: Query) -> list[Entry]:
    if not query.terms:
        return []
    matching = partial(entries, reader, fight.its_lines, _says(query), limit=MATCHES_SHOWN)
    return list(matching(marked_other_than(*STRUCTURE))) or list(matching())


def _between(reader: Reading, query: Query) -> list[Entry]:
    apart = select(steps.c.seq).where(outside_fights(reader)).correlate(None)
    conditions = [lines.c.seq.in_(apart.where(steps.c.night_id == query.night) if query.night else apart), _says(query)]
    if query.character:
        conditions.append(_involves(query.character))
    return list(entries(reader, *conditions, newest_first=True, limit=query.page * PER_PAGE + 1))


def _notes(every_night: list[Night], query: Query) -> list[FoundNote]:
    terms = query.terms
    return [
        FoundNote(night, paragraph, secret)
        for night in every_night
        if query.night in ("", night.id)
        for words, secret in ((night.title, False), (night.notes, False), (night.private_notes, True))
        for paragraph, folded in zip(words.splitlines(), map(fold, words.splitlines()), strict=True)
        if all(term in folded for term in terms)
    ]


def filter_choices(seat: Seat) -> dict[str, str]:
    """The characters that a reader can filter by. Only the GM knows which opponents exist."""
    cast = seat.table.world.characters.values()
    return {each.id: each.name for each in cast if each.kind == "pc" or seat.viewer.is_gm}
