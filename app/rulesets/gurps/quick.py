"""What the quick NPC of any edition starts with."""

from collections.abc import Callable
from typing import Annotated, Any

from app.rules.inputs import Input, Shown
from app.rulesets.gurps.sheet import ATTRIBUTES, Attribute, GurpsSheet

SCORES, WEAPON = Shown(section="attributes"), Shown(section="weapon")


class QuickAttributes(Input):
    st: Annotated[Attribute, SCORES] = 10
    dx: Annotated[Attribute, SCORES] = 10
    iq: Annotated[Attribute, SCORES] = 10
    ht: Annotated[Attribute, SCORES] = 10

    @property
    def attributes(self) -> dict[str, Any]:
        return self.model_dump(include=set(ATTRIBUTES))


def naming_its_skill(key: str) -> Callable[[GurpsSheet, Callable[[str], str]], GurpsSheet]:
    """A quick sheet has at most one skill, which takes this message as its name."""

    def in_language(sheet: GurpsSheet, translate: Callable[[str], str]) -> GurpsSheet:
        skills = {translate(key): level for level in sheet.skills.values()}
        return sheet.model_validate(sheet.model_dump() | {"skills": skills})

    return in_language
