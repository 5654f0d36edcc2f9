"""What a game offers around its fights: calculators, a sample, advancement, and the effect of a house rule."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, Literal

from typing_extensions import TypeVar

from app.rules.inputs import Input, Sheet
from app.rules.text import Label, Text

# It may hold `Text` and `Term` values, which the API renders.
Answer = Mapping[str, object]
GivenT = TypeVar("GivenT", bound=Input, default=Any)


@dataclass(frozen=True)
class Calculator(Generic[GivenT]):
    """One rule under the default settings."""

    model: type[GivenT]
    run: Callable[[GivenT], Answer]


@dataclass(frozen=True)
class SampleCharacter:
    id: str
    name: str
    kind: Literal["pc", "npc"]
    sheet: Mapping[str, Any]


@dataclass(frozen=True)
class Sample:
    name: str
    characters: tuple[SampleCharacter, ...]
    # The commands of an earlier game night, as the API takes them.
    story: tuple[Mapping[str, Any], ...]
    story_notes: str
    # The fields of a `begin` command for each prepared fight.
    encounters: tuple[Mapping[str, Any], ...]


@dataclass(frozen=True)
class Purchase:
    key: str
    label: Text
    cost: float
    # The sheet's fields afterwards.
    changes: Mapping[str, Any] = field(default_factory=dict)
    # A higher price that the GM may charge instead, and why.
    dearer: tuple[Text, float] | None = None


@dataclass(frozen=True)
class ImportedSheet:
    """An imported character as this game's sheet."""

    sheet: Sheet
    # What each meter has lost, for a character who arrives wounded or tired.
    lost: Mapping[str, int] = field(default_factory=dict)
    assumed: tuple[Text, ...] = ()
    left_out: tuple[Text, ...] = ()


@dataclass(frozen=True)
class Series:
    label: Label
    values: tuple[float, ...]


@dataclass(frozen=True)
class Chart:
    """Chances from 0 to 1."""

    title: Label
    axis: Label
    steps: tuple[int, ...]
    series: tuple[Series, ...]


@dataclass(frozen=True)
class RuleCharts:
    charts: tuple[Chart, ...] = ()
    notes: tuple[Text, ...] = ()
