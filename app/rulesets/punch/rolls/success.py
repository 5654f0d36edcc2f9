"""P3: what the dice must show, and rolling them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache

from app.rules.commands.model import Rolled
from app.rules.dice import Dice, chance
from app.rules.receipts import Receipt, Term, Verdict, total
from app.rules.text import Label, Text, text
from app.rulesets.punch.combatant import PunchActor, PunchPlay, is_contractor, is_dead
from app.rulesets.punch.rolls import pool
from app.rulesets.punch.rolls.hand import Hand
from app.rulesets.punch.settings import NEVER, Color, Difficulty, Thresholds


@dataclass(frozen=True, slots=True)
class PlannedRoll:
    """A roll about to be made: what its button shows is what its command rolls."""

    hand: Hand
    receipt: Receipt
    refusal: Text | None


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


def plan_roll(
    actor: PunchActor, hand: Hand, label: Label, threshold: Term, bonuses: Iterable[Term], refusal: Text | None = None
) -> PlannedRoll:
    """A bonus to the die lowers the number that it must reach."""
    lowered = (
        replace(term, label=text("punch.term.on_die", name=term.label, value=term.value), value=-term.value)
        for term in bonuses
    )
    terms = (replace(threshold, label=_with_bonus_die(threshold.label, hand)), *lowered)
    receipt = Receipt(label, terms, actor.owners, hand.dice, "over", odds_of_success(hand.dice, terms))
    if is_dead(actor):
        refusal = text("punch.refusal.dead", name=actor.who)
    return PlannedRoll(hand, receipt, refusal or hand.refusal)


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


def make_roll(play: PunchPlay, actor: PunchActor, planned: PlannedRoll, command: Rolled) -> Receipt:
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
