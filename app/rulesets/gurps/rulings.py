"""The GM sets or clears a status, a posture or a crippled part, whatever the rules say."""

from dataclasses import replace
from functools import partial
from typing import Literal

from app.rules.commands import ActorCommand
from app.rules.controls import Draft, Field, Form, Offer
from app.rules.play import Play
from app.rules.refusal import Refusal
from app.rules.text import Text, text
from app.rules.turns import in_fight
from app.rulesets.gurps.body import POSTURES, GurpsActor, GurpsPlay, Posture, is_dead
from app.rulesets.gurps.choices import Key
from app.rulesets.gurps.fields import options
from app.rulesets.gurps.locations import EYES, LIMBS, location_label
from app.rulesets.gurps.statuses import cripple, fate, report_fate, take_posture

CRIPPLABLE = tuple(location.limb for location in (*LIMBS, *EYES))


class SetStatus(ActorCommand):
    kind = "set_status"

    status: Literal["stunned", "held", "unconscious", "dead"]
    on: bool = True


class SetPosture(ActorCommand):
    kind = "set_posture"

    posture: Posture


class Cripple(ActorCommand):
    kind = "cripple"

    limb: Key
    on: bool = True


def _set_fate(actor: GurpsActor, status: str, on: bool) -> None:
    condition = actor.condition
    actor.condition = replace(condition, dead=on) if status == "dead" else replace(condition, unconscious=on)


def _held_by_a_meter(actor: GurpsActor, status: str) -> Text | None:
    """Whether the status would still be there without the flag that the GM can clear."""
    if status not in ("unconscious", "dead"):
        return None
    trial = Play(actor.play.world, actor.play.state).actor(actor.id)
    _set_fate(trial, status, on=False)
    return text("gurps.refusal.heal_first") if fate(trial) == status else None


def set_status(play: GurpsPlay, command: SetStatus) -> None:
    actor = play.visible(command.combatant_id)
    if command.status in ("stunned", "held"):
        in_fight(play, actor.id)
        situation, on = actor.situation, command.on
        actor.situation = replace(situation, stunned=on) if command.status == "stunned" else replace(situation, held=on)
        play.say(f"gurps.log.{command.status}_{'on' if command.on else 'off'}", actor)
        return
    before = fate(actor)
    if not command.on and (refusal := _held_by_a_meter(actor, command.status)):
        raise Refusal(refusal)
    _set_fate(actor, command.status, command.on)
    if command.status == "dead":
        actor.condition = replace(actor.condition, killed_by=(), unrolled=())
    report_fate(actor, before)


def set_posture(play: GurpsPlay, command: SetPosture) -> None:
    take_posture(play.actor(in_fight(play, command.combatant_id).id), command.posture)


def set_crippled(play: GurpsPlay, command: Cripple) -> None:
    if command.limb not in CRIPPLABLE:
        raise Refusal(text("invalid.choice", choices=", ".join(CRIPPLABLE)), "limb")
    cripple(play.visible(command.combatant_id), command.limb, command.on)


def ruling_forms(actor: GurpsActor, draft: Draft) -> tuple[Form, ...]:
    always = (_status_form(actor), _crippling_form(actor, draft))
    return (*always, _posture_form(actor, draft)) if actor.fighter else always


def _status_form(actor: GurpsActor) -> Form:
    now = {"unconscious": fate(actor) == "unconscious", "dead": is_dead(actor)}
    if actor.fighter:
        now = {"stunned": actor.situation.stunned, "held": actor.situation.held} | now
    toggles = tuple(
        Offer(
            text(f"gurps.control.{name}_{'off' if on else 'on'}"),
            partial(SetStatus, combatant_id=actor.id, status=name, on=not on),
            refusal=_held_by_a_meter(actor, name) if on else None,
            final=True,
        )
        for name, on in now.items()
    )
    return Form("statuses", toggles)


def _crippling_form(actor: GurpsActor, draft: Draft) -> Form:
    title, command = text("gurps.title.crippling"), partial(Cripple, combatant_id=actor.id)
    if closed := draft.closed("cripple", title):
        return closed
    mend = (
        Offer(text("gurps.control.mend", limb=location_label(limb)), partial(command, limb=limb, on=False))
        for limb in actor.condition.crippled
    )
    chosen = draft.read("cripple", Cripple, combatant_id=actor.id, limb=CRIPPLABLE[0]).limb
    limb = Field("limb", text("gurps.choice.location"), "select", chosen, options("gurps.location", CRIPPLABLE))
    return Form("cripple", (Offer(text("gurps.control.cripple"), command), *mend), (limb,), title, folded=True)


def _posture_form(actor: GurpsActor, draft: Draft) -> Form:
    title = text("gurps.title.posture")
    if closed := draft.closed("set_posture", title):
        return closed
    postures = tuple(
        Offer(text(f"gurps.posture.{posture}"), partial(SetPosture, combatant_id=actor.id, posture=posture))
        for posture in POSTURES
        if posture != actor.situation.posture
    )
    return Form("set_posture", postures, title=title, folded=True)
