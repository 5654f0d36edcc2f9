"""A row among a sheet's attacks."""

from typing import Annotated, Literal

from pydantic import Field

from app.rulesets.gurps.sheet import model
from app.rulesets.gurps.sheet.model import FOLDED


class Attack(model.Attack):
    armor_divisor: Annotated[float, Field(ge=0.1, le=1000), FOLDED] = 1
    parry_kind: Annotated[Literal["plain", "unbalanced", "fencing", "none"], FOLDED] = "plain"
    # Typed with either sign.
    bulk: Annotated[int, Field(ge=-20, le=20), FOLDED] = 0
    # Left empty, it follows from the attack's name, skill and type.
    firearm: Annotated[bool | None, FOLDED] = None
