"""Whose turn it is. Each fighter carries an `acted` flag, so no change of order lets anyone act twice."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import accumulate

from app.rules.actor import AnyActor
from app.rules.commands import ActorCommand, Command, open_prompt
from app.rules.effects import count_turn
from app.rules.inputs import Id
from app.rules.play import AnyPlay
from app.rules.refusal import Refusal
from app.rules.state import TURN, Fighter, Prompt
from app.rules.text import text


class Delay(Command):
    # Whom to wait for; the next to act if left out.
    after: Id | None = None


class Reorder(ActorCommand):
    # Whom to act before; last if left out.
    before: Id | None = None


def end_turn(play: AnyPlay, command: Command) -> None:
    if play.fight.current is None and play.viewer.is_gm and not command.prompt_id:
        return
    actor = play.actor(open_prompt(play, (TURN,), command.prompt_id).actor_id)
    if play.busy and not play.viewer.is_gm:
        raise Refusal(text("refusal.exchange_open"))
    if any(prompt.blocking and prompt.kind != TURN and not prompt.lingers for prompt in play.state.prompts):
        play.say("log.exchange_dropped", actor)
    vacate_turn(play)
    play.ruleset.on_turn_end(play, actor)
    count_turn(play, actor, "turn_end")
    play.change_fighter(actor.id, acted=True)


def vacate_turn(play: AnyPlay) -> None:
    for prompt in play.state.prompts:
        if prompt.blocking and prompt.lingers:
            play.amend(prompt, blocking=False)
    play.close(*(prompt for prompt in play.state.prompts if prompt.blocking))
    play.fight = replace(play.fight, current=None)


def fill_turn(play: AnyPlay) -> None:
    """Run after every command: if nobody is acting, find who does, passing over the fallen."""
    while play.state.fight and play.fight.current is None and not all(actor.down for actor in play.combatants()):
        fighter = next((fighter for fighter in play.fight.fighters if not fighter.acted), None)
        if fighter is None:
            start_round(play)
            continue
        actor = play.actor(fighter.id)
        if actor.down:
            count_turn(play, actor, "turn_start")
            count_turn(play, actor, "turn_end")
            play.change_fighter(actor.id, acted=True)
        else:
            _start_turn(play, actor, resumed=fighter.started)


def start_round(play: AnyPlay) -> None:
    fighters = tuple(replace(fighter, started=False, acted=False) for fighter in play.fight.fighters)
    play.fight = replace(play.fight, round=play.fight.round + 1, fighters=fighters)
    play.say("log.round", mark="round", round=play.fight.round)
    if play.fight.round == 1 or play.ruleset.initiative_each_round:
        for actor in play.combatants():
            play.change_fighter(actor.id, initiative=play.ruleset.initiative(play, actor))
        ranked = sorted(play.fight.fighters, key=lambda fighter: fighter.initiative, reverse=True)
        play.fight = replace(play.fight, fighters=tuple(ranked))


def _start_turn(play: AnyPlay, actor: AnyActor, resumed: bool) -> None:
    play.fight = replace(play.fight, current=actor.id)
    play.change_fighter(actor.id, started=True)
    play.say("log.turn", actor, mark="turn")
    play.ask(TURN, actor, text("prompt.turn", actor=actor.who))
    if not resumed:
        count_turn(play, actor, "turn_start")
        play.ruleset.on_turn_start(play, actor)


def set_initiatives(play: AnyPlay, initiatives: Mapping[str, tuple[float, ...]]) -> None:
    """Move fighters to where these initiatives belong, behind any equals. The turn stays where it is."""
    order = [each for each in play.fight.fighters if each.id not in initiatives]
    for fighter in play.fight.fighters:
        if (initiative := initiatives.get(fighter.id)) is not None:
            # Delays and moves by hand unsort the order: the last place that leaves the fewest on the wrong side.
            misplaced = list(accumulate((1 if each.initiative < initiative else -1 for each in order), initial=0))
            place = min(reversed(range(len(misplaced))), key=misplaced.__getitem__)
            order.insert(place, replace(fighter, initiative=initiative))
    play.fight = replace(play.fight, fighters=tuple(order))


def move_behind(play: AnyPlay, actor_id: str, after: str) -> None:
    others = [fighter.id for fighter in play.fight.fighters if fighter.id != actor_id]
    _move(play, actor_id, before=next(iter(others[others.index(after) + 1 :]), None))


def delay(play: AnyPlay, prompt: Prompt, command: Delay) -> None:
    actor = play.actor(prompt.actor_id)
    waiting = [other.id for other in still_to_act(play) if play.viewer.sees(other.who.audience)]
    if not waiting or command.after not in (None, *waiting):
        raise Refusal(text("refusal.nobody_to_wait_for"), "after")
    move_behind(play, actor.id, command.after or waiting[0])
    vacate_turn(play)
    play.say("log.delays", actor)


def reorder(play: AnyPlay, command: Reorder) -> None:
    moved = in_fight(play, command.combatant_id)
    if command.before != moved.id:
        _move(play, moved.id, before=in_fight(play, command.before).id if command.before else None)
    play.say("log.reordered", play.actor(moved.id))


def still_to_act(play: AnyPlay) -> list[AnyActor]:
    waiting = (fighter for fighter in play.fight.fighters if not fighter.acted and fighter.id != play.fight.current)
    return [actor for fighter in waiting if not (actor := play.actor(fighter.id)).down]


def in_fight(play: AnyPlay, actor_id: str) -> Fighter:
    fighter = play.visible(actor_id).fighter
    if fighter is None:
        raise Refusal(text("refusal.not_in_fight"), "combatant_id")
    return fighter


def _move(play: AnyPlay, actor_id: str, before: str | None) -> None:
    fighters = [fighter for fighter in play.fight.fighters if fighter.id != actor_id]
    place = next((index for index, fighter in enumerate(fighters) if fighter.id == before), len(fighters))
    fighters[place:place] = [fighter for fighter in play.fight.fighters if fighter.id == actor_id]
    play.fight = replace(play.fight, fighters=tuple(fighters))
