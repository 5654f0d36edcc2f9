"""Messages as a key and its arguments, so that each reader gets their own language."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from app.rules.audience import EVERYONE, Audience


@dataclass(frozen=True, slots=True)
class Who:
    """A combatant as named at one moment, with who could see them then."""

    id: str
    name: str
    character_id: str
    audience: Audience = EVERYONE


@dataclass(frozen=True, slots=True)
class Text:
    key: str
    args: tuple[tuple[str, Argument], ...] = ()


Argument = str | int | float | Text | Who

# A plain string is a user's own words and is never translated.
Label = Text | str


def text(key: str, /, **args: Argument) -> Text:
    return Text(key, tuple(args.items())) if args else _plain(key)


# One object for each key, which makes comparing what holds it quick.
_plain = lru_cache(maxsize=8192)(Text)


def users_words(argument: Argument) -> Iterator[str]:
    """The names and notes inside a message."""
    if isinstance(argument, str):
        yield argument
    elif isinstance(argument, Who):
        yield argument.name
    elif isinstance(argument, Text):
        for _, inner in argument.args:
            yield from users_words(inner)


JOINERS = "\u200c\u200d"
_JOINED = r"[\u0600-\u1fff\u2190-\U0010ffff]"
_STRAY_JOINER = re.compile(rf"(?<!{_JOINED})[{JOINERS}]|[{JOINERS}](?!{_JOINED})")


def without_stray_joiners(words: str) -> str:
    """Inside an emoji or a Persian or Indic word, a joiner is spelling. Anywhere else it is left over from a layout."""
    return _STRAY_JOINER.sub("", words)


def fold(words: str) -> str:
    """The form in which names are compared: no case, no accents, single spaces."""
    if words.isascii():
        return " ".join(words.lower().split())
    letters = unicodedata.normalize("NFKD", words.casefold())
    return " ".join("".join(letter for letter in letters if not unicodedata.combining(letter)).split())


_ENDINGS = (
    r"(?:(?<=ch|sh|ss)|(?<=[rxz]))es?",  # torches, glasses, revólveres
    r"(?:ao|[oa]e|ie|y)s?",  # arpões, batteries
    r"(?<!ii)(?:[fv]e|i?l|i)?[sx]?",  # facas, knives, couteaux, fuzis
)


def singular(name: str) -> str:
    """For matching only: what is left of a plural is left of its singular too."""
    stem = fold(name)
    for ending in _ENDINGS:
        stem = re.sub(rf"(?<=\w\w){ending}\b", "", stem)
    return stem
