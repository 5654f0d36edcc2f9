"""N2. Whoever has more actions acts first."""

from typing import Annotated, Literal

from app.rules.inputs import Input
from app.rulesets.naruto.house.numbers import RULING


class Initiative(Input):
    ties: Annotated[Literal["move", "speed", "die"], RULING] = "move"


def rank(actions: int, move: int, basic_speed: float, rules: Initiative) -> tuple[float, ...]:
    """Higher acts first. A die settles what this leaves tied."""
    if rules.ties == "move":
        return actions, move, basic_speed
    if rules.ties == "speed":
        return actions, 0, basic_speed
    return actions, 0, 0
