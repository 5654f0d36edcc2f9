"""Named effects: setting them, counting them down and ending them."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from app.rules.audience import EVERYONE, GM_ONLY, Audience
from app.rules.commands.model import ActorCommand
from app.rules.inputs import Id, Modifier, Name
from app.rules.refusal import NotFound, Refusal
from app.rules.state.model import Effect, Ending
from app.rules.state.play import Actor, Play
from app.rules.text import text
from app.rules.view.board import Tag

MAX_EFFECTS = 30


class AddEffect(ActorCommand):
    kind = "add_effect"

    name: Name
    ends: Ending = "fight"
    count: Annotated[int, Field(ge=1, le=999)] = 1
    # Whose turns are counted; the bearer's if left out.
    timed_on: Id | None = None
    modifiers: Annotated[dict[Id, Modifier], Field(max_length=20)] = {}
    secret: bool = False


class EndEffect(ActorCommand):
    kind = "end_effect"

    effect_id: Id


def add_effect(play: Play, command: AddEffect) -> None:
    bearer = play.visible(command.combatant_id)
    if not set(command.modifiers) <= set(play.ruleset.scopes):
        raise Refusal(text("invalid.choice", choices=", ".join(play.ruleset.scopes)), "modifiers")
    timed_on = play.visible(command.timed_on or bearer.id)
    modifiers = tuple((scope, value) for scope, value in command.modifiers.items() if value != 0)
    effect = Effect(play.new_id(), command.name, command.ends, command.count, timed_on.id, modifiers, command.secret)
    give(play, bearer, effect)


def give(play: Play, bearer: Actor, effect: Effect) -> None:
    if len(bearer.effects) >= MAX_EFFECTS:
        raise Refusal(text("refusal.too_many_effects", limit=MAX_EFFECTS))
    bearer.effects = (*bearer.effects, effect)
    play.say("log.effect_starts", bearer, effect=effect.name, audience=_audience(effect))


def end_effect(play: Play, command: EndEffect) -> None:
    bearer = play.visible(command.combatant_id)
    effect = next((effect for effect in bearer.effects if effect.id == command.effect_id), None)
    if effect is None:
        raise NotFound(text("refusal.no_effect"))
    end(play, bearer, effect)


def end(play: Play, bearer: Actor, effect: Effect) -> None:
    bearer.effects = tuple(other for other in bearer.effects if other.id != effect.id)
    play.say("log.effect_ends", bearer, effect=effect.name, audience=_audience(effect))


def count_action(play: Play, actor: Actor) -> None:
    """A ruleset calls this for each action that the actor spends."""
    for effect in actor.effects:
        if effect.ends != "actions":
            continue
        if effect.count == 1:
            _change(actor, replace(effect, used_up=True))
        else:
            _change(actor, replace(effect, count=effect.count - 1))


def end_used_up(play: Play) -> None:
    """An effect lasts until its last action is over, which may take several commands: a casting, then its attack."""
    for bearer_id, body in play.state.bodies.items():
        for effect in body.effects:
            if effect.used_up and not play.ruleset.in_mid_action(play.actor(bearer_id)):
                end(play, play.actor(bearer_id), effect)


def whose_turns_count(play: Play, bearer_id: str, effect: Effect) -> str:
    """Timed on someone who is not in the fight, an effect follows its bearer's turns, so that it still ends."""
    return effect.timed_on if play.fighter(effect.timed_on) else bearer_id


def count_turn(play: Play, actor: Actor, ending: Ending) -> None:
    for bearer_id, body in play.state.bodies.items():
        for effect in body.effects:
            timed_on = whose_turns_count(play, bearer_id, effect)
            if effect.ends == ending and timed_on == actor.id and play.fighter(bearer_id):
                _count_down(play, play.actor(bearer_id), effect)


def _count_down(play: Play, bearer: Actor, effect: Effect) -> None:
    if effect.count == 1:
        end(play, bearer, effect)
    else:
        _change(bearer, replace(effect, count=effect.count - 1))


def _change(bearer: Actor, changed: Effect) -> None:
    bearer.effects = tuple(changed if each.id == changed.id else each for each in bearer.effects)


def effect_tag(effect: Effect) -> Tag:
    counted = effect.ends not in ("fight", "never")
    label = text("tag.counted", effect=effect.name, count=effect.count) if counted else effect.name
    return Tag(label, _audience(effect), "resource")


def _audience(effect: Effect) -> Audience:
    return GM_ONLY if effect.secret else EVERYONE
