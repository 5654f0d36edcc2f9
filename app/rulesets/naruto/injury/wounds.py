"""N13 and N14, and the 3rd edition beneath them: what a blow costs, and what follows from that."""

from dataclasses import dataclass, replace

from app.rules.lines import Line
from app.rules.receipts import Term, nonzero, total
from app.rules.text import text
from app.rulesets.gurps.attack.blow import Hit
from app.rulesets.gurps.attack.locations import Location
from app.rulesets.gurps.combatant import hit_points
from app.rulesets.gurps.injury import statuses
from app.rulesets.gurps.injury.shock import add_shock
from app.rulesets.gurps.injury.wounding import limited, report_harm, wounding_terms
from app.rulesets.gurps.rolls.checks import Check, ask_after_wound, injury_check, settle
from app.rulesets.naruto.attack import locations
from app.rulesets.naruto.jutsu.clones import dismiss
from app.rulesets.naruto.ninja import Ninja, NinjaPlay, max_vitality, resistance, rules_of
from app.rulesets.naruto.settings import Stun, VitalityPool
from app.rulesets.naruto.sheet.weapons import BOOK

KNOCKBACK_EVERY = 8


@dataclass(frozen=True)
class Loss:
    hp: int
    vitality: int = 0


def loss_from(amount: int, pool: str, rules: VitalityPool, vitality_lost: int = 0) -> Loss:
    """Every so many points of Vitality are also a hit point."""
    if pool == "hp":
        return Loss(amount)
    carried = vitality_lost % rules.per_hit_point if rules.keeps_remainder else 0
    return Loss((carried + amount) // rules.per_hit_point, amount)


def stuns(loss: Loss, ht: int, rules: Stun) -> bool:
    return loss.hp * rules.ht_divisor > ht or loss.vitality > ht * rules.ht_multiple


def death_lines_crossed(before: int, after: int, ht: int, every: int) -> int:
    """The first line is at -HT."""

    def passed(hp: int) -> int:
        return max(0, (-ht - hp) // every + 1)

    return passed(after) - passed(before)


def _ht(ninja: Ninja) -> Term:
    return Term(text("gurps.trait.ht"), ninja.sheet.ht, BOOK)


def _with_effects(ninja: Ninja, check: Check) -> Check:
    return replace(check, terms=(*check.terms, *ninja.modifiers("rolls")))


def _lose(ninja: Ninja, loss: Loss) -> None:
    condition, rules = ninja.condition, rules_of(ninja)
    ninja.condition = replace(
        ninja.condition,
        injury=condition.injury + loss.hp,
        vitality_lost=min(max_vitality(ninja.sheet, rules), condition.vitality_lost + loss.vitality),
        treated=condition.treated and not loss.hp,
    )
    add_shock(ninja, max(loss.hp, loss.vitality * rules.stun.vitality_shocks))


def death_rolls(ninja: Ninja, before: int, after: int) -> list[Check]:
    times = death_lines_crossed(before, after, ninja.sheet.ht, rules_of(ninja).book.death_roll_every)
    return [_with_effects(ninja, injury_check("death", (_ht(ninja),), "death", times=times))] if times else []


def _aftermath(
    ninja: Ninja, loss: Loss, before: statuses.Fate, checks: list[Check], line: Line, in_exchange: bool
) -> None:
    """The rolls that any wound calls for. The death roll comes first, since the dead owe no other."""
    rules, ht = rules_of(ninja), ninja.sheet.ht
    if ninja.situation.maker and rules.casting.clones_vanish and (loss.hp or loss.vitality):
        dismiss(ninja)
        return
    if loss.hp * 2 > ht and ninja.situation.posture != "lying":
        checks = [*checks, injury_check("knockdown", (_ht(ninja),), "fall")]
    deadly = death_rolls(ninja, hit_points(ninja) + loss.hp, hit_points(ninja))
    ask_after_wound(ninja, line, loss.hp, [*deadly, *(_with_effects(ninja, check) for check in checks)], in_exchange)
    settle(ninja, before)


def harm(play: NinjaPlay, ninja: Ninja, meter: str, amount: int) -> None:
    before = statuses.fate(ninja)
    loss = loss_from(amount, meter, play.settings.vitality_pool, ninja.condition.vitality_lost)
    _lose(ninja, loss)
    line = report_harm(ninja, text(f"naruto.meter.{meter}"), (Term(text("gurps.term.damage"), amount, "GM"),), None)
    if stuns(loss, ninja.sheet.ht, play.settings.stun) and not ninja.sheet.has("high_pain_threshold"):
        statuses.stun(ninja)
    _aftermath(ninja, loss, before, [], line, in_exchange=False)


def wound(ninja: Ninja, hit: Hit) -> None:
    blow, ht, before = hit.blow, ninja.sheet.ht, statuses.fate(ninja)
    place, kind = locations.LOCATIONS[blow.location], blow.weapon.type
    skull = nonzero(Term(text("naruto.term.skull"), locations.SKULL_DR * (place.id == "brain"), BOOK))
    armor = (*resistance(ninja, place.part), *skull)
    terms = wounding_terms(
        BOOK, hit.damage, () if hit.ignores_dr else armor, kind, place.id, locations.multiplier(place, kind)
    )
    whole = loss_from(total(terms), blow.pool, rules_of(ninja).vitality_pool, ninja.condition.vitality_lost)
    cap = locations.cap(place, kind, ht)
    loss = whole if cap is None else replace(whole, hp=min(whole.hp, cap))
    _lose(ninja, loss)
    line = report_harm(
        ninja, text(f"naruto.meter.{blow.pool}"), limited(BOOK, terms, cap if blow.pool == "hp" else None), hit
    )
    _strike_home(ninja, hit, place, whole, loss)
    touched = hit.damage > 0 and (hit.ignores_dr or hit.damage >= total(armor))
    check = locations.location_check(place, kind, loss.hp, total(terms) > 0, _ht(ninja)) if touched else None
    _aftermath(ninja, loss, before, [*filter(None, [check]), *_knockback(ninja, hit)], line, in_exchange=True)


def _strike_home(ninja: Ninja, hit: Hit, place: Location, whole: Loss, loss: Loss) -> None:
    """What is certain: crippling, a knockout, a stun. A location's thresholds count hit points alone."""
    ht, brain = ninja.sheet.ht, locations.reaches_brain(place, hit.blow.weapon.type)
    crippled = locations.cripples(place, whole.hp, ht) and place.limb not in ninja.condition.crippled
    if crippled:
        statuses.cripple(ninja, place.limb)
    if brain and loss.hp * 2 > ht:
        statuses.knock_out(ninja)
    delicate = (brain or place.id == "throat") and loss.hp * 3 > ht
    shrugs = ninja.sheet.has("high_pain_threshold") and not (locations.is_head(place) or hit.blow.critical)
    if (crippled or delicate or stuns(loss, ht, rules_of(ninja).stun)) and not shrugs:
        statuses.stun(ninja)


def _knockback(ninja: Ninja, hit: Hit) -> list[Check]:
    hexes = hit.damage // KNOCKBACK_EVERY if hit.blow.weapon.type in ("crushing", "cutting") else 0
    if not hexes or ninja.situation.posture == "lying":
        return []
    ninja.play.say("gurps.log.knocked_back", ninja, count=hexes)
    return [injury_check("balance", (Term(text("gurps.trait.dx"), ninja.sheet.dx, BOOK),), "fall")]


def to_stay_conscious(ninja: Ninja) -> Check:
    will = nonzero(Term(text("gurps.trait.will"), ninja.sheet.willpower, BOOK))
    return _with_effects(ninja, injury_check("consciousness", (_ht(ninja), *will), "knockout"))


def to_recover(ninja: Ninja) -> Check:
    return _with_effects(ninja, injury_check("recovery", (_ht(ninja),)))
