"""Skills, spells and traits, one item at a time."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from app.importers.notation import leveled_trait, whole
from app.importers.statblock.lists import is_detail
from app.importers.statblock.spans import blanked, masked, pieces
from app.importers.statblock.words import LABELS
from app.rules.imported import Spell, Trait

_ATTRIBUTE = r"DX|IQ|HT|ST|dx|iq|ht|Will|Per|PER|WILL|Vontade|Vont|Von|Percepção"
_DIFFICULTY = (
    r"VH|MD|MH|[EAHFMD]|(?<=[(/])(?:vh|[eah])|"
    r"(?i:easy|average|avg|(?:very )?hard|f[áa]?cil|m[ée]?di[ao]|(?:muito )?dif[íi]?cil)"
)
_RATING = rf"(?:(?:{_ATTRIBUTE}|[PMF]|F[íi]sica|Mental|Physical) ?[/ ] ?)?(?:{_DIFFICULTY})"
_RELATIVE = rf"(?P<attribute>{_ATTRIBUTE})(?P<step> ?\+ ?\d\d?|-\d(?!\d))?"
_COST = r"[\[{] ?[+-]?(?:\d{1,4}(?:[.,/]\d)?|\.5)(?: ?p\w{1,6})? ?[\]}]|\((?:[+-]?\d{1,4} ?(?:p[ot]\w{0,5}|cp)\.?)\)"
_BOOKKEEPING = re.compile(
    rf"{_COST}|\((?:{_RATING}|(?:{_ATTRIBUTE})(?:[+-]\d\d?)?)\)"
    rf"|(?<=[ :-])(?:(?:{_ATTRIBUTE}) ?[/ ] ?(?:{_DIFFICULTY})|{_RELATIVE}"
    rf"|(?:{_DIFFICULTY})(?= [-+]?\d)|[Dd]ef\w{{0,4}}\+\d)"
    r"(?![^\W\d]|/|(?<![a-z]{3})\d| [^\W\d]{4})"
)
_LEVEL_IN_BRACKETS = re.compile(
    r"[(\[](?:(?:NH|SL|skill|level|n[íi]vel):? ?)?(\d\d?)(?:[,;] ?([^()]{1,80}))?[)\]]", re.I
)
_SKILL = re.compile(
    r"(?P<name>(?:[^\W\d]|3D)(?:/?(?:TL|NT) ?\d\d?(?:\+\d)?\^?|[^\d]){0,100}?)"
    r"[-—:=@. ]{0,40}+(?:\b(?:NH|nh\b|SL|[Ll]evel|[Ll]vl|[Nn][íi]vel|at)[-:= ]{0,3})?"
    r"(?:\+(?=\d \d))?(?<![^ ]\+)(?<!/)(?<!TL)(?<!NT)"
    r"(?P<level>\d\d?)(?![\d%]|[dD]\b|[.,]\d|(?<=\+\d)(?! \d))(?<!\+\d\d)"
    r"(?P<note>(?:/\d\d?|!| \d\d?(?:[.,]5)?\b(?! ?[^\W\d])| ?\(\x01*+\)){0,4})"
)
_LEAD = re.compile(r"(?:(?:and|or|e|ou|plus|either|one of|two of|any of|um de|uma de|uma entre):? ){1,3}", re.I)
_GROUP = re.compile(r"[^\W\d][^\d:;,(]{1,30}: (?=[A-ZÀ-Ý][^\d;,]{2,60}\d)(?!NH)")
_SPELL_DETAILS = {
    "cost": r"cost|custo|energy|energia",
    "upkeep": r"upkeep|maintain|maintenance|maint\.?|manuten[çc]?[ãa]?o|manter",
    "time": r"time|tempo",
}
_COST_AFTER_LEVEL = re.compile(r"(?<=\d) (?:[-—] )?(?=(?:cost|custo|upkeep|maint\w*|manut\w*):? \d)", re.I)
_PROSE = re.compile(
    r"\b(?:(?i:(?:sub)?total)|has|have|is|are|gets?|gives?|when|if|it|he|she|they|tem|são|quando|ele|ela)\b"
)
_TYPO = re.compile(r"[- ](?:[lI]\d|\d[lIoO])\b")
_HIGHEST_LEVEL = 50
_MAX_ITEM = 400
LOWEST_USUAL_LEVEL = 7


@dataclass(frozen=True, slots=True)
class Rated:
    name: str
    level: int
    note: str = ""
    relative: bool = False


def entries(words: str) -> list[str]:
    """The items of a list; "cost 3" or "NH 14" stays with the item before it."""
    found: list[str] = []
    for _, item in pieces(_COST_AFTER_LEVEL.sub(", ", words)):
        belongs = re.match(r"NH\b|cost|custo|upkeep|maint|manut|time \d|tempo \d", item, re.I) and is_detail(item)
        if found and belongs and len(found[-1]) < _MAX_ITEM:
            found[-1] += f" {item}" if item.upper().startswith("NH") else f" ({item})"
        else:
            found.append(item[lead.end() :] if (lead := _LEAD.match(item)) else item)
    return found


def ungrouped(words: str) -> str:
    """Without the label that only sorts skills, as in "Outdoor: Hiking-12; Swimming-11"."""
    group = _GROUP.match(words)
    return words[group.end() :] if group and len(pieces(words)) > 1 else words


def rated(item: str, scores: Mapping[str, float]) -> tuple[list[Rated], str]:
    """The names with levels in an item, and what is left of it."""
    if len(item) > _MAX_ITEM:
        return [], item
    if level_first := re.fullmatch(r"(\d\d?) (?:- )?([^\W\d]\D{2,})", item):
        item = f"{level_first[2]} {level_first[1]}"
    hidden = masked(item)
    noise = [each for each in _BOOKKEEPING.finditer(item) if hidden[each.start()] != "\x01"]
    words = " ".join(blanked(item, [each.span() for each in noise]).split())
    found = list(_SKILL.finditer(masked(words)))
    if found:
        skills = [_read(each, words) for each in found]
        if any(_is_prose(each.name) or each.level > _HIGHEST_LEVEL for each in skills) or _TYPO.search(words):
            return [], item
        return skills, blanked(words, [each.span() for each in found]).strip(" .-")
    relative = next((each for each in noise if each["attribute"]), None)
    if relative and (score := scores.get(LABELS.meaning(relative["attribute"]))) and _tidy(words):
        return [Rated(_tidy(words), int(score) + int((relative["step"] or "0").replace(" ", "")), relative=True)], ""
    if (bracketed := _LEVEL_IN_BRACKETS.search(words)) and (name := _tidy(words[: bracketed.start()])):
        return [Rated(name, int(bracketed[1]), f"{bracketed[2] or ''} {words[bracketed.end() :]}".strip())], ""
    return [], item


def _read(found: re.Match[str], words: str) -> Rated:
    name, note = (words[slice(*found.span(group))].strip() for group in ("name", "note"))
    # A spreadsheet's row may give the points or the relative level before the level.
    numbers = [int(found["level"]), *(int(each) for each in re.findall(r" (\d\d?)\b", found["note"]))]
    level = next((number for number in numbers if number >= LOWEST_USUAL_LEVEL), numbers[0])
    return Rated(_tidy(name), level, note if "(" in note or "/" in note else "")


def _is_prose(name: str) -> bool:
    return bool(LABELS.meaning(name) or _PROSE.search(masked(name))) or len(masked(name).split()) > 9


def _tidy(name: str) -> str:
    name = name.strip(" -—:.=+")
    return name[lead.end() :] if (lead := _LEAD.match(name)) else name


def spell(skill: Rated, item: str) -> Spell:
    details = {
        key: found[1] if (found := re.search(rf"\b(?:{words}):? ?([^,;()]{{1,30}})", item, re.I)) else ""
        for key, words in _SPELL_DETAILS.items()
    }
    amount = re.search(r"(\d{1,3}(?:/\d{1,3})?) ?(?:FP|PF|chakra|energy)\b", item, re.I)
    cost, _, upkeep = (details["cost"] or (amount[1] if amount else "")).partition("/")
    if not upkeep.strip().isdigit():
        cost, upkeep = details["cost"] or cost, ""
    return Spell(skill.name, skill.level, cost.strip(), (details["upkeep"] or upkeep).strip(), details["time"].strip())


def trait(item: str, edition: int | None) -> Trait:
    # A round number in brackets is a cost, but the 4th edition has 15 as a self-control roll.
    round_cost = r"\([1-9][05]\)$" if edition == 3 else r"\((?!15)[1-9][05]\)$"
    cost = re.search(rf"(?:{_COST})|(?<= )-\d\d+$|\(-\d+\)|{round_cost}", item)
    words = " ".join((item.replace(cost[0], " ") if cost else item).split()).strip(" .")
    points = whole(cost[0].strip("[]{}() ")) if cost else None
    return leveled_trait(re.sub(r"^(RD|DR|AM)(?=\d)", r"\1 ", words), points)
