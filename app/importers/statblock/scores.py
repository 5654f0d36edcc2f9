"""A block's stats put together: the first value of each label, and what the odd ones mean."""

import re
from dataclasses import dataclass, field
from typing import Literal

from app.importers.body import locations_in
from app.importers.damage import parse_damage
from app.importers.notation import decimal, pool, whole
from app.importers.remarks import Remarks
from app.importers.statblock.spans import masked, pieces
from app.importers.statblock.stats import Stat
from app.importers.statblock.words import CORE
from app.rules.imported import EVERYWHERE, Armor, Damage, Pool

_THIRD = re.compile(
    r"\b(?:PD|DP|SS)\b ?[:/]? ?(?:\d|DR|RD)|(?i:defesa passiva|\balertness|prontid[ãa]?o|\btoughness|\brijeza|"
    r"\b3(?:e\b|rd ed|[ªa]? ?ed))"
)
_FOURTH = re.compile(
    r"\b(?:FP|PF|SM|MT|BL|DB)\b:? ?[-+\dN]|(?i:\b4(?:e\b|th ed|[ªa]? ?ed)|\dd[-+()\d]{0,8} (?:pi\b|piercing))"
)
_USUAL_FOURTH_DODGE = 8
_LOADS = ("no|none|nenhuma|sem", "light|leve", "medium|m[ée]?dia", "heavy|pesada", "(?:extra|x)-? ?heavy|muito pesada")
_LOAD = "|".join(f"({words})" for words in _LOADS)
_ENCUMBRANCE = re.compile(rf"\b(?:{_LOAD}) (?:encumbrance|carga\b)|\b(?:encumbrance|carga)[:;]? (?:{_LOAD})\b", re.I)


@dataclass
class Scores:
    numbers: dict[str, float] = field(default_factory=dict)
    pools: list[Pool] = field(default_factory=list)
    damage: dict[str, Damage] = field(default_factory=dict)
    armor: list[Armor] = field(default_factory=list)
    # Stats with more to them than their number, for the notes.
    asides: list[str] = field(default_factory=list)

    def whole(self, *keys: str) -> int | None:
        return next((int(self.numbers[key]) for key in keys if key in self.numbers), None)


def read_scores(stats: list[Stat], remarks: Remarks) -> Scores:
    scores = Scores()
    first: dict[str, Stat] = {}
    has_ht = any(stat.key == "ht" for stat in stats)
    for stat in stats:
        key = stat.key
        if key == "vitality" and re.search(r"\bHT\b", stat.written):
            key = "ht"
        elif key == "vitality" and not has_ht:
            key = "ht"
            remarks.assume("vitality_is_ht")
        if key in ("damage", "thrust", "swing"):
            scores.damage = _damage(stat) | scores.damage
        elif key == "dr":
            scores.armor += _armor(stat)
            if len(stat.values) > 1 or re.search(r"\d,\d", stat.written):
                remarks.assume("first_value", stat.written)
        elif key in ("vitality", "pool"):
            if found := pool(*_maximum_and_current(stat, remarks), name=stat.label):
                scores.pools.append(found)
        elif key in first:
            if first[key].values != stat.values:
                remarks.leave_out("repeated", stat.written)
                scores.asides.append(stat.written)
        elif key not in ("other", "foreign", "lift"):
            first[key] = stat
            _number(key, stat, scores, remarks)
    split_ht = first.get("ht")
    if split_ht and "hp" not in first and (hits := whole("".join(split_ht.values[1:2]))):
        scores.numbers["hp"] = hits
        remarks.assume("split_health", split_ht.written)
    return scores


def _number(key: str, stat: Stat, scores: Scores, remarks: Remarks) -> None:
    value, current = decimal(stat.values[0]), None
    if key in ("hp", "fp"):
        value, current = _maximum_and_current(stat, remarks)
    elif (len(stat.values) > 1 and key != "ht") or re.match(r"-\d| ?\(\d+\)" if key in CORE else r"-\d", stat.tail):
        remarks.assume("first_value", stat.written)
    if value is not None:
        scores.numbers[key] = value
    elif key in ("hp", "fp", "move", "dodge", "parry"):
        remarks.assume("not_applicable", stat.written)
    if current is not None:
        scores.numbers[f"current_{key}"] = current
    if re.search(r"\((?!=|[+-]?\d+ ?p)", stat.tail) or len(set(stat.values)) > 1:
        scores.asides.append(stat.written)


def _maximum_and_current(stat: Stat, remarks: Remarks) -> tuple[float | None, float | None]:
    numbers = [value for written in stat.values[:2] if (value := decimal(written)) is not None]
    if len(set(numbers)) == 2:
        remarks.assume("current_and_maximum", stat.written)
        return max(numbers), min(numbers)
    return (numbers[0] if numbers else None), None


def _damage(stat: Stat) -> dict[str, Damage]:
    rolls = [damage for written in stat.values[:2] if (damage := parse_damage(written))]
    if len(rolls) == 2:
        # They come in either order, and a swing is never the weaker.
        return dict(zip(("thrust", "swing"), sorted(rolls, key=lambda each: each.dice * 3.5 + each.adds), strict=True))
    return {stat.key: rolls[0]} if rolls else {}


def _armor(stat: Stat) -> list[Armor]:
    """Such as "2 on torso, 1 on arms", "4 (torso)" or "4/2"."""
    dr = whole(stat.values[0])
    if dr is None:
        return []
    note = "" if re.fullmatch(r"[^\d()]*\d+\W*", stat.written) else stat.written
    armor, last = [], dr
    for place, (_, item) in enumerate(pieces(re.sub(r"\((?=\d+ (?:on|n[oa]s?) )", ", ", f"{dr} {stat.tail[:300]}"))):
        number = re.search(r"\d{1,4}", masked(item))
        last = int(number[0]) if number else last
        is_exception = re.search(r"\b(?:except|exceto|not|menos)\b", item, re.I)
        places = [] if is_exception else locations_in(item if not re.search(r"\(.*\d", item) else masked(item))
        if not places and (place == 0 or re.search(r"elsewhere|rest|other|demais", item, re.I)):
            places = [EVERYWHERE]
        armor += [Armor(each, last, note=note) for each in places]
    return armor


def edition(words: str, scores: Scores) -> Literal[3, 4] | None:
    """By the terms that only one edition has, and by whether Dodge follows Move or Speed."""
    third, fourth = len(set(_THIRD.findall(words))) * 2, len(set(_FOURTH.findall(words))) * 2
    dodge, move, speed = scores.whole("dodge"), scores.whole("move", "basic_move"), scores.whole("speed")
    if dodge is not None and (base := move if move is not None else speed) is not None:
        # A fast animal's Dodge is no higher than its Move in either edition.
        third += 3 * (dodge <= base + 1 and (dodge < _USUAL_FOURTH_DODGE if speed is None else dodge <= speed + 1))
        fourth += 2 * (dodge >= base + 3)
    fourth += "will" in scores.numbers and "per" in scores.numbers
    return None if third == fourth else 3 if third > fourth else 4


def encumbrance(words: str) -> int | None:
    found = _ENCUMBRANCE.search(words)
    return (found.lastindex - 1) % len(_LOADS) if found and found.lastindex else None
