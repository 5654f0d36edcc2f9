"""P5: the campaign's list of weapons, and how a name on a sheet finds its numbers there."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, model_validator

from app.rules.inputs import Input, Name, Shown, Words
from app.rules.refusal import Refusal
from app.rules.text import Label, singular, text
from app.rulesets.punch.sheet.names import WEAPON_NAMES, Model, bare_name, names_of

SUGGESTED = tuple(f"punch.option.{model}" for model in WEAPON_NAMES)
Sd = Annotated[int, Field(ge=1, le=7)]
Damage = Annotated[int, Field(ge=0, le=12)]


@dataclass(frozen=True, slots=True)
class Weapon:
    # What a command calls it.
    key: str
    label: Label
    sd: int
    damage: int
    area: bool = False
    # Its numbers are the defaults, which the GM has not changed.
    assumed: bool = False
    # The list lacks it, and its sheet leaves a number empty.
    unlisted: bool = False


class CarriedWeapon(Input):
    """A number left empty is that of the weapon of this name in the campaign's list."""

    name: Annotated[Name, Shown(suggestions=SUGGESTED)]
    sd: Sd | None = None
    damage: Damage | None = None
    area: Annotated[bool, Shown(folded=True)] = False


class ListedWeapon(Input):
    # A model gives a weapon with no name of its own a name in each reader's language.
    model: Model = "other"
    name: Words = ""
    sd: Sd = 4
    damage: Damage = 1
    area: bool = False

    @model_validator(mode="after")
    def _is_named(self) -> Self:
        if self.model == "other" and not self.name:
            raise Refusal(text("punch.refusal.unnamed_weapon"), "name")
        return self

    @property
    def key(self) -> str:
        return self.name or self.model


USUAL_WEAPONS = (
    ListedWeapon(model="pistol", sd=4, damage=2),
    ListedWeapon(model="submachine_gun", sd=5, damage=2),
    ListedWeapon(model="rifle", sd=5, damage=3),
    ListedWeapon(model="shotgun", sd=4, damage=3),
    ListedWeapon(model="sniper_rifle", sd=6, damage=4),
    ListedWeapon(model="grenade", sd=5, damage=3, area=True),
    ListedWeapon(model="knife", sd=4, damage=1),
    ListedWeapon(model="unarmed", sd=3, damage=1),
)


class Armory(Input):
    weapons: Annotated[tuple[ListedWeapon, ...], Field(min_length=1, max_length=60)] = USUAL_WEAPONS
    unlisted_sd: Sd = 4
    unlisted_damage: Damage = 1

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        if len({bare_name(row.key) for row in self.weapons}) < len(self.weapons):
            raise Refusal(text("invalid.duplicate"), "weapons")
        return self

    @cached_property
    def listed(self) -> tuple[Weapon, ...]:
        return tuple(
            Weapon(
                row.key,
                row.name or text(f"punch.option.{row.model}"),
                row.sd,
                row.damage,
                row.area,
                assumed=row in USUAL_WEAPONS,
            )
            for row in self.weapons
        )

    @cached_property
    def _by_name(self) -> dict[str, Weapon]:
        """A renamed weapon still answers to its model, so that no sheet loses its numbers."""
        pairs = list(zip(self.weapons, self.listed, strict=True))
        renamed = [(row, weapon) for row, weapon in pairs if row.name]
        not_renamed = [(row, weapon) for row, weapon in pairs if not row.name]
        # Where two weapons answer to one name, the later one gets it.
        by_name: dict[str, Weapon] = {}
        for row, weapon in (*renamed, *not_renamed):
            if row.model != "other":
                by_name |= dict.fromkeys(names_of(row.model), weapon)
        for row, weapon in renamed:
            by_name[bare_name(row.name)] = weapon
        return by_name

    def named(self, name: str) -> Weapon | None:
        """The very name, or else its singular or plural."""
        wanted = bare_name(name)
        alike = (weapon for key, weapon in self._by_name.items() if singular(key) == singular(wanted))
        return self._by_name.get(wanted) or next(alike, None)

    def carried(self, row: CarriedWeapon) -> Weapon:
        listed = self.named(row.name)
        incomplete = row.sd is None or row.damage is None
        usual = listed or Weapon("", "", self.unlisted_sd, self.unlisted_damage, assumed=True)
        return Weapon(
            row.name,
            row.name,
            usual.sd if row.sd is None else row.sd,
            usual.damage if row.damage is None else row.damage,
            row.area or usual.area,
            assumed=usual.assumed and incomplete,
            unlisted=listed is None and incomplete,
        )
