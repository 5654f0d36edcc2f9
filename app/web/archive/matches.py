"""The part of a text that a search matched."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from app.rules.text import fold
from app.rules.view.seen import SeenLine

AROUND = 90


def highlighted(words: str, terms: Sequence[str]) -> list[tuple[str, bool]]:
    """The text around its first match, in pieces, each with whether it matched."""
    folded = [fold(letter) or (" " if letter.isspace() else "") for letter in words]
    origins = [at for at, letters in enumerate(folded) for _ in letters]
    haystack, matched = "".join(folded), set[int]()
    for term in terms:
        start = haystack.find(term)
        while start >= 0:
            matched.update(range(origins[start], origins[start + len(term) - 1] + 1))
            start = haystack.find(term, start + len(term))
    first = min(matched, default=0)
    shown = range(max(first - AROUND, 0), min(first + AROUND * 2, len(words)))
    pieces = [("".join(words[at] for at in run), hit) for hit, run in groupby(shown, key=matched.__contains__)]
    return [("…", False)] * (shown.start > 0) + pieces + [("…", False)] * (shown.stop < len(words))


def new_names(line: SeenLine, cast: Mapping[str, str], terms: Sequence[str]) -> list[str]:
    """The names of today by which a line was found, where it shows earlier ones."""
    renamed = {cast.get(who.character_id, ""): fold(who.name) for who in (line.actor, line.target) if who}
    return [name for name, was in renamed.items() if any(term in fold(name) and term not in was for term in terms)]
