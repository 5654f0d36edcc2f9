"""What rest gives back."""

from collections.abc import Mapping

from app.rulesets.gurps.injury.rest import MINUTES
from app.rulesets.naruto.ninja import Ninja, rules_of


def recovery(ninja: Ninja, minutes: int, breathing: bool) -> Mapping[str, int]:
    rules = rules_of(ninja).recovery
    return {
        "hp": minutes // MINUTES["days"] * rules.hp_per_day,
        "vitality": minutes // rules.vitality_minutes,
        "chakra": minutes // (rules.breathing_minutes if breathing else rules.chakra_minutes),
    }
