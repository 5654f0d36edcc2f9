"""A fight in the archive: where it lies on the timeline, who was in it and how it went."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime
from itertools import groupby
from typing import Any, Literal

from sqlalchemy import ColumnElement, Row, ScalarSelect, and_, bindparam, func, select

from app.rules.board import Board
from app.rules.refusal import NotFound
from app.rules.seen import SeenBoard, SeenRow, SeenWho
from app.rules.text import Label, text
from app.services.archive.reading import LOG, Reading
from app.store import timeline
from app.store.documents import BOARD, LINE, unpack_snapshot
from app.store.schema import fights, lines, nights, steps

Outcome = Literal["running", "continued", "won", "lost", "ended"]
ENTERING = ("cast", "turn")

# Secret ones too: the reader's board has no row for whom they removed.
_REMOVALS = (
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


@dataclass(frozen=True)
class Part:
    """A character in a fight, with all its copies."""

    character_id: str
    name: str
    in_party: bool
    count: int
    down: int
    # The status in which it ended the fight, if it is alone and was hurt.
    status: Label

    @property
    def fate(self) -> Label:
        if self.down and not self.status:
            return text("page.archive.down" if self.count > 1 else "page.archive.is_down", count=self.down)
        return self.status


@dataclass(frozen=True)
class Summary:
    fight: Fight
    cast: tuple[Part, ...]
    rounds: int
    outcome: Outcome

    @property
    def unfinished(self) -> bool:
        return self.outcome in ("running", "continued")

    def side(self, in_party: bool) -> list[Part]:
        return [part for part in self.cast if part.in_party == in_party]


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


def summary_of(reader: Reading, fight: Fight, night_id: str | None = None) -> Summary:
    """With a game night, as the fight stood when that night ended."""
    paused_at = _paused_at(reader, fight, night_id) if night_id and night_id != fight.last_night_id else None
    played = replace(fight, last_seq=paused_at) if paused_at else fight
    board = board_at(reader, played, played.last_seq)
    rows = list((_carried_off(reader, played) | {row.id: row for row in board.rows}).values())
    everyone: dict[str, SeenWho | SeenRow] = {row.id: row for row in rows}
    everyone |= {who.id: who for who in _entrants(reader, played) if who.id not in everyone}
    party = {row.character_id for row in (*rows, *board.bench) if row.in_party}
    # A player character's clones are not more of the party.
    originals = party & everyone.keys()
    counted = {key: who for key, who in everyone.items() if key in originals or who.character_id not in originals}
    counts = Counter(who.character_id for who in counted.values())
    down = Counter(row.character_id for row in rows if row.down and row.id in counted)
    hurt = {row.id: row.status for row in rows if row.severity and counts[row.character_id] == 1}
    names = {who.character_id: sheet_name(who) for who in counted.values()}
    cast = (Part(key, name, key in party, counts[key], down[key], hurt.get(key, "")) for key, name in names.items())
    ordered = tuple(sorted(cast, key=lambda part: (not part.in_party, part.name)))
    outcome = "continued" if paused_at else "running" if fight.running else _outcome(rows)
    return Summary(fight, ordered, board.round, outcome)


def _paused_at(reader: Reading, fight: Fight, night_id: str) -> int | None:
    """The fight's last step in this game night, if the reader saw it go on in a later one."""
    its_steps = (steps.c.campaign_id == reader.table.id, steps.c.fight_id == fight.id, steps.c.night_id == night_id)
    last: int = reader.connection.execute(select(func.max(steps.c.seq)).where(*its_steps)).scalar_one() or 0
    later = select(lines.c.seq).select_from(LOG).where(reader.readable, lines.c.seq.between(last + 1, fight.last_seq))
    return last if reader.connection.scalar(later.limit(1)) else None


def _carried_off(reader: Reading, fight: Fight) -> dict[str, SeenRow]:
    """Those who were down when they were last removed from the fight."""
    left: dict[str, SeenRow] = {}
    span = {"campaign_id": reader.table.id, "first": fight.first_seq, "last": fight.last_seq}
    found = reader.connection.execute(_REMOVALS, span).all()
    # Removals in a row share the board before the first of them.
    for _, run in groupby(enumerate(found), key=lambda each: each[1].seq - each[0]):
        removed = [removal for _, removal in run]
        gone = {who.id for removal in removed if (who := LINE.load(removal.line).actor)}
        left |= {row.id: row for row in board_at(reader, fight, removed[0].seq - 1).rows if row.id in gone}
    return {key: row for key, row in left.items() if row.down}


def _entrants(reader: Reading, fight: Fight) -> Iterable[SeenWho]:
    """Those who began the fight or had a turn in it, though they may have left before its end."""
    one_each = select(func.min(lines.c.line)).select_from(LOG).group_by(lines.c.actor_character_id, lines.c.words)
    stored = reader.connection.scalars(one_each.where(reader.readable, fight.its_lines, lines.c.mark.in_(ENTERING)))
    return [line.actor for line in reader.projection(fight.revealed).lines(map(LINE.load, stored)) if line.actor]


def _outcome(rows: list[SeenRow]) -> Outcome:
    party, foes = ([row.down for row in rows if row.in_party == side] for side in (True, False))
    if party and all(party):
        return "lost"
    return "won" if foes and all(foes) else "ended"
