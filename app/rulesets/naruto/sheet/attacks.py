"""A row among a sheet's attacks."""

from typing import Annotated, Literal

from app.rulesets.gurps.sheet import model
from app.rulesets.gurps.sheet.damage import Formula
from app.rulesets.gurps.sheet.model import FOLDED, Level

DamageType = Literal["crushing", "cutting", "impaling", "burning"]
Pool = Literal["hp", "vitality"]
Projectile = Literal["large", "kunai", "knife", "shuriken", "arrow", "needle", "bolt"]


class Attack(model.Attack):
    damage: Formula = "1d"
    type: DamageType = "crushing"
    pool: Annotated[Pool | None, FOLDED] = None
    snap_shot: Annotated[Level, FOLDED] = 0
    projectile: Annotated[Projectile | None, FOLDED] = None
    volley: Annotated[bool, FOLDED] = False
