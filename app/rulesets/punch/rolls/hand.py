"""P2, P3 and P7: which dice someone rolls, and what they cost."""

from dataclasses import dataclass
from typing import Literal

from app.rules.commands.model import Rolled
from app.rules.dice import Dice
from app.rules.inputs import Words
from app.rules.text import Text, fold, text
from app.rulesets.punch.combatant import PunchActor, PunchPlay, at_fatal_rank, is_contractor, rank_of, track_of
from app.rulesets.punch.injury.tracks import own_dice
from app.rulesets.punch.rolls import pool
from app.rulesets.punch.settings import Assets, Color

Die = Literal["green", "red", "last_stand"]


class DieRoll(Rolled):
    # Left out: a die of the last stand if there is one, else green, else red.
    die: Die | None = None
    asset: Words = ""


@dataclass(frozen=True, slots=True)
class Hand:
    """The dice that someone picks up."""

    dice: Dice
    # None for dice that come from nowhere: an opponent's, or any between Battlegrounds.
    die: Die | None
    # Whose thresholds they are read against.
    column: Color
    asset: str = ""
    # How many dice leave the Pool.
    cost: int = 1
    refusal: Text | None = None

    @property
    def pool_color(self) -> Color | None:
        return None if self.die == "last_stand" else self.die


def dice_on_offer(play: PunchPlay, actor: PunchActor, defending: bool = False) -> tuple[Die, ...]:
    in_last_stand = actor.situation.free_actions > 0 and not defending
    free: tuple[Die, ...] = ("last_stand",) if in_last_stand else ()
    if not is_contractor(actor) or not play.state.fight:
        return free
    if in_last_stand and at_fatal_rank(actor):
        return free
    return (*free, *pool.colors_on_offer(play))


def pick_up_dice(play: PunchPlay, actor: PunchActor, command: DieRoll, defending: bool = False) -> Hand:
    settings = play.settings
    offered = dice_on_offer(play, actor, defending)
    die = command.die
    if die is None and offered:
        die = offered[0]
    if die == "last_stand":
        dice = Dice(1 + settings.last_stand.bonus_dice, keep_best=True)
        refusal = None if die in offered else text("punch.refusal.no_free_action")
        return Hand(dice, die, settings.last_stand.column, refusal=refusal)
    dice = with_asset(own_dice(track_of(actor), rank_of(actor)), bool(command.asset), settings.assets)
    refusal = _why_no_asset(play, actor, command.asset, defending)
    if not is_contractor(actor):
        return Hand(dice, die=None, column=settings.combat.opponents_column, asset=command.asset, refusal=refusal)
    if die is None or not play.state.fight:
        return Hand(dice, die=None, column=die or "green", asset=command.asset, refusal=refusal)
    cost = dice.count if settings.assets.from_pool else 1
    if at_fatal_rank(actor) and not defending:
        refusal = text("punch.refusal.only_free_actions")
    if refusal is None:
        refusal = pool.why_not_draw(play, die, cost)
    return Hand(dice, die=die, column=die, asset=command.asset, cost=cost, refusal=refusal)


def with_asset(count: int, asset: bool, rules: Assets) -> Dice:
    if not asset:
        return Dice(count, keep_best=count > 1)
    return Dice(count + rules.bonus_dice, keep_best=rules.better_counts)


def _why_no_asset(play: PunchPlay, actor: PunchActor, asset: str, defending: bool) -> Text | None:
    if not asset:
        return None
    if not is_contractor(actor):
        return text("punch.refusal.opponent_asset")
    if defending and not play.settings.combat.asset_defends:
        return text("punch.refusal.asset_in_defense")
    if actor.sheet.assets and fold(asset) not in map(fold, actor.sheet.assets):
        return text("punch.refusal.unknown_asset", asset=asset)
    return None
