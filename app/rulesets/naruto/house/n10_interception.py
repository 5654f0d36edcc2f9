"""N10. A thrown weapon can stop a projectile, out of turn. The smaller the projectile, the harder.

After a failure, a parry needs an action left (`defense/options.py`).
"""

from typing import Annotated

from app.rules.inputs import Input
from app.rulesets.naruto.house.numbers import RULING, Penalty


class Interception(Input):
    large: Penalty = -7
    kunai: Penalty = -8
    shuriken: Penalty = -9
    needle: Penalty = -11
    after_failure: Penalty = -4
    costs_action: Annotated[bool, RULING] = True


def penalty_against(projectile: str, rules: Interception) -> int:
    return {
        "large": rules.large,
        "kunai": rules.kunai,
        "knife": rules.kunai,
        "shuriken": rules.shuriken,
        "arrow": rules.shuriken,
        "needle": rules.needle,
        "bolt": rules.needle,
    }[projectile]


def can_stop(thrown: str, incoming: str, several_at_once: bool) -> bool:
    """A large projectile, or several at once, takes a large one."""
    if incoming == "large" or several_at_once:
        return thrown == "large"
    return True
