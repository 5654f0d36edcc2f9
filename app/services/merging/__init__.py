"""Two people edit one thing. A form sends back what it was opened with, so a save applies only what was changed."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from app.rules.inputs import Input
from app.rules.refusal import Refusal
from app.rules.ruleset import Ruleset
from app.rules.text import text
from app.services.merging.clashes import Clash, Clashes, Spot
from app.services.merging.three_way import Merge

ModelT = TypeVar("ModelT", bound=BaseModel)


class Editing(Input):
    """What an editor's form holds beside its fields."""

    # The result of `as_opened`. Without it, a save replaces everything.
    opened: str = ""
    # The answer to each clash that has been shown.
    keep: dict[str, str] = {}


REPLACING = Editing()


def as_opened(values: BaseModel) -> str:
    return values.model_dump_json(exclude_defaults=True)


def merged(ruleset: Ruleset, editing: Editing, mine: ModelT, saved: ModelT, names: Mapping[str, str] = {}) -> ModelT:
    """What is saved, with my changes. Call it under the campaign's lock. `names` puts words to ids in a clash."""
    result, clashes = attempt(ruleset, editing, mine, saved, names=names)
    require_answers(clashes)
    return result


def attempt(
    ruleset: Ruleset, editing: Editing, mine: ModelT, saved: ModelT, title: str = "", names: Mapping[str, str] = {}
) -> tuple[ModelT, list[Clash]]:
    """For a form that holds several things, each under its `title`, and shows all their clashes together."""
    if not editing.opened:
        return mine, []
    try:
        opened = type(mine).model_validate_json(editing.opened)
    except ValidationError:
        raise Refusal(text("refusal.bad_request")) from None
    merge = Merge(editing.keep, names)
    values = merge.value(Spot(ruleset, (title,) if title else (), title), opened, mine, saved)
    try:
        return type(mine).model_validate(values), merge.clashes
    except (ValidationError, Refusal):
        if all(each.answer for each in merge.clashes):
            raise
        # The answers may yet make the two versions fit together.
        return mine, merge.clashes


def require_answers(clashes: Sequence[Clash]) -> None:
    if not all(clash.answer for clash in clashes):
        raise Clashes(clashes)
