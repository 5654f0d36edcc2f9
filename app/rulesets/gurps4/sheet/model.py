"""A 4th-edition sheet: hit points from ST, fatigue from HT, and what an attack has besides."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from app.rules.inputs import Name, Shown
from app.rules.receipts import Term, total
from app.rulesets.gurps.rolls.success import odds
from app.rulesets.gurps.sheet import model
from app.rulesets.gurps.sheet.damage import Basis, Damage
from app.rulesets.gurps.sheet.model import FOLDED, GurpsSheet, Levels
from app.rulesets.gurps.sheet.weapons import Weapon
from app.rulesets.gurps4.attack import locations
from app.rulesets.gurps4.sheet import strength, weapons
from app.rulesets.gurps4.sheet.roles import ADVANTAGES, ROLES, SKILLS


class Advantage(model.Advantage):
    name: Annotated[Name, Shown(suggestions=tuple(f"gurps4.advantage.{role}" for role in ADVANTAGES))]


class Attack(model.Attack):
    armor_divisor: Annotated[float, Field(ge=0.1, le=1000), FOLDED] = 1
    parry_kind: Annotated[Literal["plain", "unbalanced", "fencing", "none"], FOLDED] = "plain"
    # Typed with either sign.
    bulk: Annotated[int, Field(ge=-20, le=20), FOLDED] = 0
    # Left empty, it follows from the attack's name, skill and type.
    firearm: Annotated[bool | None, FOLDED] = None


class FourthSheet(GurpsSheet):
    roles: ClassVar[Mapping[str, str]] = ROLES

    skills: Annotated[Levels, Shown(suggestions=tuple(f"gurps4.skill.{role}" for role in SKILLS))] = {}
    advantages: Annotated[tuple[Advantage, ...], Field(max_length=300)] = ()
    attacks: Annotated[tuple[Attack, ...], Field(max_length=100)] = ()

    @property
    def max_hp(self) -> int:
        return self.overrides.hp or self.st

    @property
    def max_fp(self) -> int:
        return self.overrides.fatigue or self.ht

    @property
    def injury_scale(self) -> int:
        return self.max_hp

    @property
    def per(self) -> int:
        return self.iq if self.overrides.per is None else self.overrides.per

    @property
    def will(self) -> int:
        return self.iq if self.overrides.will is None else self.overrides.will

    def strength_damage(self, basis: Basis) -> Damage:
        return strength.basic_damage(self.st, basis)

    @cached_property
    def weapons(self) -> Mapping[str, Weapon]:
        return weapons.arms(self)

    @cached_property
    def best_weapon(self) -> Weapon:
        """The most harmful on average. A kick risks a fall and a spell costs fatigue, so they come last."""

        def harm(weapon: Weapon) -> float:
            dice = self.dice_of(weapon.damage).plus(total(weapon.to_damage))
            wounding = locations.multiplier(locations.LOCATIONS["torso"], weapon.type)
            return (
                odds(total((weapon.skill, *weapon.to_hit)))
                * max(1, dice.count * dice.times * 3.5 + dice.adds)
                * wounding
            )

        return max(
            self.weapons.values(), key=lambda weapon: (not weapon.is_kick and weapon.kind != "spell", harm(weapon))
        )

    @cached_property
    def bare_parry(self) -> tuple[Term, ...]:
        return weapons.bare_parry(self)
