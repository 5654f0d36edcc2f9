"""The geometry of the figures. Lengths are percentages, so a drawing fits any screen at one text size."""

from dataclasses import dataclass
from itertools import groupby
from statistics import fmean

from app.rules.text import Label, Text
from app.services.archive.counting.figures import Figures
from app.services.archive.counting.health_curves import HealthCurve
from app.services.archive.counting.tallies import Luck

MOST_LABELS = 10


def percent(part: float, whole: float) -> str:
    return f"{part / whole if whole else 0:.1%}"


@dataclass(frozen=True)
class Curve:
    health: HealthCurve
    # In a box of 100 by 100: a line and the area under it, for each stretch in sight.
    line: str
    area: str
    last: Label


def _curves(figures: Figures) -> list[Curve]:
    across = 100 / max(len(figures.moments) - 1, 1)
    drawn = []
    for health in figures.curves:
        line = area = ""
        for present, run in groupby(enumerate(health.points), key=lambda placed: placed[1] is not None):
            spots = [(round(at * across, 1), round(100 - point.share * 100)) for at, point in run if point]
            if len(spots) == 1:
                # A single moment gets some width, or it would not show.
                ((x, y),) = spots
                spots = [(max(x - 4, 0), y), (min(x + 4, 100), y)]
            if present:
                path = "L".join(f"{x:g} {y}" for x, y in spots)
                line += f"M{path}"
                area += f"M{spots[0][0]} 100L{path}V100Z"
        drawn.append(Curve(health, line, area, [point for point in health.points if point][-1].shown))
    return drawn


@dataclass(frozen=True)
class Amount:
    value: int
    width: str
    # There was more, on meters that the reader may not see.
    more: bool


@dataclass(frozen=True)
class Damage:
    meter: Label
    # Each one's name, and what they dealt and took.
    rows: list[tuple[str, Amount, Amount]]

    @property
    def partly_unknown(self) -> bool:
        return any(dealt.more or taken.more for _, dealt, taken in self.rows)


def _damage(figures: Figures) -> list[Damage]:
    """For each health meter that was hurt, the busiest first."""
    charts = []
    for key, label in figures.meters.items():
        counted = [tally for tally in figures.tallies if tally.dealt[key] or tally.taken[key]]
        counted.sort(key=lambda tally: (-tally.dealt[key] - tally.taken[key], tally.name))
        most = max((max(tally.dealt[key], tally.taken[key]) for tally in counted), default=0)
        rows = [
            (
                tally.name,
                Amount(tally.dealt[key], percent(tally.dealt[key], most), tally.dealt_more),
                Amount(tally.taken[key], percent(tally.taken[key], most), tally.taken_more),
            )
            for tally in counted
        ]
        if rows:
            charts.append(Damage(label, rows))
    return charts


@dataclass(frozen=True)
class Odds:
    name: str
    luck: Luck
    width: str
    expected_at: str


def _odds(figures: Figures, kind: str) -> list[Odds]:
    """For "attack" or "defense": the share of rolls that succeeded, against the share expected."""
    counted = ((tally.name, tally.attack if kind == "attack" else tally.defense) for tally in figures.tallies)
    rows = [
        Odds(name, luck, percent(luck.successes, luck.rolls), percent(luck.expected, luck.rolls))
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


def _columns(figures: Figures) -> list[Column]:
    """The top and bottom sixths are left for the labels."""
    count, most = len(figures.minutes), max([1, *figures.minutes.values()])
    slots, every = max(count, 6), (count - 1) // MOST_LABELS + 1
    return [
        Column(
            number,
            round(minutes, 1),
            x=percent(at + 0.15, slots),
            width=percent(0.7, slots),
            middle=percent(at + 0.5, slots),
            y=percent(5 - 4 * minutes / most, 6),
            height=percent(4 * minutes / most + 0.05, 6),
            labelled=at % every == 0,
        )
        for at, (number, minutes) in enumerate(figures.minutes.items())
    ]


@dataclass(frozen=True)
class Drawings:
    moments: list[Text]
    curves: list[Curve]
    damage: list[Damage]
    # For "attack" and "defense".
    odds: dict[str, list[Odds]]
    columns: list[Column]
    mean_minutes: float


def drawings(figures: Figures) -> Drawings:
    """Rounds that took no time, as a script plays them, have no pace to draw."""
    odds = {kind: rows for kind in ("attack", "defense") if (rows := _odds(figures, kind))}
    mean = round(fmean(figures.minutes.values() or [0]), 1)
    return Drawings(figures.moments, _curves(figures), _damage(figures), odds, _columns(figures) if mean else [], mean)
