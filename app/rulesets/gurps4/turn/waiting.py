"""The Wait maneuver: it is declared on one's turn, and sprung during someone else's."""

from collections.abc import Callable
from dataclasses import replace

from app.rules.commands import ActorCommand, Command, CommandT
from app.rules.handlers import Handler, answering
from app.rules.inputs import Words
from app.rules.prompts import TURN, Prompt, without_data
from app.rules.refusal import Refusal
from app.rules.text import text
from app.rulesets.gurps.combatant import is_acting
from app.rulesets.gurps4.attack.plan import follows_up
from app.rulesets.gurps4.combatant import Combatant, FourthPlay
from app.rulesets.gurps4.turn import one_maneuver
from app.rulesets.gurps4.turn.maneuvers import begin

INTERRUPT = without_data("interrupt")


class Wait(Command):
    kind = "wait"

    trigger: Words = ""


def in_turn_or_wait(
    model: type[CommandT], apply: Callable[[FourthPlay, Prompt, CommandT], None]
) -> Handler[FourthPlay]:
    """A command that names no prompt answers a sprung Wait before the turn that it holds up."""

    def run(play: FourthPlay, command: CommandT) -> None:
        sprung = any(each.kind == INTERRUPT and play.may_answer(each) for each in play.state.prompts)
        kinds = (INTERRUPT,) if sprung and not command.prompt_id else (INTERRUPT, TURN)
        answering(kinds, model, apply).run(play, command)

    return Handler(model, run)


def wait(play: FourthPlay, prompt: Prompt, command: Wait) -> None:
    actor = begin(play, prompt, "wait")
    actor.situation = replace(actor.situation, trigger=command.trigger)
    play.say("gurps4.log.waits", actor)
    if command.trigger:
        play.say("gurps4.log.trigger", actor, audience=actor.owners, trigger=command.trigger)


def is_poised(actor: Combatant) -> bool:
    """Waiting, or in the middle of the attacks that the Wait turned into."""
    situation = actor.situation
    poised = situation.maneuver == "wait" or (follows_up(actor) and situation.interrupted == one_maneuver.moment(actor))
    return poised and actor.fighter is not None and not is_acting(actor) and not one_maneuver.unable(actor)


class Spring(ActorCommand):
    kind = "spring"


def spring(play: FourthPlay, actor: Combatant, command: Spring) -> None:
    if not is_poised(actor):
        raise Refusal(text("gurps4.refusal.not_waiting"))
    if play.busy:
        raise Refusal(text("refusal.exchange_open"))
    if not follows_up(actor):
        play.say("gurps4.log.springs", actor)
    play.ask(INTERRUPT, actor, text("gurps4.prompt.interrupt", actor=actor.who), None)


class HoldBack(Command):
    kind = "hold_back"


def hold(play: FourthPlay, prompt: Prompt, command: HoldBack) -> None:
    play.say("gurps4.log.holds_back", play.actor(prompt.actor_id))
