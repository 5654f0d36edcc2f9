"""The events that any game has: a meter moved or set, and a full restoration."""

from dataclasses import dataclass, replace

from app.rules.harm.events import Event
from app.rules.state.play import Actor


@dataclass(frozen=True)
class MeterMoved(Event[Actor]):
    """With no stun, shock or rolls. `by` is what was asked for, even if the meter had no room for it."""

    kind = "meter_moved"

    meter: str
    by: int

    def apply(self, actor: Actor) -> None:
        actor.play.ruleset.move_meter(actor, self.meter, self.by)


@dataclass(frozen=True)
class MeterSet(Event[Actor]):
    """The meter is then at this value, whichever earlier hit is corrected."""

    kind = "meter_set"

    meter: str
    to: int

    def apply(self, actor: Actor) -> None:
        for meter in actor.meters:
            if meter.key == self.meter:
                actor.play.ruleset.move_meter(actor, self.meter, self.to - meter.value)


@dataclass(frozen=True)
class Restored(Event[Actor]):
    kind = "restored"

    def apply(self, actor: Actor) -> None:
        actor.play.ruleset.on_restore(actor)
        actor.body = replace(actor.body, condition=actor.play.ruleset.fresh_body.condition, spent=())


def shift_meter(actor: Actor, meter: str, delta: int) -> None:
    """Move a meter by so much and log nothing, with no stun, shock or rolls. A budget is no harm."""
    ruleset = actor.play.ruleset
    if any(each.key == meter and each.role != "budget" for each in ruleset.meters(actor)):
        actor.undergo(MeterMoved(meter, delta))
    else:
        ruleset.move_meter(actor, meter, delta)
