"""Which line names a block, and which part of that line is the name."""

import re

from app.importers.statblock.sections import Part
from app.importers.statblock.spans import masked
from app.importers.statblock.stats import StatLine

_NAME_FIELD = re.compile(
    r"(?:(?:character )?name|nome(?: do personagem)?|character|personagem|npc|pdm) ?[:=] ?(.+)", re.I
)
_NEXT_FIELD = re.compile(r"[;|·]| (?:Player|Jogador|Race|Raça|Point Total|Total Points|\w+) ?:")
_SUBTITLE = re.compile(r" ?—| - | -- |[;|·]|:$|,? ?[(\[]?-?\d+[ -]?(?:p[ot]\w*|cp|pp)\b| ?\[[-\d]+\]", re.I)
_NOT_A_NAME = re.compile(r"gurps\b|page \d|p[áa]gina \d|https?:|www\.|quote\b|code\b|originally posted", re.I)
# How many there are of it: "Goblin (x4)", "Goblin ×4", "4x Goblin", "4 Goblins".
_COUNT_BEFORE = r"^(?:\d{1,3} ?[x×] |\d\d? (?=[A-ZÀ-Ý][^\W\d]*s\b|[A-ZÀ-Ý][^\W\d]* [A-ZÀ-Ý][^\W\d]*s$))"
_COUNT = re.compile(rf"{_COUNT_BEFORE}| ?[(\[](?:[x×] ?\d{{1,3}}|\d{{1,3}} ?[x×])[)\]]$|(?: x| ?×) ?\d{{1,3}}$")
LOOK_BACK = 80

# The number of its line, and the name.
Title = tuple[int, str]


def uncounted(name: str) -> str:
    return _COUNT.sub("", name)


def title_of(parts: list[Part], floor: int, at: int, first: bool) -> Title | None:
    """For the attributes at `at`, looking no higher than `floor`. The surest sign comes first."""
    above = []
    for place in range(at - 1, max(floor, at - LOOK_BACK) - 1, -1):
        if not first and parts[place].opens and parts[place].section not in ("loose", "notes"):
            break
        above.append(place)
    for place in (at, *above):
        if found := _NAME_FIELD.match(parts[place].line.text):
            return place, _trimmed(_NEXT_FIELD.split(found[1], maxsplit=1)[0])
    named = [place for place in above if _as_title(parts, place)]
    stats = parts[at].stats
    is_description = named and stats and (len(stats.before) > 40 or ": " in stats.before)
    if not is_description and (name := _name_before(stats)):
        return at, name
    if named:
        place = _likeliest(parts, above, named, first)
        return place, _as_title(parts, place)
    return _in_the_opening_sentence(parts, above) if first else None


def _likeliest(parts: list[Part], above: list[int], named: list[int], first: bool) -> int:
    """A heading; or else a line after a blank one; or else one after the end of a sentence."""
    if headings := [place for place in named if parts[place].line.depth]:
        # Among "# Name" and "## Looks", the name is the one that outranks "## Attributes".
        below = (parts[place] for place in above if place > headings[-1])
        rank = min((part.line.depth for part in below if part.opens and part.line.depth), default=7)
        return next((place for place in headings if parts[place].line.depth < rank), headings[0])
    apart = [place for place in named if place == 0 or not parts[place - 1].line.text]
    ended = [place for place in named if re.search(r"[.\d\])]$", parts[place - 1].line.text[-1:])]
    return apart[0] if apart else named[-1] if first else (ended or named)[0]


def _in_the_opening_sentence(parts: list[Part], above: list[int]) -> Title | None:
    opening = next((place for place in reversed(above) if parts[place].body), None)
    if opening is None or parts[opening].opens or parts[opening].stats:
        return None
    name = re.split(r"[,:(]|\.$| (?:is|é) ", parts[opening].body[:200], maxsplit=1)[0].strip()
    is_capitalized = all(len(word) < 4 or word[0].isupper() for word in name.split())
    return (opening, name) if _is_name(name) and len(name.split()) <= 4 and is_capitalized else None


def _name_before(stats: StatLine | None) -> str:
    name = _trimmed(re.split(r": |\. (?=[A-Z]\w+ \w)", stats.before[:200], maxsplit=1)[0]) if stats else ""
    return name if _is_name(name) else ""


def _as_title(parts: list[Part], place: int) -> str:
    part, following = parts[place], parts[place + 1].line.text
    name = _trimmed(part.line.text[:300])
    if part.opens or part.stats or not _is_name(name):
        return ""
    if part.line.depth:
        return name
    whole_line = len(name) > len(part.line.text) - 3
    is_sentence = whole_line and part.line.text.endswith((".", "!", "?", ",")) and not name.endswith(("Jr", "Sr"))
    is_wrapped = whole_line and len(name) > 30 and following[:1].islower()
    is_item = re.search(r":|-\d+$|\d+[dD]\b|, .*, ", masked(name))
    is_chatter = part.line.text.endswith(":") and len(name.split()) > 4
    is_not_a_title = is_sentence or is_wrapped or is_item or is_chatter or _is_listed(parts, place)
    return "" if is_not_a_title else name


def _is_listed(parts: list[Part], place: int) -> bool:
    """Whether a short line is rather an entry of the list that it stands in."""
    part = parts[place]
    above = [each for each in parts[max(0, place - 2) : place] if each.line.text]
    if part.section == "loose" or not above:
        return False
    if above[-1].opens and not above[-1].body:
        return True
    has_level = re.search(r"(?:[ (-]\d\d?\)?(?: ?[(\[]\d+[)\]])?|\])\.?$", part.line.text[-30:])
    is_close = above[-1] is parts[place - 1] and part.section != "notes"
    return is_close and bool(has_level or (part.line.fresh and above[-1].line.fresh and not above[-1].opens))


def _trimmed(words: str) -> str:
    cut = next((found for found in _SUBTITLE.finditer(words) if _outside_brackets(words, found.start())), None)
    name = words[: cut.start()] if cut else words
    name = re.sub(r" ?\([^()]{0,80}\d ?-?(?:p[ot]\w*|cp)\b[^()]{0,80}\)", "", name, flags=re.I)
    name = name.strip(" ,:.-=")
    return name[1:-1] if name.count('"') == 2 and name[0] == name[-1] == '"' else name


def _outside_brackets(words: str, place: int) -> bool:
    return words.count("(", 0, place) == words.count(")", 0, place)


def _is_name(written: str) -> bool:
    words = uncounted(written)
    bare = masked(words).replace("\x01", "")
    starts_well = re.match(r"[\"“'‘]?[^\W\d]|\d+(?:st|nd|rd|th|º|ª)", words)
    is_short = len(bare) <= 60 and len(bare.split()) <= (8 if not words[:1].islower() else 3)
    return bool(starts_well) and is_short and not _NOT_A_NAME.match(words)
