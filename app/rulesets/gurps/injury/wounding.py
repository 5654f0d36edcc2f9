"""From damage to injury, term by term, and hit points lost and regained."""

from dataclasses import dataclass, replace
from fractions import Fraction

from app.rules.harm.events import Event
from app.rules.receipts import Term, nonzero, total
from app.rules.text import text
from app.rulesets.gurps.attack.blow import Hit
from app.rulesets.gurps.attack.locations import location_label
from app.rulesets.gurps.combatant import GurpsActor, hit_points
from app.rulesets.gurps.edition import edition_of
from app.rulesets.gurps.injury.statuses import StatusSet
from app.rulesets.gurps.rolls.checks import owed
from app.rulesets.gurps.sheet.damage import DamageType


def _past_armor(book: str, damage: Term, resistance: tuple[Term, ...]) -> tuple[Term, ...]:
    """`resistance` is given as positive terms."""
    terms = (damage, *nonzero(*(replace(term, value=-term.value) for term in resistance)))
    return terms + nonzero(Term(text("gurps.term.at_least", least=0), max(0, -total(terms)), book))


def typed_terms(victim: GurpsActor, hit: Hit, armor: tuple[Term, ...]) -> tuple[Term, ...]:
    """A typed number meets armor only once it is moved to someone else."""
    damage = Term(text("gurps.term.damage"), hit.damage, "GM")
    return _past_armor(edition_of(victim).book, damage, () if hit.typed_for == victim.id else armor)


def wounding_terms(
    book: str, damage: int, resistance: tuple[Term, ...], kind: DamageType, location: str, multiplier: Fraction | int
) -> tuple[Term, ...]:
    """The roll, less DR, multiplied."""
    terms = _past_armor(book, Term(text("gurps.term.damage"), damage, book), resistance)
    through = total(terms)
    named = {"type": text(f"gurps.option.{kind}"), "location": location_label(location)}
    return terms + nonzero(
        Term(text("gurps.term.wounding", **named, times=float(multiplier)), int(through * multiplier) - through, book)
    )


def limited(book: str, terms: tuple[Term, ...], limit: int | None) -> tuple[Term, ...]:
    excess = 0 if limit is None else max(0, total(terms) - limit)
    return terms + nonzero(Term(text("gurps.term.excess"), -excess, book))


def shift_hit_points(actor: GurpsActor, delta: int) -> None:
    """Whoever is healed past a line is rid of what that line brought."""
    before = hit_points(actor)
    actor.condition = replace(actor.condition, injury=max(0, actor.condition.injury - delta))
    after, dying = hit_points(actor), -actor.sheet.injury_scale
    if before <= dying < after:
        actor.condition = replace(actor.condition, dead=False)
        actor.play.close(*owed(actor, "death"))
    if before <= 0 < after:
        come_round(actor)
        actor.play.close(*owed(actor, "consciousness"))
    if before < after == actor.sheet.max_hp:
        _for_good(actor, Mended())


def come_round(actor: GurpsActor) -> None:
    if actor.condition.unconscious:
        _for_good(actor, StatusSet("unconscious", on=False))


def _for_good(actor: GurpsActor, event: Event[GurpsActor]) -> None:
    """Filed apart from the healing, so that it stands even if a correction leaves that healing no line to cross."""
    actor.file(event)
    event.apply(actor)


@dataclass(frozen=True)
class Mended(Event[GurpsActor]):
    """Back at full hit points."""

    kind = "gurps:mended"

    def apply(self, actor: GurpsActor) -> None:
        actor.condition = replace(actor.condition, unconscious=False, crippled=(), treated=False)
        actor.situation = replace(actor.situation, stunned=False, shock=0, fresh_shock=0)
        actor.play.close(*owed(actor))
