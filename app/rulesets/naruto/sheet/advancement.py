"""N15: what raising an attribute costs."""

from collections.abc import Callable

from app.rules.extras import Purchase
from app.rules.text import text
from app.rulesets.gurps.sheet.model import ATTRIBUTES, MAX_ATTRIBUTE
from app.rulesets.naruto.ninja import base_move, max_chakra, max_vitality
from app.rulesets.naruto.settings import Raises, Settings
from app.rulesets.naruto.sheet.model import NinjaSheet

# The 3rd edition's cost table, as the price of each level over the one below, up to this level.
_STEP_UP_TO = {7: 10, 9: 5, 13: 10, 15: 15, 17: 20}
_STEP_ABOVE = 25


# The scores that come from attributes, by the override that can stand in for each.
_DERIVED: dict[str, Callable[[NinjaSheet, Settings], float]] = {
    "per": lambda sheet, _: sheet.iq,
    "will": lambda sheet, _: sheet.iq,
    "hp": lambda sheet, _: sheet.max_hp,
    "basic_speed": lambda sheet, _: sheet.basic_speed,
    "move": lambda sheet, _: base_move(sheet),
    "dodge": lambda sheet, _: base_move(sheet),
    "vitality": max_vitality,
    "fatigue": max_chakra,
}
_HIGHEST = {"hp": 9999, "vitality": 9999, "fatigue": 9999}


def book_price(level: int) -> int:
    return next((price for top, price in _STEP_UP_TO.items() if level <= top), _STEP_ABOVE)


def raise_cost(level: int, new_level: int, past_age_limit: bool, rules: Raises) -> float:
    """Each step is priced by the level that it reaches."""

    def percent(reached: int) -> int:
        band = 0 if reached <= rules.plain_up_to else rules.middle if reached <= rules.middle_up_to else rules.high
        return 100 + band + rules.past_age * past_age_limit

    return sum(book_price(reached) * percent(reached) for reached in range(level + 1, new_level + 1)) / 100


def raised(sheet: NinjaSheet, attribute: str, settings: Settings) -> dict[str, object]:
    """The fields that one more level changes. A score that was typed or imported gains what a derived one would."""
    level, overrides = {attribute: getattr(sheet, attribute) + 1}, sheet.overrides
    for name, derived in _DERIVED.items():
        if (typed := getattr(overrides, name)) is not None:
            before = sheet.model_copy(update={"overrides": sheet.overrides.model_copy(update={name: None})})
            after = sheet.model_copy(update=level | {"overrides": overrides.model_copy(update={name: None})})
            score = typed + derived(after, settings) - derived(before, settings)
            overrides = overrides.model_copy(update={name: min(score, _HIGHEST.get(name, MAX_ATTRIBUTE))})
    return level | ({} if overrides == sheet.overrides else {"overrides": overrides.model_dump()})


def purchases(settings: Settings, sheet: NinjaSheet) -> tuple[Purchase, ...]:
    return tuple(
        Purchase(
            name,
            text("naruto.purchase", attribute=text(f"gurps.trait.{name}"), level=level, new_level=level + 1),
            raise_cost(level, level + 1, False, settings.raises),
            raised(sheet, name, settings),
            (text("naruto.past_age"), raise_cost(level, level + 1, True, settings.raises)),
        )
        for name in ATTRIBUTES
        if (level := getattr(sheet, name)) < MAX_ATTRIBUTE
    )
