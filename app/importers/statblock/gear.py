"""Attacks, armor and shields, from a line of their own or from among the equipment."""

import re
from collections.abc import Iterator
from dataclasses import replace

from app.importers.body import locations_in
from app.importers.damage import ROLL, SWING, THRUST, damage_type, rolled
from app.importers.notation import defense_score, is_shield, parry_kind, whole
from app.importers.statblock.lists import DETAIL, is_detail
from app.importers.statblock.spans import masked, pieces
from app.importers.statblock.titles import uncounted
from app.rules.imported import Armor, Attack, Damage, DamageType, Shield

_MAX_ENTRY = 600
# An attack that is given only by its damage, in the language of that label.
UNNAMED = {"damage": "Attack", "dmg": "Attack", "dam": "Attack", "dano": "Ataque"}
_LEVEL = re.compile(
    r"\((?:(?:NH|skill) ?)?(\d\d?)\)|\b(?:NH|skill|SL|level|to hit)[-: ]{0,2}(\d\d?)\b"
    r"|(?<=[^\W\d]{3}|..\))[- ](\d\d)\b(?![dD/.])",
    re.I,
)
_NAME_END = re.compile(rf":| ?—| - |,| \b(?:{DETAIL})\b(?=:? ?[\dC+-])", re.I)
_USAGE = re.compile(rf"\b({THRUST}|{SWING}|thrown|swung|arremesso)\b:? ?\(?$", re.I)
_LAST_WORD = re.compile(r"\b[^\W\d]{2,12}[+-]{0,2}:? $")
_OR = re.compile(r" (?:or|ou) | ?/ ?")
_LINKED = re.compile(r"(?:\+|plus|follow-?up|linked|mais|KYOS)[^\d,;]{0,20}$", re.I)
_REACH = re.compile(
    r"\b(?:reach|alcance|alc\.?):? ?((?:C|\d\d?)(?: ?[,-] ?(?:C|\d\d?)(?![\ddD/]|,\d| ?(?:kg|lb))){0,3})(?![\w/])", re.I
)
_RANGE = re.compile(
    r"\b(?:range|alcance|dist[âa]ncia|dist\.?):? ?(x?[\d.,]{1,7}/x?\d(?:[.,]?\d){0,6}|\d{2,5})|\bm[áa]x:? ?(\d{1,5})",
    re.I,
)
_ACCURACY = re.compile(r"\b(?:acc|prec|precis[ãa]o)\.?:? ?\+?(\d\d?)", re.I)
_PARRY = re.compile(r"\b(?:parry|aparar):? ?([+-]?\d\d?[UFD]?|no\b|n[ãa]o\b)", re.I)
_RANGED = re.compile(
    r"\b(?:ranged|thrown?|arremess\w+|rof|cdt|(?:short|long|cross)?bow|arco|besta|sling|funda|pistol\w?|rev[oó]lver|"
    r"rifle|fuzil|shotgun|espingarda|musket|mosquete)\b",
    re.I,
)
_PAIR = re.compile(r"\b(?:PD|DP) ?/ ?(?:DR|RD):? ?(\d\d?) ?/ ?(\d{1,4})")
_DR = re.compile(r"\b(?:DR|RD|(?i:damage resistance|resist[êe]?ncia ao? danos?)):? ?\+?(\d{1,4})")
_PD = re.compile(r"\b(?:PD|DP|DB|BD|(?i:defesa passiva)):? ?\+?(\d\d?)")
_COVERS = {
    "skull": r"helm|\bcap\b|coif|elmo|capacete",
    "foot": r"boots|shoes|sollerets|botas",
    "hand": r"gloves|gauntlets|luvas|manoplas",
    "leg": r"leggings|greaves|pants|grevas|calças",
    "arm": r"sleeves|bracers|braçadeiras",
}


def things(words: str) -> list[str]:
    """The weapons and items of a line, each with the details that follow it."""
    found: list[str] = []
    for separator, item in pieces(words):
        last = found[-1] if found else ""
        explains = (item[0].islower() or separator == ".") and _has_dice(masked(last)) and not _has_dice(item)
        explains = explains and not re.search(r"[^\W\d]{3}\)?-\d\d\b", masked(item))
        is_place = _DR.search(last) and len(item) < 20 and item[0].islower() and locations_in(item)
        is_other_use = _has_dice(last) and (roll := ROLL.search(item)) and _type_before(item, roll)[1] == 0
        goes_on = is_detail(item) or is_place or is_other_use or (explains and separator != ";")
        if found and len(last) < _MAX_ENTRY and goes_on:
            found[-1] += f"{separator} {item}"
        else:
            found.append(item)
    return found


def _has_dice(words: str) -> bool:
    return any(_is_roll(found, words) for found in ROLL.finditer(words))


def _is_roll(found: re.Match[str], words: str) -> bool:
    return bool(found["dice"] or found["adds"] or damage_type(words[found.end() :])[0])


