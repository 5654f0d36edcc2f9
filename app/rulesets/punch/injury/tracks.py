"""P6 and P7: the three wound tracks, and what each rank is called and does."""

from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, Field

from app.rules.inputs import Input, Shown, Words
from app.rules.refusal import Refusal
from app.rules.text import Label, text

Tier = Literal["contractor", "veteran", "mook"]
MAX_RANK = 12
RankNumber = Annotated[int, Field(ge=0, le=MAX_RANK)]
FatalRank = Annotated[int, Field(ge=1, le=MAX_RANK), Shown(origin="book")]
DiceCount = Annotated[int, Field(ge=1, le=5)]

USUAL_NAMES: dict[Tier, dict[int, str]] = {
    "contractor": {0: "unhurt", 4: "wounded"},
    "veteran": {0: "unhurt", 1: "bruised", 2: "exhausted", 3: "wounded", 4: "badly_wounded"},
    "mook": {0: "unhurt", 1: "exhausted", 2: "badly_wounded"},
}


class Rank(Input):
    rank: RankNumber = 0
    # Empty for the usual name, in each reader's language.
    name: Words = ""
    initiative_modifier: Annotated[int, Field(ge=-20, le=20)] = 0


class ContractorRank(Rank):
    mortgaged: Annotated[int, Field(ge=0, le=20)] = 0
    note: Words = ""


class OpponentRank(Rank):
    dice: DiceCount | None = None
    note: Annotated[Words, Shown(folded=True)] = ""


def _one_row_a_rank(rows: tuple[Rank, ...]) -> tuple[Rank, ...]:
    numbers = [row.rank for row in rows]
    if twice := [number for number in numbers if numbers.count(number) > 1]:
        raise Refusal(text("punch.refusal.rank_twice", rank=twice[0]))
    return rows


RankT = TypeVar("RankT", bound=Rank)
Ranks = Annotated[tuple[RankT, ...], Field(max_length=MAX_RANK + 1), AfterValidator(_one_row_a_rank)]


class ContractorTrack(Input):
    fatal: FatalRank = 7
    ranks: Ranks[ContractorRank] = tuple(ContractorRank(rank=rank) for rank in range(1, 7))

    def at(self, rank: int) -> ContractorRank:
        return next((row for row in self.ranks if row.rank == rank), _NO_CONTRACTOR_EFFECT)


class MookTrack(Input):
    fatal: FatalRank = 3
    dice: DiceCount = 1
    ranks: Ranks[OpponentRank] = (
        OpponentRank(rank=1, initiative_modifier=-1),
        OpponentRank(rank=2, initiative_modifier=-2),
    )

    def at(self, rank: int) -> OpponentRank:
        return next((row for row in self.ranks if row.rank == rank), _NO_OPPONENT_EFFECT)


class VeteranTrack(MookTrack):
    fatal: FatalRank = 5
    dice: DiceCount = 2
    ranks: Ranks[OpponentRank] = (
        OpponentRank(rank=1),
        OpponentRank(rank=2, initiative_modifier=-1),
        OpponentRank(rank=3, initiative_modifier=-2),
        OpponentRank(rank=4, initiative_modifier=-2, dice=1),
    )


Track = ContractorTrack | MookTrack
_NO_CONTRACTOR_EFFECT = ContractorRank()
_NO_OPPONENT_EFFECT = OpponentRank()


def is_fatal(track: Track, rank: int) -> bool:
    return rank >= track.fatal


def rank_after(track: Track, rank: int, damage: int) -> int:
    return max(0, min(rank + damage, track.fatal))


def own_dice(track: Track, rank: int) -> int:
    """How many dice are rolled without an asset. Only the current rank counts."""
    if isinstance(track, ContractorTrack):
        return 1
    return track.at(rank).dice or track.dice


def rank_name(tier: Tier, track: Track, rank: int) -> Label:
    if own_name := track.at(rank).name:
        return own_name
    if is_fatal(track, rank):
        return text("punch.rank.dead")
    if rank in USUAL_NAMES[tier]:
        return text(f"punch.rank.{USUAL_NAMES[tier][rank]}")
    return text("punch.rank.numbered", rank=rank)
