"""What a change of house rules does: to the chance to land a blow, and to the campaign's characters."""

from collections.abc import Callable, Iterator, Sequence

from app.rules.extras import Chart, RuleCharts, Series
from app.rules.receipts import Term, total
from app.rules.state.character import Character
from app.rules.text import Text, text
from app.rulesets.gurps.rolls.success import chance_to_land
from app.rulesets.naruto.attack.rule_of_21 import apply_rule, ineligible
from app.rulesets.naruto.house import n11_total_defense
from app.rulesets.naruto.house.n01_actions import actions_per_turn
from app.rulesets.naruto.house.n05_rule_of_21 import Training
from app.rulesets.naruto.ninja import max_chakra, max_vitality
from app.rulesets.naruto.settings import Settings
from app.rulesets.naruto.sheet.model import NinjaSheet
from app.rulesets.naruto.sheet.weapons import BOOK, trained_parry
from app.rulesets.naruto.turn.order import sheet_actions

SKILLS = tuple(range(12, 37))


def best_chance(karate: int, defense: int, rules: Settings, after: int = 0) -> float:
    """A punch, plain or by the Rule of 21, whichever lands more often."""
    plain = chance_to_land(karate + after, defense)
    if ineligible("unarmed", karate, Training(karate), rules.rule_of_21):
        return plain
    terms, penalties = apply_rule(Term("", karate, BOOK), (), (), (), rules.rule_of_21)
    return max(plain, chance_to_land(total(terms) + after, defense + total(penalties)))


def _against_an_equal(karate: int, rules: Settings) -> float:
    return best_chance(karate, trained_parry(karate), rules)


def _in_a_turn(karate: int, rules: Settings) -> float:
    return 1 - (1 - _against_an_equal(karate, rules)) ** actions_per_turn(karate, rules.chambara)


def _against_total_defense(karate: int, rules: Settings) -> float:
    return best_chance(
        karate, trained_parry(karate) + n11_total_defense.bonus(("all_bonus",), karate, rules.total_defense), rules
    )


def _against_the_stunned(karate: int, rules: Settings) -> float:
    return best_chance(karate, trained_parry(karate) + rules.stun.defense, rules)


def _against_a_retreat(karate: int, rules: Settings) -> float:
    return best_chance(karate, trained_parry(karate) + rules.book.retreat, rules)


def _against_the_surprised(karate: int, rules: Settings) -> float:
    sneak = rules.sneak_attack
    return best_chance(karate, trained_parry(karate) + sneak.late_defense, rules, after=sneak.melee)


_CURVES: dict[str, Callable[[int, Settings], float]] = {
    "equal": _against_an_equal,
    "turn": _in_a_turn,
    "total_defense": _against_total_defense,
    "stunned": _against_the_stunned,
    "retreat": _against_a_retreat,
    "surprised": _against_the_surprised,
}
MAX_CHARTS = 3


def _chart(name: str, before: Settings, after: Settings) -> Chart:
    series = tuple(
        Series(text(f"naruto.impact.{when}"), tuple(_CURVES[name](skill, rules) for skill in SKILLS))
        for when, rules in (("before", before), ("after", after))
    )
    return Chart(text(f"naruto.impact.chart.{name}"), text("naruto.impact.axis"), SKILLS, series)


def _notes(character: Character[NinjaSheet], before: Settings, after: Settings) -> Iterator[Text]:
    sheet = character.sheet
    had, has = sheet_actions(sheet, before.chambara), sheet_actions(sheet, after.chambara)
    if had != has:
        key = "naruto.impact.gains" if has > had else "naruto.impact.loses"
        yield text(key, name=character.name, count=abs(has - had), before=had, after=has)
    for meter, size in (("vitality", max_vitality), ("chakra", max_chakra)):
        if size(sheet, before) != size(sheet, after):
            label = text(f"naruto.meter.{meter}")
            yield text(
                "naruto.impact.pool",
                name=character.name,
                meter=label,
                before=size(sheet, before),
                after=size(sheet, after),
            )


def rule_charts(before: Settings, after: Settings, characters: Sequence[Character[NinjaSheet]]) -> RuleCharts:
    """The chart for a single blow always, and those others that the change moves."""
    first, *others = (_chart(name, before, after) for name in _CURVES)
    moved = [chart for chart in others if chart.series[0].values != chart.series[1].values]
    notes = (note for character in characters if not character.retired for note in _notes(character, before, after))
    return RuleCharts((first, *moved)[:MAX_CHARTS], tuple(notes))
