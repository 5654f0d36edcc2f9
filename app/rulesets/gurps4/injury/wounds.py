"""What a blow costs, and what follows: shock, crippling, knockdown, knockback and death rolls."""

from dataclasses import replace

from app.rules.lines import Line
from app.rules.receipts import Term, nonzero, total
from app.rules.text import text
from app.rulesets.gurps.attack.blow import Hit
from app.rulesets.gurps.attack.locations import Location
from app.rulesets.gurps.combatant import hit_points
from app.rulesets.gurps.injury import statuses
from app.rulesets.gurps.injury.shock import add_shock
from app.rulesets.gurps.injury.wounding import limited, report_harm
from app.rulesets.gurps.rolls.checks import Check, ask_after_wound, settle
from app.rulesets.gurps4.attack import locations
from app.rulesets.gurps4.combatant import Combatant, FourthPlay, fatigue_points, rules_of
from app.rulesets.gurps4.injury import arithmetic, rolls
from app.rulesets.gurps4.sheet.weapons import BOOK, is_tight_beam

TORSO = locations.LOCATIONS["torso"]


def armor_on(actor: Combatant, part: str) -> tuple[Term, ...]:
    return nonzero(Term(text("gurps.field.dr"), actor.sheet.armor.dr_on(part), BOOK)) + actor.modifiers("dr")


def _lose_hp(actor: Combatant, amount: int) -> int:
    condition = actor.condition
    actor.condition = replace(
        actor.condition, injury=condition.injury + amount, treated=condition.treated and not amount
    )
    add_shock(actor, arithmetic.shock(amount, actor.sheet.max_hp))
    worst = -rules_of(actor).wounds.worst_shock * (2 if actor.sheet.has("low_pain_threshold") else 1)
    actor.situation = replace(
        actor.situation, shock=min(actor.situation.shock, worst), fresh_shock=min(actor.situation.fresh_shock, worst)
    )
    return amount


def _lose_fp(actor: Combatant, amount: int) -> int:
    """Each point past 0 costs a hit point too. Gives the hit points lost."""
    left, full = fatigue_points(actor), actor.sheet.max_fp
    actor.condition = replace(actor.condition, fatigue=min(2 * full, full - left + amount))
    return _lose_hp(actor, max(0, amount - max(0, left)))


def _knockdown(actor: Combatant, place: Location, lost: int, crippled: bool = False) -> list[Check]:
    hp = actor.sheet.max_hp
    major = crippled or arithmetic.is_major(lost, hp)
    if major:
        actor.play.say("gurps4.log.major_wound", actor, audience=actor.numbers_audience)
    terms = arithmetic.knockdown_terms(place, lost, hp, major, rules_of(actor).wounds)
    return [] if terms is None else [rolls.knockdown(actor, terms)]


def death_rolls(actor: Combatant, before: int, after: int) -> list[Check]:
    times = arithmetic.death_rolls(before, after, actor.sheet.max_hp)
    return [rolls.death(actor, times)] if times else []


def _aftermath(
    actor: Combatant,
    lost: int,
    before: statuses.Fate,
    checks: list[Check],
    line: Line | None,
    in_exchange: bool = False,
) -> None:
    """The death roll comes first, since the dead owe no other."""
    left = hit_points(actor)
    ask_after_wound(actor, line, lost, [*death_rolls(actor, left + lost, left), *checks], in_exchange)
    settle(actor, before)


def harm(play: FourthPlay, actor: Combatant, meter: str, amount: int) -> None:
    before = statuses.fate(actor)
    lost = _lose_fp(actor, amount) if meter == "fp" else _lose_hp(actor, amount)
    line = report_harm(actor, text(f"gurps4.meter.{meter}"), (Term(text("gurps.term.damage"), amount, "GM"),), None)
    _aftermath(actor, lost, before, _knockdown(actor, TORSO, lost) if meter == "hp" else [], line)


def tire(actor: Combatant, amount: int) -> None:
    """Fatigue from one's own effort."""
    before = statuses.fate(actor)
    lost = _lose_fp(actor, amount)
    actor.play.say("gurps4.log.tires", actor, audience=actor.numbers_audience, count=amount)
    _aftermath(actor, lost, before, [], None)


def wound(actor: Combatant, hit: Hit) -> None:
    weapon, place, before = hit.blow.weapon, locations.LOCATIONS[hit.blow.location], statuses.fate(actor)
    dr = arithmetic.resistance(armor_on(actor, place.part), place, weapon.armor_divisor, rules_of(actor).wounds)
    terms = arithmetic.injury_terms(hit.damage, () if hit.ignores_dr else dr, weapon.type, place, is_tight_beam(weapon))
    if weapon.type == "fatigue":
        lost = _lose_fp(actor, total(terms))
        line = report_harm(actor, text("gurps4.meter.fp"), terms, hit)
        _aftermath(actor, lost, before, [], line, in_exchange=True)
        return
    terms = limited(BOOK, terms, locations.cap(place, actor.sheet.max_hp))
    lost = _lose_hp(actor, total(terms))
    line = report_harm(actor, text("gurps4.meter.hp"), terms, hit)
    crippled = _cripples(actor, place, lost)
    checks = [*_knockdown(actor, place, lost, crippled), *_knockback(actor, hit, lost > 0)]
    _aftermath(actor, lost, before, checks, line, in_exchange=True)


def _cripples(actor: Combatant, place: Location, lost: int) -> bool:
    if not locations.cripples(place, lost, actor.sheet.max_hp) or place.limb in actor.condition.crippled:
        return False
    statuses.cripple(actor, place.limb)
    return True


def _knockback(actor: Combatant, hit: Hit, penetrated: bool) -> list[Check]:
    yards = arithmetic.knockback(hit.damage, hit.blow.weapon.type, penetrated, actor.sheet.st)
    if not yards or not rules_of(actor).wounds.knockback or actor.situation.posture == "lying":
        return []
    actor.play.say("gurps.log.knocked_back", actor, count=yards)
    return [rolls.balance(actor, yards)]
