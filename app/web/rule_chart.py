"""The geometry of the chart that shows what a house rule changes."""

from dataclasses import dataclass

from app.rules.extras import Chart

WIDTH, HEIGHT = 300, 130
STEPS_PER_LABEL = 3


@dataclass(frozen=True)
class Plot:
    chart: Chart
    # Each gridline's chance and height.
    levels: dict[float, float]
    # Each labelled step, and how far along it is.
    labels: dict[int, float]
    # For each series, the points of an SVG polyline.
    lines: list[str]


def plot(chart: Chart) -> Plot:
    xs = [round(place * WIDTH / max(len(chart.steps) - 1, 1), 1) for place in range(len(chart.steps))]
    points = (zip(xs, map(_height, series.values), strict=True) for series in chart.series)
    return Plot(
        chart,
        levels={chance: _height(chance) for chance in (0, 0.25, 0.5, 0.75, 1)},
        labels=dict(list(zip(chart.steps, xs, strict=True))[::STEPS_PER_LABEL]),
        lines=[" ".join(f"{x},{y}" for x, y in line) for line in points],
    )


def _height(chance: float) -> float:
    return round((1 - chance) * HEIGHT, 1)
