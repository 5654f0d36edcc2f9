"""The events that any game has: a meter moved or set, and a full restoration."""

from dataclasses import dataclass, replace

from app.rules.actor import Actor
from app.rules.events import Event


@dataclass(frozen=True)
class MeterMoved(Event):
    """With no stun, shock or rolls. `by` is what was asked for, even if the meter had no room for it."""

    kind = "meter_moved"

    meter: str
    by: int

    def apply(self, actor: Actor) -> None:
        actor.play.ruleset.move_meter(actor, self.meter, self.by)


@dataclass(frozen=True)
class MeterSet(Event):
    """The meter is then at this value, whichever earlier hit is corrected."""

    kind = "meter_set"

    meter: str
    to: int

    def apply(self, actor: Actor) -> None:
        for meter in actor.meters:
            if meter.key == self.meter:
                actor.play.ruleset.move_meter(actor, self.meter, self.to - meter.value)


@dataclass(frozen=True)
class Restored(Event):
    kind = "restored"

    def apply(self, actor: Actor) -> None:
        actor.play.ruleset.on_restore(actor)
        actor.body = replace(actor.body, condition=actor.play.ruleset.fresh_body.condition, spent=())
