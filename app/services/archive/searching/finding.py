"""The lines that fit a search, counted: a page of them, or a fight's first few."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby

from sqlalchemy import ColumnElement, func, select

from app.services.archive.fights import Fight
from app.services.archive.log import STRUCTURE, Entry, entries, marked_other_than
from app.services.archive.reading import LOG, Paged, Reading, page_of
from app.services.campaign.nights import moment_of, utc_offset_of
from app.store.schema import lines, steps

LINES_PER_PAGE = 40
# Counting stops here, so that a common word costs no more in an old campaign.
MOST_COUNTED = 1000


@dataclass(frozen=True)
class Passage:
    """The lines found in one game night's part of a fight, or between its fights."""

    entries: list[Entry]
    # With those on other pages. None if the counting stopped among them.
    count: int | None


@dataclass(frozen=True)
class FoundLines:
    passages: Paged[Passage]
    count: int
    # There are more than `count`.
    capped: bool
    utc_offset: int | None = None

    def moment(self, entry: Entry) -> datetime:
        return moment_of(entry.at, self.utc_offset)


@dataclass(frozen=True)
class FoundFight:
    fight: Fight
    matches: list[Entry]
    count: int


def lines_page(reader: Reading, fits: ColumnElement[bool], number: int) -> FoundLines:
    """The latest first. The headings of rounds and turns would only repeat the lines under them."""
    limit = (number - 1) * LINES_PER_PAGE + MOST_COUNTED
    wanted = (fits, marked_other_than("round", "turn"))
    query = select(lines.c.seq, lines.c.id, steps.c.night_id, steps.c.fight_id).select_from(LOG)
    query = query.where(*wanted, reader.readable, reader.kept).order_by(lines.c.seq.desc(), lines.c.position.desc())
    found = reader.connection.execute(query.limit(limit + 1)).all()
    counts: dict[tuple[str, str | None], int | None] = dict(Counter((night, fight) for _, _, night, fight in found))
    if len(found) > limit:
        counts[found[-1].night_id, found[-1].fight_id] = None

    page = page_of(found, number, LINES_PER_PAGE)
    on_page = lines.c.seq.in_({row.seq for row in page.items}), lines.c.id.in_([row.id for row in page.items])
    shown = groupby(entries(reader, *on_page, newest_first=True), key=lambda entry: (entry.night_id, entry.fight_id))
    passages = [Passage(list(its_entries), counts[place]) for place, its_entries in shown]
    count, clock = min(len(found), MOST_COUNTED), utc_offset_of(reader.connection, reader.table.id)
    return FoundLines(Paged(passages, number, page.more), count, len(found) > MOST_COUNTED, clock)


def first_lines(reader: Reading, fight: Fight, fits: ColumnElement[bool], most: int) -> FoundFight:
    """An entrance or a turn stands in only for someone who did nothing else."""
    for wanted in ((fight.its_lines, fits, marked_other_than(*STRUCTURE)), (fight.its_lines, fits)):
        if count := reader.connection.scalar(select(func.count()).select_from(LOG).where(*wanted, reader.readable)):
            return FoundFight(fight, list(entries(reader, *wanted, limit=most)), count)
    return FoundFight(fight, [], 0)
