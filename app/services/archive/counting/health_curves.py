"""Everyone's health from one moment to the next, read from the stored boards."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from app.rules.text import Label, text
from app.rules.view.seen import SeenChange, SeenRow

WORST_SEVERITY = 4


@dataclass(frozen=True)
class Health:
    # From 0, down, to 1, unhurt.
    share: float
    # The meter's value, or the status for a reader who may not see it.
    shown: Label


@dataclass(frozen=True)
class HealthCurve:
    name: str
    in_party: bool
    # None while out of the fight, or out of sight.
    points: list[Health | None]


@dataclass(frozen=True)
class Picture:
    rows: Sequence[SeenRow]
    # Wounds that these rows show, and that a later correction took back.
    undue: Iterable[SeenChange] = ()


def curves_through(pictures: Sequence[Picture]) -> list[HealthCurve]:
    courses: dict[str, HealthCurve] = {}
    for place, picture in enumerate(pictures):
        undue = Counter[tuple[str, str]]()
        for change in picture.undue:
            undue[change.who.id if change.who else "", change.meter] += change.after - change.before
        for row in picture.rows:
            course = courses.setdefault(row.id, HealthCurve(row.name, row.in_party, [None] * len(pictures)))
            course.points[place] = _health(row, undue)
    return sorted(courses.values(), key=lambda course: not course.in_party)


def _health(row: SeenRow, undue: Counter[tuple[str, str]]) -> Health:
    meter = next((meter for meter in row.meters if meter.role == "health" and meter.max > 0), None)
    if meter is None:
        return Health(1 - row.severity / WORST_SEVERITY, row.status)
    value = meter.value - undue[row.id, meter.key]
    share = min(max(value / meter.max, 0), 1)
    shown = text("page.archive.meter_value", meter=meter.label, value=value, max=meter.max)
    return Health(1 - share if meter.rises else share, shown)
