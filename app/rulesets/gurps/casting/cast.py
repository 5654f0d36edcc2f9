"""A casting: the roll, the cost that its verdict leaves, then the effect."""

from collections.abc import Callable
from dataclasses import dataclass

from app.rules.commands.model import Rolled
from app.rules.lines import Line
from app.rules.receipts import Receipt, Term, Verdict, nonzero, total
from app.rules.text import Text, text
from app.rulesets.gurps.casting.caster import Caster, CasterT, Magic
from app.rulesets.gurps.injury.statuses import fate
from app.rulesets.gurps.rolls.checks import settle
from app.rulesets.gurps.rolls.success import rolled, success_roll, too_hard
from app.rulesets.gurps.rolls.traits import roll_modifiers

COST_OF_A_FAILURE = 1


@dataclass(frozen=True)
class Cost:
    terms: tuple[Term, ...]
    # What even a critical success pays, and how a receipt names the rule that says so.
    least: int
    rule: str
    # How much of it the caster would pay in hit points.
    hp_offered: int

    @property
    def full(self) -> int:
        return total(self.terms)

    def due(self, verdict: Verdict | None) -> int:
        """A success and a critical failure cost it all."""
        if verdict == "critical_success":
            return min(self.full, self.least)
        if verdict == "failure":
            return min(self.full, COST_OF_A_FAILURE)
        return self.full


@dataclass(frozen=True)
class Casting:
    """A spell before its roll. The preview shows it and the command rolls it."""

    name: str
    receipt: Receipt
    cost: Cost
    refusal: Text | None


def _paid_in_hp(magic: Magic[CasterT], caster: Caster, hit_points: int) -> tuple[Term, ...]:
    """They come off the roll, and off the energy to pay."""
    return nonzero(Term(text(f"{magic.catalog}.choice.hp_paid"), -hit_points, caster.sheet.book))


def plan_casting(
    magic: Magic[CasterT],
    caster: CasterT,
    name: str,
    cost: Cost,
    *,
    skill: tuple[Term, ...],
    added: tuple[Term, ...],
    objection: Text | None,
) -> Casting:
    """The game gives the skill with its own modifiers, and any reason of its own against the spell."""
    in_hp = min(cost.hp_offered, cost.full)
    terms = (*skill, *_paid_in_hp(magic, caster, in_hp), *roll_modifiers(caster, "spell"), *added)
    receipt = success_roll(name, terms, caster.owners)
    too_dear = magic.too_dear(cost.full) if cost.full - in_hp > magic.energy(caster) else None
    return Casting(name, receipt, cost, too_dear or objection or too_hard(receipt))


def _pay_energy(magic: Magic[CasterT], caster: CasterT, casting: Casting, receipt: Receipt, in_hp: int) -> None:
    cost, before = casting.cost, fate(caster)
    why_less = text(f"{magic.catalog}.term.{'critical_cast' if receipt.succeeded else 'failed_cast'}")
    spared = nonzero(Term(why_less, cost.due(receipt.verdict) - cost.full, cost.rule))
    terms = (*cost.terms, *spared, *_paid_in_hp(magic, caster, in_hp))
    bill = Receipt(text(f"{magic.catalog}.meter.{magic.meter}"), terms, caster.owners)
    magic.spend(caster, bill.total)
    magic.say("pays", caster, casting.name, bill, caster.owners)
    settle(caster, before)


def roll_casting(
    magic: Magic[CasterT],
    caster: CasterT,
    casting: Casting,
    command: Rolled,
    *,
    spend_action: Callable[[], None],
    take_effect: Callable[[Line], None],
) -> None:
    """The effect is given the roll's line. Hit points go last, so a spell works even if its price fells the caster."""
    play = caster.play
    receipt = rolled(play, casting.receipt, command)
    line = magic.say("casts" if receipt.succeeded else "cast_fails", caster, casting.name, receipt)
    in_hp = min(casting.cost.hp_offered, casting.cost.due(receipt.verdict))
    _pay_energy(magic, caster, casting, receipt, in_hp)
    spend_action()
    if receipt.succeeded:
        take_effect(line)
    if in_hp:
        play.ruleset.harm(play, caster, "hp", in_hp)
