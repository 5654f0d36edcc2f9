"""A field that two people have changed, worded so that the second can choose."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

from pydantic import BaseModel

from app.languages import field_key, option_key
from app.rules.refusal import Refusal
from app.rules.ruleset import Ruleset
from app.rules.text import Argument, Label, Text, text
from app.services.merging.rows import Pair
from app.services.people.tokens import digest

# A row that one version does not have.
ABSENT = object()


@dataclass(frozen=True)
class Spot:
    """Where a value is: the labels that lead to it, and an address that tells it from any other."""

    ruleset: Ruleset
    labels: tuple[Label, ...] = ()
    address: str = ""
    name: str = ""

    def field(self, name: str) -> "Spot":
        """One with no label only holds other fields."""
        key = field_key(self.ruleset, "field", self.name, name)
        return Spot(self.ruleset, (*self.labels, text(key)) if key else self.labels, f"{self.address}.{name}", name)

    def row(self, label: str, row_id: str) -> "Spot":
        return replace(self, labels=(*self.labels, label), address=f"{self.address}.{row_id}")

    def worded(self, value: object) -> Argument:
        if isinstance(value, bool):
            return text("yes" if value else "no")
        if isinstance(value, str) and (key := option_key(self.ruleset, self.name, value)):
            return text(key)
        if isinstance(value, date):
            return value.isoformat()
        return value if isinstance(value, str | int | float) and value != "" else "—"


@dataclass(frozen=True)
class Clash:
    labels: tuple[Label, ...]
    mine: tuple[Argument, ...]
    theirs: tuple[Argument, ...]
    # It holds their value, so an answer lapses if they save yet another.
    key: str
    # The answer that takes theirs. It holds my value, so what I type afterwards is never dropped unseen.
    giving_up: str
    answer: Literal["mine", "theirs", ""]


class Clashes(Refusal):
    def __init__(self, clashes: Sequence[Clash]) -> None:
        super().__init__(text("refusal.clashes", count=len(clashes)))
        self.clashes = clashes


def clash_at(spot: Spot, opened: object, mine: object, theirs: object, answers: Mapping[str, str]) -> Clash:
    key, giving_up = digest(repr((spot.address, theirs)))[:16], digest(repr(mine))[:16]
    given = answers.get(key)
    return Clash(
        spot.labels,
        tuple(_described(spot, opened, mine)),
        tuple(_described(spot, opened, theirs)),
        key,
        giving_up,
        "mine" if given == "mine" else "theirs" if given == giving_up else "",
    )


def _described(spot: Spot, opened: object, value: object) -> Iterator[Argument]:
    """A whole row clashes only with its removal, and is told by what has changed in it."""
    if value is ABSENT:
        yield text("page.clashes.removed")
    elif isinstance(value, BaseModel) and isinstance(opened, BaseModel):
        yield from differences(replace(spot, labels=()), opened, value)
    elif isinstance(value, Pair):
        yield f"{value.name} {value.value}"
    else:
        yield spot.worded(value)


def differences(spot: Spot, before: BaseModel, after: BaseModel) -> Iterator[Text]:
    """A sentence for each labelled field that has changed."""
    for name in type(after).model_fields:
        old, new, inner = getattr(before, name), getattr(after, name), spot.field(name)
        if old == new or inner.labels == spot.labels:
            continue
        label, *within = inner.labels
        for each in within:
            label = text("record.within", group=label, setting=each)
        if isinstance(old, BaseModel) and isinstance(new, BaseModel):
            yield from differences(inner, old, new)
        elif isinstance(new, tuple | dict | BaseModel) or isinstance(old, BaseModel):
            yield text("record.list_changed", setting=label)
        else:
            yield text("record.changed", setting=label, before=inner.worded(old), after=inner.worded(new))
