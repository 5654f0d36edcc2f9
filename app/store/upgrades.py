"""Bringing a stored document up to today's format.

An upgrade is a function from plain JSON to plain JSON. It imports no model, since models keep changing.
"""

import json
from collections.abc import Callable, Iterator
from typing import Any

from app.rules.refusal import Refusal
from app.rules.text import text


def _with_shared_names(state: Any) -> None:
    """A jutsu that goes on is an active spell, a step of a turn is an action, and a sneak attack is a contest."""
    for body in _bodies(state):
        if "kept" in body["situation"]:
            body["situation"]["active_spells"] = body["situation"].pop("kept")
        if "steps" in body["situation"]:
            body["situation"]["actions_taken"] = body["situation"].pop("steps")
    for prompt in state.get("prompts", ()):
        if prompt["kind"] == "notice":
            stalk = prompt["data"]
            stalk["margin"], stalk["strike"] = stalk.pop("stealth_margin"), stalk.pop("opening")


def _bodies(state: Any) -> Iterator[Any]:
    yield from state.get("bodies", {}).values()
    yield from (state.get("fight") or {}).get("bodies_before", {}).values()


def _without_wound_ids(body: Any) -> None:
    """The log's events tell which wound did what."""
    if body["situation"].pop("felled_by", ""):
        body["situation"]["fallen"] = True
    for name in ("jolts", "stunned_by", "knocked_out_by"):
        body["situation"].pop(name, None)
    for name in ("killed_by", "unrolled"):
        body["condition"].pop(name, None)


def _one_check(check: Any) -> None:
    """Death rolls that several wounds call for are one count."""
    earlier = check.pop("earlier", ())
    if check["reason"] == "death":
        check["times"] = sum(share.get("times", 1) for share in (*earlier, check))
    if check.pop("wound", "") or check["reason"] == "death":
        check["by_wound"] = True
    if meter := {"consciousness": "hp", "exhaustion": "fp"}.get(check["reason"]):
        check["while_empty"] = meter


def _to_format_2(kind: str, document: Any) -> Any:
    """A body's `stance` is its `situation`, where the last attack and casting are objects, and not JSON text."""
    if kind == "line":
        document["events"] = None
    if kind == "board" and "waits" in document:
        document["prompts"] = document.pop("waits")
    if kind.endswith(".state"):
        for body in _bodies(document):
            situation = body["situation"] = body.pop("stance")
            for name in situation.keys() & {"last_attack", "last_cast"}:
                situation[name] = json.loads(situation[name] or "null")
            _without_wound_ids(body)
        for prompt in document.get("prompts", ()):
            prompt["data"] = prompt.get("data") or None
            if prompt["kind"] == "check":
                _one_check(prompt["data"])
        _with_shared_names(document)
    return document


# Each takes the document's kind and body. The first goes from format 1 to 2, and so on.
UPGRADES: tuple[Callable[[str, Any], Any], ...] = (_to_format_2,)


def current_format() -> int:
    return len(UPGRADES) + 1


def upgraded(kind: str, stored_format: int, body: Any) -> Any:
    if stored_format > current_format():
        raise Refusal(text("refusal.newer_format", found=stored_format, known=current_format()))
    for upgrade in UPGRADES[stored_format - 1 :]:
        try:
            body = upgrade(kind, body)
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            # An imported file may hold anything.
            raise Refusal(text("invalid.unreadable")) from error
    return body
