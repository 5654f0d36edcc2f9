"""What is wrong with an input, as messages that belong to fields."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any

from app.rules.refusal import Refusal
from app.rules.text import Text, text

MOST_PROBLEMS = 10

_BY_ERROR = {
    "missing": "missing",
    "extra_forbidden": "unknown_field",
    "greater_than_equal": "at_least",
    "less_than_equal": "at_most",
    "greater_than": "above",
    "less_than": "below",
    "string_too_short": "text_too_short",
    "string_too_long": "text_too_long",
    "string_pattern_mismatch": "characters",
    "string_unicode": "characters",
    "too_short": "too_short",
    "too_long": "too_long",
    "json_invalid": "json",
    "finite_number": "number",
}
_BY_TYPE = {
    "int": "integer",
    "float": "number",
    "bool": "boolean",
    "string": "text",
    "tuple": "list",
    "list": "list",
    "dict": "object",
    "model": "object",
    "date": "date",
}


@dataclass(frozen=True)
class Problem:
    reason: Text
    field: str = ""


class Problems(Exception):
    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(islice(problems, MOST_PROBLEMS))


def problem_of(error: Mapping[str, Any], within: Iterable[str | int] = ()) -> Problem:
    """From one of pydantic's errors."""
    kind, details, place = error["type"], error.get("ctx", {}), [*within, *error["loc"]]
    if isinstance(refusal := details.get("error"), Refusal):
        return Problem(refusal.reason, ".".join(map(str, [*place, refusal.field] if refusal.field else place)))
    if kind in ("literal_error", "enum"):
        reason = text("invalid.choice", choices=details["expected"].replace(" or ", ", ").replace("'", ""))
    elif kind == "string_too_short" and details["min_length"] == 1:
        reason = text("invalid.missing")
    else:
        key = _BY_ERROR.get(kind) or _BY_TYPE.get(kind.partition("_")[0], "unreadable")
        reason = text(
            f"invalid.{key}", **{name: value for name, value in details.items() if isinstance(value, int | float)}
        )
    return Problem(reason, ".".join(map(str, place)))


def real_errors(errors: Iterable[Mapping[str, Any]]) -> list[Mapping[str, Any]]:
    """A list whose one item is wrong is not also too short."""
    errors = list(errors)
    parents = {tuple(error["loc"][:depth]) for error in errors for depth in range(len(error["loc"]))}
    return [error for error in errors if error["type"] != "too_short" or tuple(error["loc"]) not in parents]
