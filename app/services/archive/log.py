"""Stored lines as a reader gets them, each with its place in the campaign."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, and_, func, select

from app.rules.view.seen import SeenLine
from app.services.archive.reading import LOG, Reading
from app.store.documents import LINE
from app.store.schema import fights, lines, steps

# These only give the log its shape.
STRUCTURE = ("cast", "round", "turn")


@dataclass(frozen=True)
class Entry:
    line: SeenLine
    step_id: str
    at: datetime
    night_id: str
    fight_id: str | None
    fight_title: str | None
    round: int
    corrected: bool
    correctable: bool


def marked_other_than(*marks: str) -> ColumnElement[bool]:
    return lines.c.mark.is_(None) | lines.c.mark.not_in(marks)


def outside_fights(reader: Reading) -> ColumnElement[bool]:
    return (steps.c.campaign_id == reader.table.id) & steps.c.fight_id.is_(None)


def played_in(reader: Reading, night_id: str) -> ColumnElement[bool]:
    """A condition on lines. A game night's steps follow one another."""
    its_steps = select(func.min(steps.c.seq), func.max(steps.c.seq)).where(steps.c.campaign_id == reader.table.id)
    first, last = reader.connection.execute(its_steps.where(steps.c.night_id == night_id)).one()
    return and_(lines.c.seq >= (first or 1), lines.c.seq <= (last or 0))


def entries(
    reader: Reading, *conditions: ColumnElement[bool], newest_first: bool = False, limit: int | None = None
) -> Iterator[Entry]:
    place = (steps.c.id, steps.c.at, steps.c.night_id, steps.c.fight_id, fights.c.title, steps.c.round)
    order = (lines.c.seq.desc(), lines.c.position.desc()) if newest_first else (lines.c.seq, lines.c.position)
    query = select(lines.c.line, reader.revealed, *place).select_from(LOG)
    query = query.where(reader.readable, reader.kept, *conditions).order_by(*order).limit(limit)
    corrections = reader.corrections
    with reader.connection.execute(query.execution_options(yield_per=None if limit else 500)) as rows:
        for stored, revealed, step_id, at, night_id, fight_id, title, round_number in rows:
            for line in reader.projection(revealed).lines([LINE.load(stored)]):
                corrected = line.id in corrections
                correctable = not corrected and _can_correct(reader, line)
                yield Entry(line, step_id, at, night_id, fight_id, title, round_number, corrected, correctable)


def between_fights(reader: Reading, *conditions: ColumnElement[bool]) -> Iterator[Entry]:
    apart = select(steps.c.seq).where(outside_fights(reader), *conditions).correlate(None)
    return entries(reader, lines.c.seq.in_(apart))


def _can_correct(reader: Reading, line: SeenLine) -> bool:
    return reader.viewer.is_gm and line.mark == "harm" and line.target is not None
