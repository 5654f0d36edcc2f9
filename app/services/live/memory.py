"""What one open page has already been given. Most of a table is the same from one step to the next."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from app.rules.view.board import Row
from app.rules.view.projection import Projection
from app.rules.view.seen import SeenRow


@dataclass(frozen=True)
class RememberingProjection(Projection):
    """A row that a step leaves alone is the very same object, and so is what this gives for it."""

    _known: dict[str, tuple[Row, SeenRow]] = field(default_factory=dict)

    def keep_only(self, rows: Iterable[Row]) -> None:
        for gone in self._known.keys() - {row.who.id for row in rows}:
            del self._known[gone]

    def _row(self, row: Row, current: bool) -> SeenRow:
        known = self._known.get(row.who.id)
        if known is None or known[0] is not row or known[1].current != current:
            known = self._known[row.who.id] = row, Projection._row(self, row, current)
        return known[1]
