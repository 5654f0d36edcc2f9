"""The geometry of the figures. Lengths are percentages, so a drawing fits any screen at one text size."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from app.rules.text import Label
from app.services.archive.courses import Course
from app.services.archive.figures import Figures
from app.services.archive.replay import Stop
from app.services.archive.tallies import Luck

MOST_ROWS = 24
MOST_LABELS = 10


def _percent(part: float, whole: float) -> str:
    return f"{part / whole if whole else 0:.1%}"


@dataclass(frozen=True)
class Curve:
    course: Course
    # In a box of 100 by 100: a line and the area under it, for each stretch in sight.
    line: str
    area: str
    last: Label


def curves(figures: Figures) -> list[Curve]:
    across = 100 / max(len(figures.moments) - 1, 1)
    drawn = []
    for course in figures.courses:
        line = area = ""
        for present, run in groupby(enumerate(course.points), key=lambda placed: placed[1] is not None):
            spots = [(round(at * across, 1), round(100 - point.share * 100)) for at, point in run if point]
            if present:
                path = "L".join(f"{x} {y}" for x, y in (spots[0], *spots))
                line += f"M{path}"
                area += f"M{spots[0][0]} 100L{path}V100Z"
        drawn.append(Curve(course, line, area, [point for point in course.points if point][-1].shown))
    return drawn


@dataclass(frozen=True)
class Amount:
    value: int
    width: str
    # There was more, on meters that the reader may not see.
    more: bool


def damage(figures: Figures) -> list[tuple[Label, list[tuple[str, Amount, Amount]]]]:
    """For each health meter that was hurt: who dealt and took how much, the busiest first."""
    charts = []
    for key, label in figures.meters.items():
        counted = [tally for tally in figures.tallies if tally.dealt[key] or tally.taken[key]]
        counted.sort(key=lambda tally: (-tally.dealt[key] - tally.taken[key], tally.name))
        most = max((max(tally.dealt[key], tally.taken[key]) for tally in counted), default=0)
        rows = [
            (
                tally.name,
                Amount(tally.dealt[key], _percent(tally.dealt[key], most), tally.dealt_more),
                Amount(tally.taken[key], _percent(tally.taken[key], most), tally.taken_more),
            )
            for tally in counted
        ]
        if rows:
            charts.append((label, rows))
    return charts


@dataclass(frozen=True)
class Odds:
    name: str
    luck: Luck
    width: str
    expected_at: str


def odds(figures: Figures, kind: str) -> list[Odds]:
    """For "attack" or "defense": the share of rolls that succeeded, against the share expected."""
    counted = ((tally.name, tally.attack if kind == "attack" else tally.defense) for tally in figures.tallies)
    rows = [
        Odds(name, luck, _percent(luck.successes, luck.rolls), _percent(luck.expected, luck.rolls))
        for name, luck in counted
        if luck.rolls
    ]
    return sorted(rows, key=lambda row: (-row.luck.rolls, row.name))


@dataclass(frozen=True)
class Column:
    number: int
    minutes: float
    x: str
    width: str
    middle: str
    y: str
    height: str
    labelled: bool


def columns(figures: Figures) -> list[Column]:
    """The top and bottom sixths are left for the labels."""
    count, most = len(figures.minutes), max([1, *figures.minutes.values()])
    slots, every = max(count, 6), (count - 1) // MOST_LABELS + 1
    return [
        Column(
            number,
            round(minutes, 1),
            x=_percent(at + 0.15, slots),
            width=_percent(0.7, slots),
            middle=_percent(at + 0.5, slots),
            y=_percent(5 - 4 * minutes / most, 6),
            height=_percent(4 * minutes / most + 0.05, 6),
            labelled=at % every == 0,
        )
        for at, (number, minutes) in enumerate(figures.minutes.items())
    ]


def mean_minutes(figures: Figures) -> float:
    return round(sum(figures.minutes.values()) / max(len(figures.minutes), 1), 1)


@dataclass(frozen=True)
class Tick:
    stop: Stop
    place: int
    x: str
    labelled: bool


def ticks(stops: Sequence[Stop]) -> list[Tick]:
    """The steps that a scrubber marks. A round too close to the last numbered one goes without its number."""
    marked, last_label = [], -len(stops)
    for at, stop in enumerate(stops):
        labelled = stop.starts_round and at - last_label >= len(stops) / (MOST_LABELS * 1.6)
        last_label = at if labelled else last_label
        if stop.starts_round or stop.critical or stop.fall:
            marked.append(Tick(stop, at + 1, _percent(at, len(stops) - 1), labelled))
    return marked
