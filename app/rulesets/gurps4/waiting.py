"""The Wait maneuver: it is declared on one's turn, and sprung during someone else's."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from app.rules.commands import ActorCommand, Command, CommandT
from app.rules.controls import Draft, Field, Form, Offer
from app.rules.handlers import Handler, answering
from app.rules.inputs import Words
from app.rules.prompts import TURN, Prompt, without_data
from app.rules.refusal import Refusal
from app.rules.text import Text, text
from app.rulesets.gurps.body import is_acting
from app.rulesets.gurps4 import turn
from app.rulesets.gurps4.attack import follows_up
from app.rulesets.gurps4.fighter import Combatant, FourthPlay
from app.rulesets.gurps4.maneuvers import begin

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


def wait_form(actor: Combatant, draft: Draft) -> Form:
    label = turn.maneuver_label("wait")
    if closed := draft.closed("wait", label):
        return closed
    trigger = Field("trigger", text("gurps4.choice.trigger"), "text", draft.read("wait", Wait).trigger)
    offer = Offer(label, partial(Wait), refusal=turn.maneuver_refusal(actor), main=True)
    return Form("wait", (offer,), (trigger,), label, folded=True)


def _is_poised(actor: Combatant) -> bool:
    """Waiting, or in the middle of the attacks that the Wait turned into."""
    situation = actor.situation
    poised = situation.maneuver == "wait" or (follows_up(actor) and situation.interrupted == turn.moment(actor))
    return poised and actor.fighter is not None and not is_acting(actor) and not turn.unable(actor)


class Spring(ActorCommand):
    kind = "spring"


def spring(play: FourthPlay, actor: Combatant, command: Spring) -> None:
    if not _is_poised(actor):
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


def _spring_label(actor: Combatant) -> Text:
    if follows_up(actor):
        return text("gurps4.control.go_on", actor=actor.who)
    key = "gurps4.control.spring_on" if actor.situation.trigger else "gurps4.control.spring"
    return text(key, actor=actor.who, trigger=actor.situation.trigger)


def spring_forms(play: FourthPlay) -> tuple[Form, ...]:
    """A button for each of the viewer's combatants who is waiting."""
    mine = (each for each in play.combatants() if play.viewer.plays(each.character.id) and _is_poised(each))
    offers = (
        () if play.busy else tuple(Offer(_spring_label(each), partial(Spring, combatant_id=each.id)) for each in mine)
    )
    return (Form("spring", offers),) if offers else ()
