"""The rolls that open a turn. One that is delayed opens again, with those that have fallen due meanwhile."""

from app.rules.actor import AnyActor
from app.rulesets.gurps.checks import Check, ask_check


def open_with(actor: AnyActor, check: Check) -> None:
    asked = actor.fighter.opened_with if actor.fighter else ()
    if check.reason not in asked:
        actor.play.change_fighter(actor.id, opened_with=(*asked, check.reason))
        ask_check(actor, check)
