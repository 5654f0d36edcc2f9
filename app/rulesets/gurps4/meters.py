"""A combatant on the board: the meters, how each is moved, and the tags."""

from dataclasses import replace
from functools import partial
from typing import Annotated

from pydantic import Field as Bounds

from app.rules.board import Meter, Status, Tag
from app.rules.commands import ActorCommand
from app.rules.controls import Draft, Field, Form, Offer
from app.rules.text import Text, text
from app.rulesets.gurps import statuses
from app.rulesets.gurps.body import hit_points
from app.rulesets.gurps.checks import owed
from app.rulesets.gurps.injury import shift_hit_points
from app.rulesets.gurps4 import turn, wounds
from app.rulesets.gurps4.fighter import (
    Combatant,
    FourthPlay,
    fatigue_points,
    is_fit,
    is_reeling,
    is_tired,
    last_under_a_third,
)
from app.rulesets.gurps4.maneuvers import guard_label

_HP, _FP = text("gurps4.meter.hp"), text("gurps4.meter.fp")


class SpendFatigue(ActorCommand):
    kind = "spend_fp"

    amount: Annotated[int, Bounds(ge=1, le=999)] = 1
    on_a_spell: bool = False


def _bar(key: str, label: Text, left: int, full: int, actor: Combatant) -> Meter:
    line = last_under_a_third(full)
    return Meter(key, label, left, full, actor.numbers_audience, role="health", notches=(line,) if line else ())


def meters(actor: Combatant) -> tuple[Meter, ...]:
    return (
        _bar("hp", _HP, hit_points(actor), actor.sheet.max_hp, actor),
        _bar("fp", _FP, fatigue_points(actor), actor.sheet.max_fp, actor),
    )


def shift(play: FourthPlay, actor: Combatant, meter: str, delta: int) -> None:
    if meter == "hp":
        shift_hit_points(actor, delta)
        return
    before, full = fatigue_points(actor), actor.sheet.max_fp
    actor.condition = replace(actor.condition, fatigue=full - min(max(before + delta, -full), full))
    actor.condition = replace(
        actor.condition, spell_fatigue=min(actor.condition.spell_fatigue, actor.condition.fatigue)
    )
    if before <= 0 < fatigue_points(actor):
        play.close(*owed(actor, "exhaustion"))
        actor.condition = replace(actor.condition, unconscious=actor.condition.unconscious and hit_points(actor) <= 0)


def spend_fatigue(play: FourthPlay, actor: Combatant, command: SpendFatigue) -> None:
    play.require(statuses.cannot_act(actor))
    before = actor.condition.fatigue
    wounds.tire(actor, command.amount)
    if command.on_a_spell:
        actor.condition = replace(
            actor.condition, spell_fatigue=actor.condition.spell_fatigue + actor.condition.fatigue - before
        )


def fatigue_form(actor: Combatant, draft: Draft) -> Form:
    label, whom = text("gurps4.control.spend_fp"), {"combatant_id": actor.id}
    if closed := draft.closed("spend_fp", label):
        return closed
    choice = draft.read("spend_fp", SpendFatigue, **whom)
    fields = [Field("amount", _FP, "number", choice.amount)]
    if is_fit(actor) and (actor.sheet.spells or any(attack.kind == "spell" for attack in actor.sheet.attacks)):
        fields.append(Field("on_a_spell", text("gurps4.choice.on_a_spell"), "toggle", choice.on_a_spell))
    offer = Offer(label, partial(SpendFatigue, combatant_id=actor.id), refusal=statuses.cannot_act(actor), main=True)
    return Form("spend_fp", (offer,), tuple(fields), label, folded=True)


def status(actor: Combatant) -> Status:
    return statuses.status(actor, hit_points(actor) / actor.sheet.max_hp)


def tags(actor: Combatant) -> tuple[Tag, ...]:
    if actor.down:
        return ()
    situation, found, audience = actor.situation, list(statuses.tags(actor)), actor.numbers_audience
    if is_reeling(actor):
        found.append(Tag(text("gurps.term.reeling"), audience, "harm"))
    if is_tired(actor):
        found.append(Tag(text("gurps.term.tired"), audience, "harm"))
    if situation.maneuver == "stunned" and not situation.stunned:
        found.append(Tag(text("gurps4.tag.recovering"), tone="harm"))
    if situation.maneuver in ("move_and_attack", "wait", "concentrate", "evaluate"):
        found.append(Tag(turn.maneuver_label(situation.maneuver)))
    if situation.guard:
        found.append(Tag(guard_label(actor, situation.guard), tone="ally"))
    if situation.parries:
        found.append(Tag(text("gurps4.tag.parries", count=situation.parries), audience))
    return tuple(found)
