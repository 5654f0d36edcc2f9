"""P2, P3 and P7: which dice someone rolls, what they must show, and what the roll costs."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from app.rules.commands import Rolled
from app.rules.dice import Dice, chance
from app.rules.inputs import Words
from app.rules.receipts import Receipt, Term, Verdict, total
from app.rules.text import Label, Text, fold, text
from app.rulesets.punch import pool
from app.rulesets.punch.settings import NEVER, Assets, Color, Difficulty, Thresholds
from app.rulesets.punch.state import (
    PunchActor,
    PunchPlay,
    at_fatal_rank,
    is_contractor,
    is_dead,
    rank_of,
    track_of,
)
from app.rulesets.punch.tracks import own_dice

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


@dataclass(frozen=True, slots=True)
class Attempt:
    """A roll about to be made: what its button shows is what its command rolls."""

    hand: Hand
    receipt: Receipt
    refusal: Text | None


def dice_on_offer(play: PunchPlay, actor: PunchActor, defending: bool = False) -> tuple[Die, ...]:
    in_last_stand = actor.situation.free_actions > 0 and not defending
    free: tuple[Die, ...] = ("last_stand",) if in_last_stand else ()
    if not is_contractor(actor) or not play.state.fight:
        return free
    if in_last_stand and at_fatal_rank(actor):
        return free
    return (*free, *pool.colors_on_offer(play))


def pick_up(play: PunchPlay, actor: PunchActor, command: DieRoll, defending: bool = False) -> Hand:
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


def threshold_term(rules: Thresholds, difficulty: Difficulty, color: Color) -> Term:
    needed = rules.needed(difficulty, color)
    key = "punch.term.never" if needed >= NEVER else "punch.term.threshold"
    label = text(key, difficulty=text(f"punch.option.{difficulty}"), die=text(f"punch.die.{color}"))
    return Term(label, needed, "P3")


def succeeds(terms: tuple[Term, ...], rolled: int) -> bool:
    """The first term is the threshold. One that no die reaches stays out of reach, whatever is added."""
    return terms[0].value < NEVER and rolled >= total(terms)


def odds_of_success(dice: Dice, terms: tuple[Term, ...]) -> float:
    return _odds_to_reach(dice, total(terms)) if terms[0].value < NEVER else 0.0


@cache
def _odds_to_reach(dice: Dice, needed: int) -> float:
    return float(chance(dice, lambda rolled: rolled >= needed))


def attempt(
    actor: PunchActor, hand: Hand, label: Label, threshold: Term, bonuses: Iterable[Term], refusal: Text | None = None
) -> Attempt:
    """A bonus to the die lowers the number that it must reach."""
    lowered = (
        replace(term, label=text("punch.term.on_die", name=term.label, value=term.value), value=-term.value)
        for term in bonuses
    )
    terms = (replace(threshold, label=_with_bonus_die(threshold.label, hand)), *lowered)
    receipt = Receipt(label, terms, actor.owners, hand.dice, "over", odds_of_success(hand.dice, terms))
    if is_dead(actor):
        refusal = text("punch.refusal.dead", name=actor.who)
    return Attempt(hand, receipt, refusal or hand.refusal)


def _with_bonus_die(label: Label, hand: Hand) -> Label:
    if hand.asset:
        return text("punch.receipt.asset", what=label, asset=hand.asset)
    if hand.die == "last_stand":
        return text("punch.receipt.last_stand", what=label)
    if hand.dice.keep_best:
        return text("punch.receipt.best_of", what=label, count=hand.dice.count)
    return label


def action_threshold(play: PunchPlay, actor: PunchActor, hand: Hand, difficulty: Difficulty) -> Term:
    term = threshold_term(play.settings.thresholds, difficulty, hand.column)
    return term if is_contractor(actor) else replace(term, rule="P7")


def throw(play: PunchPlay, actor: PunchActor, planned: Attempt, command: Rolled) -> Receipt:
    """Roll, and take the dice from the Pool. The caller logs the result."""
    play.require(planned.refusal)
    hand = planned.hand
    roll = play.roll(hand.dice, command)
    if hand.pool_color:
        pool.draw(play, actor, hand.pool_color, hand.cost)
    if command.outcome:
        return replace(planned.receipt, roll=roll, verdict=command.outcome, forced=True)
    verdict: Verdict = "success" if succeeds(planned.receipt.terms, roll.total) else "failure"
    return replace(planned.receipt, roll=roll, verdict=verdict)


def complicate_if_red_fails(play: PunchPlay, hand: Hand, receipt: Receipt) -> None:
    points = play.settings.pool.complications
    if hand.die == "red" and not receipt.succeeded and points > 0:
        pool.change_complications(play, points, text("punch.log.red_die_fails"))
