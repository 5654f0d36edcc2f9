"""Time passing between fights."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field as Bounds

from app.rules.commands import Command
from app.rules.inputs import MAX_COMBATANTS, Id
from app.rules.text import text
from app.rulesets.gurps.combatant import GurpsPlay, hit_points, is_dead
from app.rulesets.gurps.edition import edition_of
from app.rulesets.gurps.injury.statuses import fate, report_fate

MINUTES = {"minutes": 1, "hours": 60, "days": 24 * 60}
MINUTES_TO_WAKE = 15


class Rest(Command):
    kind = "rest"

    amount: Annotated[int, Bounds(ge=1, le=999)] = 1
    unit: Literal["minutes", "hours", "days"] = "hours"
    # The party, if left out.
    who: Annotated[tuple[Id, ...], Bounds(max_length=MAX_COMBATANTS)] = ()
    # Those who made their Breath Control roll.
    breathing: Annotated[tuple[Id, ...], Bounds(max_length=MAX_COMBATANTS)] = ()


def rest(play: GurpsPlay, command: Rest) -> None:
    play.require(text("gurps.refusal.after_the_fight") if play.state.fight else None)
    minutes = command.amount * MINUTES[command.unit]
    for actor in [play.visible(each) for each in dict.fromkeys(command.who)] or play.party():
        if is_dead(actor):
            continue
        before = fate(actor)
        for meter, regained in edition_of(play).recovery(actor, minutes, actor.id in command.breathing).items():
            play.ruleset.shift(play, actor, meter, regained)
        if minutes >= MINUTES_TO_WAKE and hit_points(actor) > 0:
            actor.condition = replace(actor.condition, unconscious=False)
        play.say(f"gurps.log.rests_{command.unit}", actor, count=command.amount)
        report_fate(actor, before)
