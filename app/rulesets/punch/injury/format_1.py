"""The events of a step that was stored in format 1, which filed none."""

from collections.abc import Iterator
from typing import Any

from app.rules.harm.events import Event
from app.rules.harm.meter_events import MeterMoved, Restored
from app.rules.harm.recalling import OldStep, PastEvent
from app.rules.lines import Line
from app.rulesets.punch.injury.last_stand import Sacrificed
from app.rulesets.punch.injury.wounds import END_OF_TRACK, RANK_BEFORE, WOUNDS, Wounded


def old_events(step: OldStep) -> Iterator[PastEvent]:
    for line in step.lines:
        if not line.corrects and (event := _event(line, step.victim_id)):
            yield PastEvent(line.id, event)


def _event(line: Line, victim_id: str) -> Event[Any] | None:
    if line.mark == "harm" and line.receipt and line.target and line.target.id == victim_id:
        return Wounded(tuple(term for term in line.receipt.terms if term.label not in (RANK_BEFORE, END_OF_TRACK)))
    own = [each for each in line.changes if each.who and each.who.id == victim_id and each.meter == WOUNDS]
    ranks = sum(change.after - change.before for change in own)
    if not ranks:
        return None
    if line.text.key == "log.restored":
        return Restored()
    return Sacrificed(ranks) if line.text.key == "punch.log.last_stand" else MeterMoved(WOUNDS, ranks)
