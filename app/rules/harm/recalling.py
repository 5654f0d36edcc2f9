"""What a correction is told of the past."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from app.rules.harm.events import Event, HitEvent, unfiled
from app.rules.lines import Line
from app.rules.state.model import State


@dataclass(frozen=True)
class PastEvent:
    # The line that it is filed on.
    line_id: str
    event: Event[Any]


@dataclass(frozen=True)
class Recalled:
    """A hit that can still be corrected, and its victim's history from before it."""

    line: Line
    hit: HitEvent
    # Where the history begins: before this hit, or further back if an earlier hit has been corrected since.
    start: State
    # Oldest first. It is read once, and only as far as needed.
    history: Iterable[PastEvent]
    # The lines of the hits that are already corrected.
    taken_back: Collection[str]


@dataclass(frozen=True)
class OldStep:
    """A step of format 1, which filed no events. Each game reads them from its lines and states."""

    victim_id: str
    lines: Sequence[Line]
    before: State
    after: State


def events_of(actor_id: str, lines: Iterable[Line]) -> Iterator[PastEvent]:
    for line in lines:
        yield from (PastEvent(line.id, unfiled(each)) for each in line.events or () if each.of == actor_id)


def hit_on(line_id: str, events: Iterable[PastEvent]) -> HitEvent | None:
    return next((past.event for past in events if past.line_id == line_id and isinstance(past.event, HitEvent)), None)
