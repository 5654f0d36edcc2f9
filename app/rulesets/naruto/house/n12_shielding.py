"""N12. A ninja may parry with an arm, on which the blow then lands."""

from app.rules.inputs import Input
from app.rulesets.naruto.house.numbers import Bonus, Level


class Shielding(Input):
    bonus: Bonus = 2
    master_bonus: Bonus = 3
    master_from: Level = 25


def is_allowed(melee: bool, damage_type: str) -> bool:
    """Against a projectile, a jutsu or an impaling weapon."""
    return not melee or damage_type == "impaling"


def parry_bonus(karate: int, rules: Shielding) -> int:
    return rules.master_bonus if karate >= rules.master_from else rules.bonus


def pool_when_shielded(jutsu: bool, usual_pool: str) -> str:
    return "vitality" if jutsu else usual_pool
