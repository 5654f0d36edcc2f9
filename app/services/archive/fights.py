"""A fight in the archive: where it lies on the timeline, and its boards."""

from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Any

from sqlalchemy import ColumnElement, Row, ScalarSelect, and_, bindparam, func, select

from app.rules.refusal import NotFound
from app.rules.text import text
from app.rules.view.board import Board
from app.rules.view.seen import SeenBoard, SeenRow, SeenWho
from app.services.archive.reading import Reading
from app.store import timeline
from app.store.documents import BOARD, unpack_snapshot
from app.store.schema import fights, lines, nights, steps

# Secret ones too: the reader's board has no row for whom they removed.
REMOVALS = (
    select(steps.c.seq, lines.c.line)
    .select_from(steps.join(lines))
    .where(steps.c.campaign_id == bindparam("campaign_id"), steps.c.seq.between(bindparam("first"), bindparam("last")))
    .where(steps.c.kind == "leave", lines.c.position == 0)
    .order_by(steps.c.seq)
)


@dataclass(frozen=True)
class Fight:
    id: str
    title: str
    night_id: str
    night_number: int
    played_on: date
    began_at: datetime
    running: bool
    revealed: bool
    # These count secret steps too, so they are never shown.
    first_seq: int
    last_seq: int
    # It changes when undo reopens the fight and another ending is played.
    last_step_id: str | None
    last_night_id: str | None

    @property
    def its_lines(self) -> ColumnElement[bool]:
        return lines.c.seq.between(self.first_seq, self.last_seq)


def fights_where(
    reader: Reading, *conditions: ColumnElement[bool], limit: int | None = None, offset: int = 0
) -> list[Fight]:
    """The latest first."""
    its_night = and_(nights.c.campaign_id == fights.c.campaign_id, nights.c.id == fights.c.night_id)
    first, last = _of_step(steps.c.at, fights.c.first_seq), _of_step(steps.c.id, fights.c.last_seq)
    query = select(fights, nights.c.number, nights.c.played_on, first.label("began_at"), last.label("last_step_id"))
    query = query.add_columns(_of_step(steps.c.night_id, fights.c.last_seq).label("last_night_id"))
    query = query.select_from(fights.join(nights, its_night)).where(reader.fought, *conditions)
    rows = reader.connection.execute(query.order_by(fights.c.first_seq.desc()).limit(limit).offset(offset))
    return [_fight(row, reader.head) for row in rows]


def has_line(reader: Reading, *conditions: ColumnElement[bool]) -> ColumnElement[bool]:
    """A condition on fights. With a limit, so that each fight's own lines are read, up to the first that fits."""
    inside = lines.c.seq.between(fights.c.first_seq, func.coalesce(fights.c.last_seq, reader.head))
    first = select(lines.c.seq).where(inside, *conditions, reader.readable).correlate(fights).limit(1)
    return first.scalar_subquery().is_not(None)


def _of_step(column: ColumnElement[Any], seq: ColumnElement[int]) -> ScalarSelect[Any]:
    return select(column).where(steps.c.campaign_id == fights.c.campaign_id, steps.c.seq == seq).scalar_subquery()


def _fight(row: Row[Any], head: int) -> Fight:
    running = row.last_seq is None or row.last_seq > head
    return Fight(
        id=row.id,
        title=row.title,
        night_id=row.night_id,
        night_number=row.number,
        played_on=row.played_on,
        began_at=row.began_at,
        running=running,
        revealed=row.revealed and not running,
        first_seq=row.first_seq,
        last_seq=head if running else row.last_seq,
        last_step_id=row.last_step_id,
        last_night_id=None if running else row.last_night_id,
    )


def find_fight(reader: Reading, fight_id: str) -> Fight:
    for fight in fights_where(reader, fights.c.id == fight_id):
        return fight
    raise NotFound(text("refusal.no_archived_fight"))


def stored_board(reader: Reading, seq: int) -> Board:
    return BOARD.load(unpack_snapshot(timeline.snapshot_at(reader.connection, reader.table.id, seq) or b"")[1])


def board_at(reader: Reading, fight: Fight, seq: int) -> SeenBoard:
    board = stored_board(reader, seq)
    items = tuple(item for item in board.items if item.kind != "notes" or reader.viewer.sees(item.audience))
    return reader.projection(fight.revealed).board(replace(board, items=items))


def sheet_name(who: SeenWho | SeenRow) -> str:
    """As it was then: "Bandit" for the copy "Bandit 3"."""
    return who.name if who.id == who.character_id else who.name.rpartition(" ")[0] or who.name
