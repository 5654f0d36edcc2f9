"""Mending an old hit while keeping the turns since."""

from dataclasses import fields, replace
from typing import Any

from app.rules.actor import Actor
from app.rules.commands import Command
from app.rules.inputs import Id, Sheet
from app.rules.lines import Change
from app.rules.play import Play, Recalled
from app.rules.refusal import Refusal
from app.rules.text import text


class Correct(Command):
    kind = "correct"

    line_id: Id
    # Who should have taken those wounds, if anyone.
    target_id: Id | None = None


def correct(play: Play, command: Correct) -> None:
    recalled = play.world.recalled
    if recalled is None or (line := recalled.line).mark != "harm" or line.target is None:
        raise Refusal(text("refusal.not_correctable"), "line_id")
    wounds = [change for change in line.changes if change.who and change.who.id == line.target.id]
    if not play.fighter(line.target.id) and line.target.id != line.target.character_id:
        raise Refusal(text("refusal.victim_gone", name=line.target.name), "line_id")

    victim: Actor[Sheet, Any, Any] = play.actor(line.target.id)
    before, after = (
        state.bodies.get(victim.id, play.ruleset.fresh_body) for state in (recalled.before, recalled.after)
    )
    condition = _untouched_since(before.condition, after.condition, victim.condition)
    situation = _untouched_since(before.situation, after.situation, victim.situation)
    for wound in wounds:
        play.ruleset.shift(play, victim, wound.meter, wound.before - wound.after)
    victim.condition = replace(victim.condition, **condition)
    victim.situation = replace(victim.situation, **situation)
    play.ruleset.on_correction(victim, line.id, before.situation, after.situation)
    play.lines[-1] = replace(play.say("log.taken_back", target=victim), corrects=line.id)

    if command.target_id:
        _move(play, play.visible(command.target_id), recalled, wounds)


def _move(play: Play, rightful: Actor, recalled: Recalled, wounds: list[Change]) -> None:
    said, asked = len(play.lines), play.state.prompts
    # A clone may be gone once it is hit.
    moved = text("log.moved_hit", target=rightful.who)
    struck = recalled.origin or recalled
    if play.ruleset.move_hit and struck.line.receipt:
        play.ruleset.move_hit(rightful, struck, struck.line.receipt)
    else:
        for wound in wounds:
            play.ruleset.shift(play, rightful, wound.meter, wound.after - wound.before)
        play.say("log.moved_hit", target=rightful, mark="harm")
    place = next(place for place in range(said, len(play.lines)) if play.lines[place].mark == "harm")
    play.lines[place] = replace(play.lines[place], text=moved, actor=recalled.line.actor)
    # The turn does not wait for the rolls that an old hit calls for, unless they replace one that it was waiting for.
    if any(prompt.blocking and prompt not in play.state.prompts for prompt in asked):
        return
    for prompt in play.state.prompts:
        if prompt not in asked:
            play.amend(replace(prompt, blocking=False, trail=()))


def _untouched_since(before: Any, after: Any, now: Any) -> dict[str, Any]:
    """The earlier values of what the hit changed and nothing has changed since: a crippled arm, a stun, a fall."""
    names = (field.name for field in fields(before))
    return {
        name: getattr(before, name)
        for name in names
        if getattr(before, name) != getattr(after, name) == getattr(now, name)
    }
