"""The marks along a replay's scrubber."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.services.archive.replay import Stop
from app.web.archive.charts import percent

MOST_LABELS = 16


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
        labelled = stop.starts_round and at - last_label >= len(stops) / MOST_LABELS
        last_label = at if labelled else last_label
        if stop.starts_round or stop.critical or stop.fall:
            marked.append(Tick(stop, at + 1, percent(at, len(stops) - 1), labelled))
    return marked
