"""Shock: what wounds take off a combatant's rolls until the end of their next turn."""

from app.rules.actor import AnyActor
from app.rulesets.gurps.body import Jolt, Stance, is_acting, set_stance


def add_shock(actor: AnyActor, amount: int) -> None:
    if amount and actor.fighter and not actor.sheet.has("high_pain_threshold"):
        stance: Stance = actor.stance
        felt = amount * (2 if actor.sheet.has("low_pain_threshold") else 1)
        jolt = Jolt(actor.play.new_id(), felt, fresh=is_acting(actor))
        fresh_shock = stance.fresh_shock + felt * jolt.fresh
        set_stance(actor, shock=stance.shock + felt, fresh_shock=fresh_shock, jolts=(*stance.jolts, jolt))


def take_back_shock(victim: AnyActor, before: Stance, after: Stance) -> None:
    """Leave the shock of the wounds that are still felt, but for what a step added between these two stances."""
    stance: Stance = victim.stance
    added = {jolt.id for jolt in after.jolts} - {jolt.id for jolt in before.jolts}
    left = tuple(jolt for jolt in stance.jolts if jolt.id not in added)
    # Where an edition caps shock, the other wounds add up to no more than was felt with this one.
    shock = min(sum(jolt.amount for jolt in left), max(stance.shock, after.shock))
    fresh = min(sum(jolt.amount for jolt in left if jolt.fresh), shock)
    set_stance(victim, shock=shock, fresh_shock=fresh, jolts=left)
