"""What is chosen for an attack."""

from typing import Annotated

from pydantic import Field

from app.rulesets.gurps.attack.choices import AttackCommand

MAX_DECEPTION = 20


class Attack(AttackCommand):
    moving: bool = False
    # How much a Deceptive Attack takes from the defense.
    deceptive: Annotated[int, Field(ge=0, le=MAX_DECEPTION)] = 0
    # The first blow of a Rapid Strike. The next attack is its second.
    rapid: bool = False
