"""N4 on a receipt and on a blow."""

from dataclasses import replace

from app.rules.receipts import Term, nonzero
from app.rules.text import text
from app.rulesets.gurps.attack.blow import Blow
from app.rulesets.naruto.house import n04_sneak_attack
from app.rulesets.naruto.house.n04_sneak_attack import SneakAttack, is_unnoticed


def sneak_attack_terms(ranged: bool, maneuver: int, perfect_strike: bool, rules: SneakAttack) -> tuple[Term, ...]:
    return _named(n04_sneak_attack.attack_penalty(ranged, maneuver, perfect_strike, rules))


def surprise_terms(won_by: int, rules: SneakAttack) -> tuple[Term, ...]:
    return _named(n04_sneak_attack.defense_penalty(won_by, rules))


def _named(penalty: int) -> tuple[Term, ...]:
    return nonzero(Term(text("naruto.term.sneak_attack"), penalty, "N4"))


def surprising(blow: Blow, won_by: int, rules: SneakAttack) -> Blow:
    """The contest takes the place of the book's penalties for the side and the back."""
    helpless = text("naruto.refusal.unnoticed") if is_unnoticed(won_by, rules) else None
    return replace(blow, exposure=surprise_terms(won_by, rules), helpless=helpless)
