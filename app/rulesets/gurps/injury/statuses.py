"""Stunned, unconscious, dead, crippled: how they come about, and how they show."""

from dataclasses import replace
from typing import Literal

from app.rules.audience import GM_ONLY
from app.rules.board import Status, Tag
from app.rules.text import Text, text
from app.rulesets.gurps.attack.locations import location_label
from app.rulesets.gurps.combatant import GurpsActor, Posture, is_dead
from app.rulesets.gurps.injury.limbs import LEGS

Fate = Literal["conscious", "unconscious", "dead"]


def fate(actor: GurpsActor) -> Fate:
    if is_dead(actor):
        return "dead"
    return "unconscious" if actor.play.ruleset.is_down(actor) else "conscious"


def report_fate(actor: GurpsActor, before: Fate) -> None:
    if (now := fate(actor)) != before:
        actor.play.say(f"gurps.log.{now}", actor, mark="fall" if before == "conscious" else None)


def knock_out(actor: GurpsActor, wound: str = "") -> None:
    actor.condition = replace(actor.condition, unconscious=True)
    if actor.fighter:
        _lay_down(actor, wound)
        actor.situation = replace(
            actor.situation, stunned=False, shock=0, fresh_shock=0, jolts=(), knocked_out_by=wound
        )


def stun(actor: GurpsActor, wound: str = "") -> None:
    if actor.fighter and not actor.down:
        actor.situation = replace(
            actor.situation, stunned=True, stunned_by="" if actor.situation.stunned else wound, aim=None
        )
        actor.play.say("gurps.log.stunned_on", actor)


def take_posture(actor: GurpsActor, posture: Posture) -> None:
    actor.situation = replace(actor.situation, posture=posture, felled_by="")
    actor.play.say(f"gurps.log.posture.{posture}", actor)


def _lay_down(actor: GurpsActor, wound: str) -> None:
    felled_by = actor.situation.felled_by if actor.situation.posture == "lying" else wound
    actor.situation = replace(actor.situation, posture="lying", felled_by=felled_by, aim=None)


def fall(actor: GurpsActor, wound: str = "") -> None:
    if actor.fighter and actor.situation.posture != "lying":
        _lay_down(actor, wound)
        actor.play.say("gurps.log.falls", actor)


def cripple(actor: GurpsActor, limb: str, on: bool = True) -> None:
    others = tuple(other for other in actor.condition.crippled if other != limb)
    actor.condition = replace(actor.condition, crippled=(*others, limb) if on else others)
    actor.play.say("gurps.log.crippled_on" if on else "gurps.log.crippled_off", actor, limb=location_label(limb))
    if on and limb in LEGS:
        fall(actor)


def status(actor: GurpsActor, share_left: float) -> Status:
    """How it looks to have this share of one's health left."""
    if (now := fate(actor)) != "conscious":
        return Status(text(f"gurps.status.{now}"), 4)
    severity = 0 if share_left >= 1 else 1 if share_left > 2 / 3 else 2 if share_left > 1 / 3 else 3
    return Status(text(f"gurps.status.{('unhurt', 'hurt', 'wounded', 'badly_wounded')[severity]}"), severity)


def tags(actor: GurpsActor) -> tuple[Tag, ...]:
    situation = actor.situation
    found = [
        Tag(text("gurps.tag.crippled", limb=location_label(limb)), tone="harm") for limb in actor.condition.crippled
    ]
    if situation.stunned:
        found.append(Tag(text("gurps.tag.stunned"), tone="harm"))
    if situation.held:
        found.append(Tag(text("gurps.tag.held"), tone="harm"))
    if situation.shock:
        found.append(Tag(text("gurps.tag.shock", value=-situation.shock), actor.numbers_audience, "harm"))
    if situation.posture != "standing":
        found.append(Tag(text(f"gurps.posture.{situation.posture}")))
    if situation.all_out:
        found.append(Tag(text("gurps.term.all_out")))
    if situation.feint:
        won = text("gurps.with_value", label=text("gurps.term.feint"), value=situation.feint.penalty)
        found.append(Tag(won, GM_ONLY))
    if situation.aim:
        found.append(Tag(text("gurps.term.aim")))
    return tuple(found)


def cannot_act(actor: GurpsActor) -> Text | None:
    return text("gurps.refusal.down") if actor.down else None
