"""A step repeats most of the one before it. What was checked there is not checked again."""

from typing import Any

# The lists and mappings of a state and a board whose items stand each on its own. Any other is always checked.
_COLLECTIONS = ("rows", "bench", "bodies", "bodies_before", "fighters")


def without_repeats(body: dict[str, Any], checked: dict[str, Any]) -> dict[str, Any]:
    left = dict(body)
    for name in _COLLECTIONS:
        items, known = body.get(name), checked.get(name)
        if isinstance(items, list) and isinstance(known, list):
            left[name] = [item for place, item in enumerate(items) if known[place : place + 1] != [item]]
        elif isinstance(items, dict) and isinstance(known, dict):
            left[name] = {key: item for key, item in items.items() if key not in known or known[key] != item}
    if isinstance(body.get("fight"), dict) and isinstance(checked.get("fight"), dict):
        left["fight"] = without_repeats(body["fight"], checked["fight"])
    return left
