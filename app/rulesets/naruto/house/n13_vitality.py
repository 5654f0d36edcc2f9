"""N13. Every 4 points of Vitality lost are also 1 hit point."""

from dataclasses import dataclass
from typing import Annotated, Literal

from app.rules.inputs import Input
from app.rulesets.naruto.house.numbers import RULING, Interval


class VitalityPool(Input):
    per_hit_point: Interval = 4
    per_ht: Annotated[Interval, RULING] = 5
    out_at_zero: Annotated[bool, RULING] = True
    keeps_remainder: Annotated[bool, RULING] = False
    takes: Annotated[Literal["crushing", "everything", "nothing"], RULING] = "crushing"
    takes_every_jutsu: Annotated[bool, RULING] = False


@dataclass(frozen=True)
class Loss:
    hp: int
    vitality: int = 0


def full_vitality(ht: int, rules: VitalityPool) -> int:
    return ht * rules.per_ht


def is_out(vitality_left: int, rules: VitalityPool) -> bool:
    return rules.out_at_zero and vitality_left <= 0


def pool_hurt(damage_type: str, jutsu: bool, rules: VitalityPool) -> str:
    """Unless the attack says otherwise."""
    if rules.takes == "everything":
        return "vitality"
    if jutsu:
        return "vitality" if rules.takes_every_jutsu else "hp"
    return "vitality" if rules.takes == "crushing" and damage_type == "crushing" else "hp"


def loss_from(injury: int, pool: str, rules: VitalityPool, vitality_lost: int = 0) -> Loss:
    """`vitality_lost` is what earlier blows took."""
    if pool == "hp":
        return Loss(hp=injury)
    remainder = vitality_lost % rules.per_hit_point if rules.keeps_remainder else 0
    return Loss(hp=(remainder + injury) // rules.per_hit_point, vitality=injury)
