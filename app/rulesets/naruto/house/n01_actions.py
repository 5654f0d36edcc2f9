"""N1, Chambara. A master of Karate has several actions a turn, and as many parries."""

from typing import Annotated

from app.rules.inputs import Input
from app.rulesets.naruto.house.numbers import RULING, Bonus, Interval, Level


class Chambara(Input):
    threshold: Level = 21
    step: Interval = 3
    parries_follow_actions: Annotated[bool, RULING] = True
    parries: Annotated[Bonus, RULING] = 2
    blocks: Annotated[Bonus, RULING] = 1


def actions_per_turn(level: int, rules: Chambara) -> int:
    """One action, a second at the threshold, and one more for each further step."""
    if level < rules.threshold:
        return 1
    return 2 + (level - rules.threshold) // rules.step


def counted_level(karate: int, breath_control: int, jutsu_master: bool) -> int:
    return max(karate, breath_control) if jutsu_master else karate


def parries_per_turn(actions: int, rules: Chambara) -> int:
    return actions if rules.parries_follow_actions else rules.parries
