"""Which row of a list is which, before and after an edit."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from pydantic import BaseModel

from app.rules.text import fold

ALIKE = 0.6
# How many removed rows may lie between a renamed row and the row above it.
REACH = 5

# A name, and a number that tells namesakes apart.
RowId = tuple[str, int]


@dataclass(frozen=True)
class Pair:
    """A mapping's entry, such as a skill and its level."""

    name: str
    value: object


def rows_of(values: object) -> Sequence[object]:
    if isinstance(values, dict):
        return [Pair(name, value) for name, value in values.items()]
    return values if isinstance(values, tuple) else ()


def name_of(row: object) -> str:
    """A row that has no name goes by its first field."""
    if isinstance(row, BaseModel):
        return str(getattr(row, "name", "") or next(iter(row))[1])
    return row.name if isinstance(row, Pair) else str(row)


def by_id(rows: Sequence[object], before: Mapping[RowId, object] = {}) -> dict[RowId, object]:
    """Among namesakes, such as a sword's swing and its thrust, an unchanged row keeps the id that it had before."""
    free = defaultdict[str, list[RowId]](list)
    for row_id in before:
        free[row_id[0]].append(row_id)
    given, ids = Counter(name for name, _ in before), dict[int, RowId]()
    for index, row in enumerate(rows):
        if same := next((each for each in free[name_of(row)] if before[each] == row), None):
            ids[index] = same
            free[same[0]].remove(same)
    for index, name in enumerate(map(name_of, rows)):
        if index not in ids:
            ids[index] = free[name].pop(0) if free[name] else (name, given[name])
            given[name] = max(given[name], ids[index][1] + 1)
    return {ids[index]: row for index, row in enumerate(rows)}


def traced(
    before: dict[RowId, object], after: dict[RowId, object], elsewhere: dict[RowId, object]
) -> dict[RowId, object]:
    """The rows afterwards, a renamed one under the id that it had. `elsewhere` is the other person's list."""
    ids, found, position = list(before), dict[RowId, object](), 0
    positions = {row_id: index for index, row_id in enumerate(ids)}
    for row_id, row in after.items():
        gone = (each for each in ids[position : position + REACH] if each not in after and each not in found)
        # A name that they have given to another row stays that row's, or the list would hold it twice.
        renamed = (each for each in gone if not (row_id in elsewhere and each in elsewhere))
        was = row_id if row_id in before else next((each for each in renamed if _alike(before[each], row)), row_id)
        found[was] = row
        position = positions[was] + 1 if was in positions else position
    return found


def _alike(old: object, new: object) -> bool:
    """By their names, or by most of what else is filled in."""
    one, other = _filled_in(old), _filled_in(new)
    agreeing = sum(one[field] == other.get(field) for field in one)
    if agreeing * 2 > len(one | other):
        return True
    return SequenceMatcher(None, fold(name_of(old)), fold(name_of(new))).ratio() >= ALIKE


def _filled_in(row: object) -> dict[str, object]:
    if isinstance(row, BaseModel):
        return row.model_dump(exclude_defaults=True, exclude={"name", "first_name"})
    return {"value": row.value} if isinstance(row, Pair) else {}
