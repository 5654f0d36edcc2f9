"""One fight added up: damage, luck and real minutes."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import timedelta
from functools import lru_cache
from itertools import pairwise

from sqlalchemy import select

from app.rules.audience import Viewer
from app.rules.text import Label
from app.services.archive.fights import Fight, stored_board
from app.services.archive.log import entries
from app.services.archive.reading import LOG, Reading
from app.services.archive.tallies import COUNTED, Tally, by_combatant
from app.store.schema import lines, steps

# A longer silence is a break, or the week between two evenings, and is not counted as play.
BREAK = timedelta(minutes=20)
READERS_REMEMBERED = 32


@dataclass(frozen=True)
class Count:
    # Each health meter's key and label.
    meters: dict[str, Label]
    tallies: list[Tally]
    # By round.
    minutes: dict[int, float]
    # The ids of its wounding lines, and of those among them that had been corrected when it was counted.
    wounds: frozenset[str]
    corrected: frozenset[str]


@lru_cache(maxsize=READERS_REMEMBERED)
def counted_for(campaign_id: str, viewer: Viewer) -> dict[Fight, Count]:
    return {}


def count_of(reader: Reading, fight: Fight) -> Count:
    """A finished fight is counted once. Replaying its end or revealing it makes it another `Fight`."""
    if fight.running:
        return _count(reader, fight)
    counted = counted_for(reader.table.id, reader.viewer)
    known = counted.get(fight)
    if known is None or known.wounds & reader.corrections.keys() != known.corrected:
        known = counted[fight] = _count(reader, fight)
    return known


def _count(reader: Reading, fight: Fight) -> Count:
    """Which meters are health comes from the stored board, like everything else."""
    board = stored_board(reader, fight.last_seq)
    health = {meter.key: meter for row in (*board.rows, *board.bench) for meter in row.meters if meter.role == "health"}
    counted = list(entries(reader, fight.its_lines, lines.c.mark.in_(COUNTED)))
    wounds = frozenset(entry.line.id for entry in counted if entry.line.mark == "harm")
    return Count(
        meters={key: meter.label for key, meter in health.items()},
        tallies=by_combatant(counted, health, reader.projection(fight.revealed).viewer),
        minutes=_minutes(reader, fight),
        wounds=wounds,
        corrected=wounds.intersection(reader.corrections),
    )


def _minutes(reader: Reading, fight: Fight) -> dict[int, float]:
    """Between the steps that this reader saw. A round that is still being played has no length yet."""
    seen = select(lines.c.seq, steps.c.round, steps.c.at).select_from(LOG).where(reader.readable, fight.its_lines)
    taken = reader.connection.execute(seen.order_by(lines.c.seq)).all()
    minutes = defaultdict[int, float](float)
    for (seq, round_number, at), (next_seq, _, next_at) in pairwise(taken):
        if next_seq != seq:
            minutes[round_number] += (next_at - at).total_seconds() / 60 if at < next_at < at + BREAK else 0
    if fight.running and taken:
        minutes.pop(taken[-1].round, None)
    return dict(minutes)
