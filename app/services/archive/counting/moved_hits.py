"""A hit that a correction moved belongs to the fight where it was struck, whenever it was corrected."""

from dataclasses import dataclass

from sqlalchemy import or_, select

from app.services.archive.reading import LOG, Reading
from app.store.schema import lines


@dataclass(frozen=True)
class MovedHit:
    line_id: str
    stored: str
    # The step in which it first landed, as far back as this reader can follow it.
    struck_at: int


def moved_hits(reader: Reading) -> list[MovedHit]:
    corrections = reader.corrections
    if not corrections:
        return []
    concerned = or_(lines.c.id.in_(corrections), lines.c.seq.in_(corrections.values()))
    query = select(lines.c.id, lines.c.seq, lines.c.line).select_from(LOG)
    query = query.where(reader.readable, lines.c.mark == "harm", concerned).order_by(lines.c.seq)
    moved = []
    # By the step of each correction, where the hit that it corrects first landed.
    struck_at: dict[int, int] = {}
    for line_id, seq, stored in reader.connection.execute(query):
        if seq in struck_at:
            moved.append(MovedHit(line_id, stored, struck_at[seq]))
        if line_id in corrections:
            struck_at[corrections[line_id]] = struck_at.get(seq, seq)
    return moved
