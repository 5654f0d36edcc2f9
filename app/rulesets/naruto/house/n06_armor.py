"""N6. Heavy armor hinders a ninja's arts and makes every spell dearer."""

from app.rules.inputs import Input
from app.rulesets.naruto.house.numbers import Bonus, Interval, Penalty

HINDERED = (
    "stealth",
    "invisibility_art",
    "climbing",
    "swimming",
    "breath_control",
    "power_blow",
    "flying_leap",
    "pressure_points",
    "pressure_secrets",
    "spell",
)


class HeavyArmor(Input):
    from_pd: Interval = 2
    skill_per_pd: Penalty = -1
    cost_per_pd: Bonus = 1


def skill_penalty(skill: str, pd: int, rules: HeavyArmor) -> int:
    return pd * rules.skill_per_pd if skill in HINDERED and pd >= rules.from_pd else 0


def added_cost(pd: int, rules: HeavyArmor) -> int:
    """For each spell."""
    return pd * rules.cost_per_pd if pd >= rules.from_pd else 0
