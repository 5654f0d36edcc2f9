"""N1 and N2: how many actions a ninja has, and who acts first."""

from app.rules.groups import tie_break
from app.rules.receipts import total
from app.rulesets.naruto.ninja import Ninja, NinjaPlay, move, rules_of
from app.rulesets.naruto.settings import Chambara, Initiative
from app.rulesets.naruto.sheet.model import NinjaSheet


def actions_per_turn(level: int, rules: Chambara) -> int:
    """One action, a second at the threshold, and one more for each further step."""
    if level < rules.threshold:
        return 1
    return 2 + (level - rules.threshold) // rules.step


def counted_level(karate: int, breath_control: int, jutsu_master: bool) -> int:
    return max(karate, breath_control) if jutsu_master else karate


def sheet_actions(sheet: NinjaSheet, rules: Chambara) -> int:
    level = counted_level(sheet.level("karate"), sheet.level("breath_control"), sheet.has("jutsu_master"))
    return sheet.overrides.actions or actions_per_turn(level, rules)


def full_actions(ninja: Ninja) -> int:
    return sheet_actions(ninja.sheet, rules_of(ninja).chambara)


def rank(actions: int, move: int, basic_speed: float, rules: Initiative) -> tuple[float, ...]:
    """Higher acts first. A die settles what this leaves tied."""
    return (actions, move if rules.ties == "move" else 0, basic_speed if rules.ties != "die" else 0)


def initiative(play: NinjaPlay, ninja: Ninja) -> tuple[float, ...]:
    known = rank(full_actions(ninja), total(move(ninja)), ninja.sheet.basic_speed, play.settings.initiative)
    return (*known, tie_break(ninja))
