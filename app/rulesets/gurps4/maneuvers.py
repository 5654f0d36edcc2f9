"""The maneuvers that strike no blow."""

from dataclasses import replace
from functools import partial
from typing import Literal, get_args

from app.rules.commands import Command
from app.rules.controls import Draft, Form, Offer
from app.rules.inputs import Id
from app.rules.prompts import Prompt
from app.rules.receipts import total
from app.rules.text import Text, text
from app.rulesets.gurps import feint as shared_feint
from app.rulesets.gurps import fields
from app.rulesets.gurps.aiming import aim_controls
from app.rulesets.gurps.feint import Feint
from app.rulesets.gurps4 import turn
from app.rulesets.gurps4.attack import evaluation_terms
from app.rulesets.gurps4.fighter import Combatant, Evaluation, FourthPlay, Guard, Maneuver, block, rules_of

Plain = Literal["move", "ready", "concentrate", "do_nothing"]


class TakeManeuver(Command):
    kind = "maneuver"

    maneuver: Plain = "do_nothing"


class AllOutDefense(Command):
    kind = "all_out_defense"

    guard: Guard = "double"


class Evaluate(Command):
    kind = "evaluate"

    target: Id | None = None


def begin(play: FourthPlay, prompt: Prompt, maneuver: Maneuver) -> Combatant:
    actor = play.actor(prompt.actor_id)
    play.require(turn.maneuver_refusal(actor))
    turn.take(actor, maneuver)
    return actor


def take_plain(play: FourthPlay, prompt: Prompt, command: TakeManeuver) -> None:
    play.say(f"gurps4.log.{command.maneuver}", begin(play, prompt, command.maneuver))


def plain_offer(actor: Combatant, maneuver: Plain) -> Offer:
    command = partial(TakeManeuver, maneuver=maneuver)
    return Offer(turn.maneuver_label(maneuver), command, refusal=turn.maneuver_refusal(actor))


def plain_form(actor: Combatant, draft: Draft) -> Form:
    if closed := draft.closed("maneuver", text("gurps4.title.other")):
        return closed
    offers = tuple(plain_offer(actor, maneuver) for maneuver in get_args(Plain))
    return Form("maneuver", offers, title=text("gurps4.title.other"), folded=True)


def guard_label(actor: Combatant, guard: Guard) -> Text:
    return text(f"gurps4.guard.{guard}", value=rules_of(actor).maneuvers.increased_defense)


def defend_all_out(play: FourthPlay, prompt: Prompt, command: AllOutDefense) -> None:
    actor = begin(play, prompt, "all_out_defense")
    actor.situation = replace(actor.situation, guard=command.guard)
    play.say("gurps4.log.all_out_defense", actor, guard=guard_label(actor, command.guard))


def defense_form(actor: Combatant, draft: Draft) -> Form:
    if closed := draft.closed("all_out_defense", turn.maneuver_label("all_out_defense")):
        return closed
    offers = tuple(
        Offer(guard_label(actor, guard), partial(AllOutDefense, guard=guard), None, turn.maneuver_refusal(actor))
        for guard in get_args(Guard)
        if guard != "block" or block(actor.sheet)
    )
    return Form("all_out_defense", offers, title=turn.maneuver_label("all_out_defense"), folded=True)


def _evaluated(actor: Combatant, target_id: str) -> Evaluation:
    so_far = total(evaluation_terms(actor, target_id))
    return Evaluation(target_id, min(so_far + 1, rules_of(actor).maneuvers.longest_evaluation))


def evaluate(play: FourthPlay, prompt: Prompt, command: Evaluate) -> None:
    actor = begin(play, prompt, "evaluate")
    target = fields.target_named(actor, command.target)
    actor.situation = replace(actor.situation, evaluation=_evaluated(actor, target.id))
    play.say("gurps4.log.evaluates", actor, target)


def evaluate_form(actor: Combatant, draft: Draft, targets: list[Combatant]) -> Form:
    if closed := draft.closed("evaluate", turn.maneuver_label("evaluate")):
        return closed
    studied = actor.situation.evaluation
    wanted = draft.read("evaluate", Evaluate, target=studied and studied.target_id).target
    target = fields.still_there(wanted, targets) or ""
    label = text("gurps.with_value", label=turn.maneuver_label("evaluate"), value=_evaluated(actor, target).turns)
    offer = Offer(label, partial(Evaluate), refusal=turn.maneuver_refusal(actor), main=True)
    return Form(
        "evaluate",
        (offer,),
        (fields.target_field(actor, targets, target),),
        turn.maneuver_label("evaluate"),
        folded=True,
    )


def aim_forms(actor: Combatant, draft: Draft) -> tuple[Form, ...]:
    if all(arm.is_melee for arm in actor.sheet.weapons.values()):
        return ()
    title = turn.maneuver_label("aim")
    return (draft.closed("aim", title) or Form("aim", *aim_controls(actor, draft, "aim"), title, folded=True),)


def _with_evaluation(actor: Combatant, prompt: Prompt, target_id: str | None) -> Prompt:
    return replace(prompt, terms=(*evaluation_terms(actor, target_id), *prompt.terms))


def feint(play: FourthPlay, prompt: Prompt, command: Feint) -> None:
    studied = _with_evaluation(play.actor(prompt.actor_id), prompt, command.target)
    shared_feint.feint(play, studied, command)


def feint_form(actor: Combatant, prompt: Prompt, draft: Draft, targets: list[Combatant]) -> Form:
    studied = _with_evaluation(actor, prompt, fields.still_there(draft.read("feint", Feint).target, targets))
    return shared_feint.feint_form(actor, studied, draft, targets)
