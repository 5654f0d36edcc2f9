"""A character, as it stands outside the timeline."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Generic, Literal

from app.rules.state.generics import SheetT


@dataclass(frozen=True)
class Character(Generic[SheetT]):
    id: str
    name: str
    kind: Literal["pc", "npc"]
    sheet: SheetT
    retired: bool = False
