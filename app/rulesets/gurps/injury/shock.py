"""Shock: what wounds take off a combatant's rolls until the end of their next turn."""

from dataclasses import replace

from app.rulesets.gurps.combatant import GurpsActor, Jolt, Situation, is_acting


def add_shock(actor: GurpsActor, amount: int) -> None:
    if amount and actor.fighter and not actor.sheet.has("high_pain_threshold"):
        situation = actor.situation
        felt = amount * (2 if actor.sheet.has("low_pain_threshold") else 1)
        jolt = Jolt(actor.play.new_id(), felt, fresh=is_acting(actor))
        fresh_shock = situation.fresh_shock + felt * jolt.fresh
        actor.situation = replace(
            actor.situation, shock=situation.shock + felt, fresh_shock=fresh_shock, jolts=(*situation.jolts, jolt)
        )


def take_back_shock(victim: GurpsActor, before: Situation, after: Situation) -> None:
    """Leave the shock of the wounds that are still felt, but for what a step added between these two situations."""
    situation = victim.situation
    added = {jolt.id for jolt in after.jolts} - {jolt.id for jolt in before.jolts}
    left = tuple(jolt for jolt in situation.jolts if jolt.id not in added)
    # Where an edition caps shock, the other wounds add up to no more than was felt with this one.
    shock = min(sum(jolt.amount for jolt in left), max(situation.shock, after.shock))
    fresh = min(sum(jolt.amount for jolt in left if jolt.fresh), shock)
    victim.situation = replace(victim.situation, shock=shock, fresh_shock=fresh, jolts=left)
