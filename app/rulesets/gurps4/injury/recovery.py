"""What rest gives back."""

from collections.abc import Mapping

from app.rulesets.gurps.injury.rest import MINUTES
from app.rulesets.gurps4.combatant import Combatant, is_fit, rules_of


def _fatigue_regained(actor: Combatant, minutes: int, minutes_each: int) -> int:
    """The fit regain a point in half the time, and then what spells cost at the usual pace."""
    halves = 2 * minutes // minutes_each
    quickly = min(halves, actor.condition.fatigue - actor.condition.spell_fatigue) if is_fit(actor) else 0
    return quickly + (halves - quickly) // 2


def recovery(actor: Combatant, minutes: int, breathing: bool) -> Mapping[str, int]:
    rules = rules_of(actor).recovery
    return {
        "hp": minutes // MINUTES["days"] * rules.hp_per_day * max(1, actor.sheet.max_hp // 10),
        "fp": _fatigue_regained(actor, minutes, rules.breathing_minutes if breathing else rules.fp_minutes),
    }
