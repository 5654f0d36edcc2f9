"""The rolls that open a turn. One that is delayed opens again, with those that have fallen due meanwhile."""

from dataclasses import replace

from app.rulesets.gurps.combatant import GurpsActor
from app.rulesets.gurps.rolls.checks import Check, ask_check


def open_with(actor: GurpsActor, check: Check) -> None:
    asked = actor.fighter.opened_with if actor.fighter else ()
    if check.reason not in asked:
        actor.place = replace(actor.place, opened_with=(*asked, check.reason))
        ask_check(actor, check)