def _type_before(words: str, roll: re.Match[str], edition: int | None = 4) -> tuple[DamageType, int | None]:
    """The type in "cut 1d+2", and where it starts."""
    found = _LAST_WORD.search(words, max(0, roll.start() - 16), roll.start())
    kind = damage_type(found[0], edition)[0] if found else ""
    return kind, found.start() if found and kind else None


def attacks(entry: str, thrust: Damage | None, swing: Damage | None, edition: int | None) -> Iterator[Attack]:
    """One for each damage in the entry, but for follow-ups and those in an aside."""
    entry = entry[: _MAX_ENTRY * 2]
    hidden = masked(entry)
    rolls = [found for found in ROLL.finditer(entry) if _is_roll(found, entry)]
    rolls = [found for found in rolls if hidden[found.start()] != "\x01"] or rolls
    rolls = rolls[:1] + [found for found in rolls[1:8] if not _LINKED.search(entry[: found.start()][-30:])]
    special = re.fullmatch(r"([^:()]{1,40}) \((\d\d?)\): (.+)", entry)
    if not rolls:
        if special:
            yield Attack(special[1], level=int(special[2]), damage_text=special[3])
        return
    first_type = _type_before(entry, rolls[0])[1]
    types_first = first_type is not None and not damage_type(entry[rolls[-1].end() :])[0]
    name, level = _name_and_level(entry, (types_first and first_type) or rolls[0].start())
    for place, found in enumerate(rolls):
        kind, length = damage_type(entry[found.end() :], edition)
        if types_first:
            kind, length = _type_before(entry, found, edition)[0], 0
        damage = rolled(found, thrust, swing)
        usage = _USAGE.search(entry[: found.start()][-14:])
        own = _own_words(entry, rolls, place)
        reach, parry = _REACH.search(own) or _REACH.search(entry), _PARRY.search(entry)
        shared = entry if len(rolls) == 1 or not _REACH.search(entry) else own
        distance, accuracy = _RANGE.search(shared), _ACCURACY.search(shared)
        ranged = bool(distance or accuracy or (not reach and _RANGED.search(entry)))
        written = entry[found.start() : found.end() + length]
        attack = Attack(
            name=name or entry[: found.start()].strip(" :") or written,
            usage=usage[1] if usage and name else "",
            level=level,
            damage_text=written + ")" * (written.count("(") > written.count(")")),
            damage=damage and replace(damage, type=kind),
            parry=defense_score(parry[1]) if parry else None,
            parry_kind=parry_kind(parry[1]) if parry else "none" if ranged else "plain",
            ranged=ranged,
            accuracy=int(accuracy[1]) if accuracy else None,
            reach=reach[1] if reach and not ranged else "",
            range=distance[1] or distance[2] if distance else "",
            note=entry,
        )
        yield attack
        after = _OR.match(entry, found.end() + length)
        other = damage_type(entry[after.end() :], edition)[0] if after and kind else ""
        if damage and other and not re.search(r"\d[dD]", entry[found.end() :]):
            yield replace(attack, damage=replace(damage, type=other))


def _own_words(entry: str, rolls: list[re.Match[str]], place: int) -> str:
    """Details follow their damage, unless the entry puts them first."""
    starts = [found.start() for found in rolls]
    if _REACH.search(entry[: starts[0]]):
        return entry[starts[place - 1] if place else 0 : starts[place]]
    return entry[starts[place] : starts[place + 1] if place + 1 < len(starts) else None]


def _name_and_level(entry: str, first_roll: int) -> tuple[str, int | None]:
    head = entry[:first_roll]
    while head.count("(") > head.count(")"):
        head = head[: head.rindex("(")]
    cut = _NAME_END.search(masked(head.rstrip() + " 0"))
    name = head[: cut.start()] if cut else head
    found = _LEVEL.search(name) or next((each for each in _LEVEL.finditer(head) if each[1] or each[2]), None)
    found = found or next((each for each in _LEVEL.finditer(entry) if each[2]), None)
    found = found or re.search(r"[(:] ?(\d\d)[,;]", entry[:first_roll])
    name = re.sub(r" (?:does|for|causa|at)$", "", _LEVEL.sub("", name).strip(" -—:,"))
    return UNNAMED.get(name.lower()) or uncounted(name), int(next(filter(None, found.groups()))) if found else None


def shield(entry: str) -> Shield | None:
    name = re.split(r"[(:,]| (?:NH|PD|DP|DB|BD)\b", entry, maxsplit=1)[0].strip()
    bonus = _PD.search(entry)
    return Shield(name, int(bonus[1]) if bonus else None) if is_shield(name) and len(name) < 40 else None


def protection(entry: str) -> Armor | None:
    """An item's or a trait's PD and DR, with no location yet."""
    if pair := _PAIR.search(entry):
        return Armor("", int(pair[2]), int(pair[1]))
    dr, pd = _DR.search(entry), _PD.search(entry)
    return Armor("", whole(dr[1]) or 0 if dr else 0, int(pd[1]) if pd else 0) if dr or pd else None


def covered(entry: str) -> list[str]:
    return locations_in(entry) or [place for place, words in _COVERS.items() if re.search(words, entry, re.I)]
