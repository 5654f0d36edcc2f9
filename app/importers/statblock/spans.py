"""Cutting text at its separators, but never inside brackets."""

import re

# What stands for the inside of brackets. Patterns write it as \x01.
HIDDEN = "\x01"
# Neither a decimal comma nor the period of an abbreviation separates.
SEPARATOR = re.compile(
    r"[;·•|]|(?<!\d),|,(?!\d)|(?<=[\d\])])\.(?= |$)|(?:(?<=[a-zà-ÿ]{3})|(?<=\b(?:cr|pi))|(?<=\bC))\.(?= [A-ZÀ-Ý]|$)"
)


def masked(words: str) -> str:
    """The same text with the inside of every pair of brackets hidden, so that positions still agree."""
    opened: list[int] = []
    pairs: list[tuple[int, int]] = []
    for bracket in re.finditer(r"[()\[\]{}]", words):
        if bracket[0] in "([{":
            opened.append(bracket.end())
        elif opened:
            start = opened.pop()
            while pairs and pairs[-1][0] > start:
                pairs.pop()
            pairs.append((start, bracket.start()))
    pieces, done = [], 0
    for start, end in pairs:
        pieces += [words[done:start], HIDDEN * (end - start)]
        done = end
    return "".join(pieces) + words[done:]


def pieces(words: str) -> list[tuple[str, str]]:
    """Each item, with the separator before it."""
    found, start, before = [], 0, ""
    for separator in SEPARATOR.finditer(masked(words)):
        found.append((before, words[start : separator.start()].strip()))
        start, before = separator.end(), separator[0]
    found.append((before, words[start:].strip()))
    return [(before, item) for before, item in found if re.search(r"\w", item)]


def rejoined(above: str, below: str) -> str:
    """Two lines as one, with a word that a hyphen split made whole."""
    if re.search(r"[a-zà-ÿ]-$", above[-2:]) and below[:1].islower():
        return above[:-1] + below
    return above + ("" if above.endswith(("-", "/")) else " ") + below


def blanked(words: str, spans: list[tuple[int, int]], filler: str = " ") -> str:
    kept, done = [], 0
    for start, end in spans:
        kept += [words[done:start], filler]
        done = end
    return "".join(kept) + words[done:]
