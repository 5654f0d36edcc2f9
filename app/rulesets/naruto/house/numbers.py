"""The kinds of number that a house rule's settings hold."""

from typing import Annotated

from pydantic import Field

from app.rules.inputs import Shown

# A setting is the author's own, unless it is marked as our ruling or the book's.
RULING = Shown(origin="ruling")
FROM_THE_BOOK = Shown(origin="book")

Level = Annotated[int, Field(ge=1, le=60)]
Interval = Annotated[int, Field(ge=1, le=30)]
Bonus = Annotated[int, Field(ge=0, le=30)]
Penalty = Annotated[int, Field(ge=-30, le=0)]
Percent = Annotated[int, Field(ge=0, le=1000)]
Minutes = Annotated[int, Field(ge=1, le=10_000)]
