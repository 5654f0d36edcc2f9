"""From format 1 to format 2."""

import json
from typing import Any


def upgrade(kind: str, document: Any) -> Any:
    if kind == "line":
        # Not an empty list: it tells a correction to read this step's events from its states.
        document["events"] = None
    elif kind == "board":
        _rename(document, "waits", "prompts")
    elif kind.endswith(".state"):
        before_the_fight = (document.get("fight") or {}).get("bodies_before", {})
        for body in (*document.get("bodies", {}).values(), *before_the_fight.values()):
            _upgrade_body(body)
        for prompt in document.get("prompts", ()):
            _upgrade_prompt(prompt)
    return document


def _rename(holder: Any, old: str, new: str) -> None:
    if old in holder:
        holder[new] = holder.pop(old)


def _upgrade_body(body: Any) -> None:
    situation = body["situation"] = body.pop("stance")
    _rename(situation, "kept", "active_spells")
    _rename(situation, "steps", "actions_taken")
    for name in situation.keys() & {"last_attack", "last_cast"}:
        situation[name] = json.loads(situation[name] or "null")
    # The log's events tell which wound did what.
    if situation.pop("felled_by", ""):
        situation["fallen"] = True
    for name in ("jolts", "stunned_by", "knocked_out_by"):
        situation.pop(name, None)
    for name in ("killed_by", "unrolled"):
        body["condition"].pop(name, None)


def _upgrade_prompt(prompt: Any) -> None:
    data = prompt["data"] = prompt.get("data") or None
    if prompt["kind"] == "check":
        _upgrade_check(data)
    elif prompt["kind"] == "notice":
        _rename(data, "stealth_margin", "margin")
        _rename(data, "opening", "strike")


def _upgrade_check(check: Any) -> None:
    """Death rolls that several wounds call for are one count."""
    earlier = check.pop("earlier", ())
    if check["reason"] == "death":
        check["times"] = sum(share.get("times", 1) for share in (*earlier, check))
    if check.pop("wound", "") or check["reason"] == "death":
        check["by_wound"] = True
    if meter := {"consciousness": "hp", "exhaustion": "fp"}.get(check["reason"]):
        check["while_empty"] = meter
