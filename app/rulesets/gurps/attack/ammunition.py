"""The counter that a missile is taken from."""

from app.rules.text import Text, fold, singular, text
from app.rulesets.gurps.combatant import GurpsActor
from app.rulesets.gurps.sheet.weapons import Weapon


def out_of(actor: GurpsActor, weapon: Weapon) -> Text | None:
    counter = counter_of(actor, weapon)
    if counter and actor.spent(counter[0]) >= counter[1]:
        return text("gurps.refusal.none_left", counter=counter[0])
    return None


def use_up(actor: GurpsActor, weapon: Weapon) -> None:
    if (counter := counter_of(actor, weapon)) and not out_of(actor, weapon):
        actor.spend(counter[0], 1)


def counter_of(actor: GurpsActor, weapon: Weapon) -> tuple[str, int] | None:
    """The very name comes first, then its singular or plural, then "Spear" for "Spear (thrown)"."""
    wanted = weapon.uses or (weapon.id if weapon.kind in ("thrown", "ranged") else "")
    counters = actor.sheet.counters if wanted else ()
    tries = ((fold, wanted), (singular, wanted), (singular, wanted.partition("(")[0]))
    alike = (each for spelling, name in tries for each in counters if spelling(each.name) == spelling(name))
    return next(((each.name, each.amount) for each in alike), None)
