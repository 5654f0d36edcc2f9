"""An interception among the defenses, by N10."""

from dataclasses import replace

from app.rules.receipts import Term, nonzero
from app.rules.text import Text, text
from app.rulesets.gurps.attack.ammunition import out_of, use_up
from app.rulesets.gurps.attack.blow import Blow, Defense
from app.rulesets.gurps.defense.active import no_active_defense
from app.rulesets.gurps.rolls.success import LOWEST_ATTEMPT, open_total
from app.rulesets.gurps.sheet.weapons import Weapon
from app.rulesets.naruto.house.n10_interception import Interception, can_stop, penalty_against
from app.rulesets.naruto.ninja import Ninja, rules_of
from app.rulesets.naruto.sheet.weapons import BOOK
from app.rulesets.naruto.turn.actions import actions_left

INTERCEPT = "intercept"


def size_term(projectile: str, rules: Interception) -> Term:
    label = text("naruto.term.projectile", projectile=text(f"naruto.option.projectile.{projectile}"))
    return Term(label, penalty_against(projectile, rules), "N10")


def failure_terms(failed: bool, rules: Interception) -> tuple[Term, ...]:
    return nonzero(Term(text("naruto.term.failed_interception"), rules.after_failure if failed else 0, "N10"))


def _unfit(ninja: Ninja, weapon: Weapon, incoming: Weapon) -> Text | None:
    if not can_stop(weapon.projectile, incoming.projectile, incoming.volley):
        return text("naruto.refusal.needs_large")
    return out_of(ninja, weapon)


def interception(ninja: Ninja, blow: Blow) -> Defense:
    """With the best thrown weapon that is up to it."""
    label, rules = text("naruto.control.intercept"), rules_of(ninja).interception
    thrown = [weapon for weapon in ninja.sheet.weapons.values() if weapon.kind == "thrown"]
    if not thrown:
        return Defense(INTERCEPT, label, (), text("naruto.refusal.nothing_to_throw"), "naruto", active=False)
    weapon = max(thrown, key=lambda each: (not _unfit(ninja, each, blow.weapon), each.skill.value))
    shock = nonzero(Term(text("gurps.term.shock"), -ninja.situation.shock, BOOK))
    terms = (weapon.skill, size_term(blow.weapon.projectile, rules), *shock, *ninja.modifiers("rolls", "attack"))
    reasons = (
        no_active_defense(ninja, blow),
        text("naruto.refusal.intercept_once") if INTERCEPT in blow.tried else None,
        _unfit(ninja, weapon, blow.weapon),
        text("naruto.refusal.no_action_to_come") if rules.costs_action and not actions_left(ninja) else None,
        text("gurps.refusal.too_hard") if open_total(terms) < LOWEST_ATTEMPT else None,
    )
    note = text("naruto.note.intercept") if rules.costs_action else None
    label = text("naruto.control.intercept_with", attack=weapon.name)
    refusal = next(filter(None, reasons), None)
    return Defense(
        INTERCEPT, label, terms, refusal, "naruto", weapon.id, False, second_chance=True, costly=True, note=note
    )


def pay_for_interception(ninja: Ninja, defense: Defense) -> None:
    if defense.weapon:
        use_up(ninja, ninja.sheet.weapons[defense.weapon])
    if rules_of(ninja).interception.costs_action:
        ninja.situation = replace(ninja.situation, lost=ninja.situation.lost + 1)
