"""What a change of house rules does to the chance to land a blow on an equal, in each style."""

from collections.abc import Callable, Sequence

from app.rules.extras import Chart, RuleCharts, Series
from app.rules.receipts import total
from app.rules.state.character import Character
from app.rules.text import text
from app.rulesets.gurps4.attack.odds import DefenseScores, lands, lands_once_in_two
from app.rulesets.gurps4.attack.styles import deepest_deception, rapid_strike
from app.rulesets.gurps4.defense.parries import repetition
from app.rulesets.gurps4.settings import Settings
from app.rulesets.gurps4.sheet.model import FourthSheet
from app.rulesets.gurps4.sheet.weapons import defense_score

SKILLS = tuple(range(10, 27))


def _parry(skill: int, rules: Settings) -> int:
    return defense_score(skill) + rules.defenses.retreat


def _deceptive(skill: int, rules: Settings) -> float:
    levels, cost = range(deepest_deception(skill, rules.strikes) + 1), rules.strikes.deceptive_cost
    return max(lands(skill - level * cost, [_parry(skill, rules)], level) for level in levels)


def _rapid(skill: int, rules: Settings) -> float:
    parry = _parry(skill, rules)
    worn = parry + total(repetition(1, fencing=False, mastered=False, rules=rules.defenses))
    return lands_once_in_two(skill + total(rapid_strike(False, rules.strikes)), DefenseScores((parry,), (worn,)))


def _chart(style: str, chance: Callable[[int, Settings], float], before: Settings, after: Settings) -> Chart:
    series = tuple(
        Series(text(f"gurps4.impact.{when}"), tuple(chance(skill, rules) for skill in SKILLS))
        for when, rules in (("before", before), ("after", after))
    )
    return Chart(text(f"gurps4.impact.{style}"), text("gurps.field.skill"), SKILLS, series)


def rule_charts(before: Settings, after: Settings, characters: Sequence[Character[FourthSheet]]) -> RuleCharts:
    return RuleCharts((_chart("deceptive", _deceptive, before, after), _chart("rapid", _rapid, before, after)))
