"""My version and theirs, each compared with the one that I opened."""

from collections.abc import Mapping

from pydantic import BaseModel

from app.rules.inputs import Sheet
from app.services.merging.clashes import ABSENT, Clash, Spot, clash_at
from app.services.merging.rows import Pair, by_id, name_of, rows_of, traced


class Merge:
    def __init__(self, answers: Mapping[str, str], names: Mapping[str, str]) -> None:
        self.clashes: list[Clash] = []
        self._answers = answers
        self._names = names

    def value(self, spot: Spot, opened: object, mine: object, theirs: object) -> object:
        if mine in (opened, theirs):
            return theirs
        if theirs == opened:
            return mine
        match mine, theirs:
            case BaseModel(), BaseModel():
                return self._fields(spot, opened, mine, theirs)
            case Pair(), Pair():
                name = self.value(spot.field("name"), getattr(opened, "name", ABSENT), mine.name, theirs.name)
                return Pair(str(name), self.value(spot, getattr(opened, "value", ABSENT), mine.value, theirs.value))
            case dict(), dict() if any(isinstance(each, BaseModel) for each in (mine | theirs).values()):
                return self._entries(spot, opened if isinstance(opened, dict) else {}, mine, theirs)
            case dict(), dict():
                return {row.name: row.value for row in self._rows(spot, opened, mine, theirs) if isinstance(row, Pair)}
            case tuple(), tuple():
                return self._rows(spot, opened, mine, theirs)
        clash = clash_at(spot, opened, mine, theirs, self._answers)
        self.clashes.append(clash)
        return theirs if clash.answer == "theirs" else mine

    def _fields(self, spot: Spot, opened: object, mine: BaseModel, theirs: BaseModel) -> dict[str, object]:
        """Clashes come in the form's order, where the fields of every game's sheet are last."""
        last = Sheet.model_fields if isinstance(mine, Sheet) else {}
        return {
            name: self.value(
                spot.field(name), getattr(opened, name, ABSENT), getattr(mine, name), getattr(theirs, name)
            )
            for name in sorted(type(mine).model_fields, key=lambda name: name in last)
        }

    def _entries(self, spot: Spot, *versions: dict[str, object]) -> dict[str, object]:
        """Models by id. One that is left out has its defaults."""
        opened, mine, theirs = versions
        return {
            key: self.value(
                Spot(spot.ruleset).row(self._names.get(key, key), key),
                *(version.get(key, type(entry)()) for version in (opened, mine, theirs)),
            )
            for key, entry in (theirs | mine).items()
        }

    def _rows(self, spot: Spot, *versions: object) -> list[object]:
        """In their order, and then the rows that I have added."""
        opened = by_id(rows_of(versions[0]))
        mine, theirs = (by_id(rows_of(version), opened) for version in versions[1:])
        mine, theirs = traced(opened, mine, theirs), traced(opened, theirs, mine)
        rows = (
            self.value(
                spot.row(name_of(row), str(row_id)), *(each.get(row_id, ABSENT) for each in (opened, mine, theirs))
            )
            for row_id, row in (theirs | mine).items()
        )
        return [row for row in rows if row is not ABSENT]
