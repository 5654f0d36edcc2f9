"""What the quick NPC of any edition starts with."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal, TypeVar

from app.rules.inputs import Input, Shown
from app.rulesets.gurps.sheet.model import ATTRIBUTES, Attribute, GurpsSheet

SCORES, WEAPON = Shown(section="attributes"), Shown(section="weapon")
# A weapon of which only the damage is given.
UNNAMED = "Weapon"
WeaponKind = Literal["weapon", "thrown", "ranged"]

SheetT = TypeVar("SheetT", bound=GurpsSheet)


class QuickAttributes(Input):
    st: Annotated[Attribute, SCORES] = 10
    dx: Annotated[Attribute, SCORES] = 10
    iq: Annotated[Attribute, SCORES] = 10
    ht: Annotated[Attribute, SCORES] = 10

    @property
    def attributes(self) -> dict[str, Any]:
        return self.model_dump(include=set(ATTRIBUTES))


def translating(keys: Mapping[str, str]) -> Callable[[SheetT, Callable[[str], str]], SheetT]:
    """Given the message for each name that a quick sheet makes up."""

    def in_language(sheet: SheetT, translate: Callable[[str], str]) -> SheetT:
        names = {name: translate(key) for name, key in {**keys, UNNAMED: "gurps.field.weapon"}.items()}
        skills = {names[name]: level for name, level in sheet.skills.items()}
        attacks = [each.model_dump() | {"name": names.get(each.name, each.name)} for each in sheet.attacks]
        return sheet.model_validate(sheet.model_dump() | {"skills": skills, "attacks": attacks})

    return in_language
