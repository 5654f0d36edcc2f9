"""From format 1 to format 2."""

import json
from collections.abc import Mapping
from typing import Any

# The log's events tell which wound did what.
_WOUND_IDS = ("felled_by", "jolts", "stunned_by", "knocked_out_by", "killed_by", "unrolled")


def upgrade(kind: str, document: Any) -> Any:
    if kind == "line":
        # Not an empty list: it tells a correction to read this step's events from its states.
        return document | {"events": None}
    if kind == "board":
        return _renamed(document, {"waits": "prompts"})
    return _state(document) if kind.endswith(".state") else document


def _renamed(holder: Any, names: Mapping[str, str]) -> dict[str, Any]:
    return {names.get(name, name): value for name, value in holder.items() if name not in _WOUND_IDS}


def _state(old: Any) -> Any:
    state = old | {"bodies": _bodies(old.get("bodies", {})), "prompts": list(map(_prompt, old.get("prompts", ())))}
    if fight := old.get("fight"):
        state["fight"] = fight | {"bodies_before": _bodies(fight["bodies_before"])}
    return state


def _bodies(bodies: Any) -> Any:
    return {key: _body(body) for key, body in bodies.items()}


def _body(old: Any) -> Any:
    situation = _renamed(old["stance"], {"kept": "active_spells", "steps": "actions_taken"})
    for name in situation.keys() & {"last_attack", "last_cast"}:
        situation[name] = json.loads(situation[name] or "null")
    if old["stance"].get("felled_by"):
        situation["fallen"] = True
    body = _renamed(old, {"stance": "situation"})
    return body | {"situation": situation, "condition": _renamed(old["condition"], {})}


def _prompt(old: Any) -> Any:
    data = old.get("data") or None
    if old["kind"] == "check":
        data = _check(data)
    elif old["kind"] == "notice":
        data = _renamed(data, {"stealth_margin": "margin", "opening": "strike"})
    return old | {"data": data}


def _check(old: Any) -> Any:
    """Death rolls that several wounds call for are one count."""
    check = {name: value for name, value in old.items() if name not in ("earlier", "wound")}
    if old["reason"] == "death":
        check["times"] = sum(share.get("times", 1) for share in (*old.get("earlier", ()), old))
    if old.get("wound") or old["reason"] == "death":
        check["by_wound"] = True
    if meter := {"consciousness": "hp", "exhaustion": "fp"}.get(old["reason"]):
        check["while_empty"] = meter
    return check
