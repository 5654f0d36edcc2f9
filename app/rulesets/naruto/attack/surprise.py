"""N4: what a sneak attack takes from the attack and from the defense."""

from dataclasses import replace

from app.rules.receipts import Term, nonzero
from app.rules.text import text
from app.rulesets.gurps.attack.blow import Blow
from app.rulesets.naruto.settings import SneakAttack


def attack_penalty(ranged: bool, maneuver: int, perfect_strike: bool, rules: SneakAttack) -> tuple[Term, ...]:
    full = rules.ranged if ranged else rules.melee
    lessened = 0 if perfect_strike else min(0, full + maneuver * rules.per_level)
    return nonzero(Term(text("naruto.term.sneak_attack"), lessened, "N4"))


def unnoticed(won_by: int, rules: SneakAttack) -> bool:
    return won_by >= rules.unnoticed_from


def defense_penalty(won_by: int, rules: SneakAttack) -> tuple[Term, ...]:
    late = won_by > 0 and not unnoticed(won_by, rules)
    return nonzero(Term(text("naruto.term.sneak_attack"), rules.late_defense * late, "N4"))


def surprising(blow: Blow, won_by: int, rules: SneakAttack) -> Blow:
    """The contest takes the place of the book's penalties for the side and the back."""
    helpless = text("naruto.refusal.unnoticed") if unnoticed(won_by, rules) else None
    return replace(blow, exposure=defense_penalty(won_by, rules), helpless=helpless)
