"""The chance that an attack lands, so that its styles can be compared. The defender is taken not to retreat."""

from collections.abc import Iterable
from dataclasses import dataclass

from app.rules.receipts import total
from app.rulesets.gurps.attack.blow import Defend, Defense
from app.rulesets.gurps.attack.plan import Plan, may_miss_by_1
from app.rulesets.gurps.edition import edition_of
from app.rulesets.gurps.rolls.success import chance_to_land, critical_odds, known_total, odds
from app.rulesets.gurps4.combatant import Combatant, rules_of
from app.rulesets.gurps4.defense.options import defenses, parry_penalty


@dataclass(frozen=True)
class Guarded:
    """The scores that a blow must get past: two under a Double Defense, none for the helpless."""

    first: tuple[int, ...]
    # Once the best of them has stopped a blow.
    then: tuple[int, ...]
    # By how much the blow may miss and still hit the torso.
    slack: int = 0


def _used(target: Combatant, defense: Defense) -> list[int]:
    """Its score for another use, if it has one."""
    score = known_total(target, defense.terms)
    if defense.id == "parry":
        arm = target.sheet.weapons[defense.weapon]
        return [score - total(parry_penalty(target, arm)) + total(parry_penalty(target, arm, more=1))]
    return [] if defense.id == "block" and target.situation.blocks + 1 >= rules_of(target).defenses.blocks else [score]


def guarded(plain: Plan[Combatant]) -> Guarded | None:
    """None for a viewer who may not know the target's numbers."""
    target, blow = plain.blows[0]
    if not target.play.viewer.sees(target.numbers_audience):
        return None
    usable = [each for each in defenses(target, blow, Defend()) if each.stops_freely]
    usable.sort(key=lambda each: -known_total(target, each.terms))
    scores, tries = [known_total(target, each.terms) for each in usable], 1 + (target.situation.guard == "double")
    later = sorted([*_used(target, usable[0]), *scores[1:]], reverse=True) if usable else []
    return Guarded(
        tuple(scores[:tries]), tuple(later[:tries]), int(may_miss_by_1(edition_of(plain.attacker), blow.location))
    )


def lands(skill: int, scores: Iterable[int], deceptive: int = 0, slack: int = 0) -> float:
    hits = chance_to_land(skill + slack, None)
    critical = min(hits, critical_odds(skill))
    unstopped = hits - critical
    for score in scores:
        unstopped *= 1 - odds(score - deceptive)
    return critical + unstopped


def lands_once_in_two(skill: int, guard: Guarded, deceptive: int = 0) -> float:
    """A first blow that is stopped wears the defense for the second."""
    hits, first = chance_to_land(skill + guard.slack, None), lands(skill, guard.first, deceptive, guard.slack)
    return first + (1 - hits) * first + (hits - first) * lands(skill, guard.then, deceptive, guard.slack)
