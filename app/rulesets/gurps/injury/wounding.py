"""From damage to injury, term by term, and hit points lost and regained."""

from dataclasses import replace
from fractions import Fraction

from app.rules.lines import Line
from app.rules.receipts import Receipt, Term, nonzero, total
from app.rules.text import Label, Text, text
from app.rulesets.gurps.attack.blow import Hit
from app.rulesets.gurps.attack.locations import location_label
from app.rulesets.gurps.combatant import GurpsActor, hit_points
from app.rulesets.gurps.rolls.checks import owed
from app.rulesets.gurps.sheet.damage import DamageType

IGNORES_DR = Term(text("gurps.choice.ignores_dr"), 0, "GM")


def wounding_terms(
    book: str, damage: int, resistance: tuple[Term, ...], kind: DamageType, location: str, multiplier: Fraction | int
) -> tuple[Term, ...]:
    """The roll, less DR, multiplied. `resistance` is given as positive terms."""
    stopped = nonzero(*(replace(term, value=-term.value) for term in resistance))
    terms = (Term(text("gurps.term.damage"), damage, book), *stopped)
    through = max(0, total(terms))
    named = {"type": text(f"gurps.option.{kind}"), "location": location_label(location)}
    return terms + nonzero(
        Term(text("gurps.term.at_least", least=0), through - total(terms), book),
        Term(text("gurps.term.wounding", **named, times=float(multiplier)), int(through * multiplier) - through, book),
    )


def limited(book: str, terms: tuple[Term, ...], limit: int | None) -> tuple[Term, ...]:
    excess = 0 if limit is None else max(0, total(terms) - limit)
    return terms + nonzero(Term(text("gurps.term.excess"), -excess, book))


def lost_label(meter: Label) -> Text:
    return text("gurps.lost", meter=meter)


def report_harm(victim: GurpsActor, meter: Text, terms: tuple[Term, ...], hit: Hit | None) -> Line:
    """Said right after the meters move. The sentence holds no number: the receipt and the changes do."""
    shown = (*terms, IGNORES_DR) if hit and hit.ignores_dr else terms
    receipt = Receipt(lost_label(meter), shown, victim.numbers_audience)
    if hit is None:
        return victim.play.say("gurps.log.harmed", target=victim, receipt=receipt, mark="harm")
    key = "gurps.log.wounded" if total(terms) else "gurps.log.unharmed"
    place = location_label(hit.blow.location)
    return victim.play.say(key, hit.attacker, victim, receipt=receipt, mark="harm", location=place)


def shift_hit_points(actor: GurpsActor, delta: int) -> None:
    """Whoever is healed past a line is rid of what that line brought."""
    before, condition = hit_points(actor), actor.condition
    actor.condition = replace(actor.condition, injury=max(0, condition.injury - delta))
    after, dying = hit_points(actor), -actor.sheet.injury_scale
    if before <= dying < after:
        actor.condition = replace(actor.condition, dead=False, killed_by=(), unrolled=())
        actor.play.close(*owed(actor, "death"))
    if before <= 0 < after:
        actor.condition = replace(actor.condition, unconscious=False)
        actor.play.close(*owed(actor, "consciousness"))
    if before < after == actor.sheet.max_hp:
        actor.condition = replace(actor.condition, unconscious=False, crippled=(), treated=False)
        actor.situation = replace(actor.situation, stunned=False, shock=0, fresh_shock=0, jolts=())
        actor.play.close(*owed(actor))
