"""Where one character ends and the next begins."""

import re
from dataclasses import dataclass, replace

from app.importers.statblock.sections import Part
from app.importers.statblock.spans import masked
from app.importers.statblock.titles import LOOK_BACK, Title, title_of

_VARIANT = re.compile(r"\b(?:variant\w*|form|forma|when|while|if|quando|enquanto|enraged|berserk|has|have|tem)\b", re.I)
_LOOK_AHEAD = 30


@dataclass(frozen=True, slots=True)
class Block:
    name: str
    parts: list[Part]


def split(parts: list[Part]) -> list[Block]:
    """A block begins at its name, some way above the line that gives attributes anew."""
    starts: list[tuple[int, int, str]] = []
    seen: set[str] = set()
    floor = 0
    for at, part in enumerate(parts):
        if part.stats is None or not part.stats.core:
            continue
        title = title_of(parts, floor, at, first=not starts)
        if not starts or _begins(parts, at, seen, title, one_liners=starts[-1][0] == starts[-1][1]):
            if not starts and _is_preamble(parts, at):
                parts[at] = replace(part, stats=None)
                continue
            place, name = title or (at - (at > floor and parts[at - 1].opens and not parts[at - 1].body), "")
            starts.append((place, at, name))
            seen = set()
        seen |= part.stats.core
        floor = at + 1
    bounds = [0, *(place for place, _, _ in starts[1:]), len(parts)]
    return [
        Block(name, _own(parts[begin:end], place - begin, anchor - begin, name))
        for (place, anchor, name), begin, end in zip(starts, bounds, bounds[1:], strict=False)
    ]


def _is_preamble(parts: list[Part], at: int) -> bool:
    """Whether this line only mentions attributes that a line further down gives in earnest."""
    core, count = _run(parts, at)
    later = (each for each in parts[at + 1 : at + LOOK_BACK] if each.stats and each.stats.core & core)
    return (_is_prose(parts[at]) or count < 2) and not all(map(_is_prose, later))


def _is_prose(part: Part) -> bool:
    assert part.stats is not None
    before = masked(part.stats.before)
    return (part.opens and part.section == "notes") or bool(re.search(r"\b[a-zà-ÿ]+$", before))


def _begins(parts: list[Part], at: int, seen: set[str], title: Title | None, one_liners: bool) -> bool:
    part, previous = parts[at], parts[at - 1].line.text
    assert part.stats is not None
    if _is_prose(part) or _VARIANT.search(part.stats.before):
        return False
    core, count = _run(parts, at)
    set_apart = title is not None and (not parts[title[0] - 1].line.text or parts[title[0]].line.depth > 0)
    if not core & seen:
        return set_apart and count >= 2 and _done(parts, at)
    if part.section == "notes" and previous and not set_apart:
        carries_on = not previous.endswith(".") and not (title and title[0] < at)
        if carries_on or (part.stats.before and not one_liners):
            return False
    return len(core) >= 3 or (title is not None and count >= 2 and (set_apart or one_liners or part.section != "notes"))


def _done(parts: list[Part], at: int) -> bool:
    """Whether more than attributes lies between this line and the last that gave some."""
    for part in reversed(parts[max(0, at - LOOK_BACK) : at]):
        if part.stats and part.stats.core:
            return len(part.stats.stats) > len(part.stats.core)
        if part.stats or (part.opens and part.section != "loose"):
            return True
    return True


def _run(parts: list[Part], at: int) -> tuple[set[str], int]:
    """The attributes, and the number of stats, from this line until one repeats or the stats stop."""
    core: set[str] = set()
    count = others = 0
    for part in parts[at : at + _LOOK_AHEAD]:
        if part.stats is None:
            others += bool(re.search(r"[^\W\d]{3}", part.body))
        elif core & part.stats.core:
            break
        else:
            core, count, others = core | part.stats.core, count + len(part.stats.stats), 0
        if part.opens and part.section not in ("loose", "notes"):
            return core, count + 1
        if others > 1:
            break
    return core, count


def _own(parts: list[Part], title: int, anchor: int, name: str) -> list[Part]:
    """Without the name, and without the heading that the last block ended under."""
    own, inherited = [], parts[0].section != "loose"
    for place, part in enumerate(parts):
        inherited = inherited and not part.opens
        if inherited:
            part = replace(part, section="loose")
        if place == title and name:
            rest = part.body.partition(name)[2].strip(" ,:.-—;")
            if part.stats:
                before = part.stats.before.partition(name)[2].strip(" ,:.-—;")
                part = replace(part, stats=replace(part.stats, before=before))
            else:
                part = replace(part, body=rest, section="notes", line=replace(part.line, depth=0))
        elif place < min(title, anchor) and not part.opens and part.section == "loose":
            part = replace(part, section="notes")
        own.append(part)
    return own
