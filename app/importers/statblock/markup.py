"""Lines of plain text out of Markdown, forum codes, wiki markup, HTML and the characters that PDFs use."""

import html
import re
import unicodedata
from dataclasses import dataclass

from app.rules.text import without_stray_joiners


@dataclass(frozen=True, slots=True)
class Line:
    text: str = ""
    # 1 to 6 for a marked-up heading.
    depth: int = 0
    # A bullet or a table's row: never the rest of the line above.
    fresh: bool = False
    cells: tuple[str, ...] = ()


_CHARACTERS = str.maketrans(
    dict.fromkeys("−–‑‐‒", "-")
    | dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff\xad`†‡\x01", "")
    | dict.fromkeys("∙⋅●▪■◦", "•")
    | {"ﬁ": "fi", "ﬂ": "fl", "ﬀ": "ff", "¼": ".25", "½": ".5", "¾": ".75", "：": ":", "│": "|", "…": "..."}
)
_TAGS = "b|i|u|s|em|strong|span|font|a|ul|ol|table|tbody|thead|html|body|head|pre|code|center|small|blockquote|img|meta"
_CODES = "b|i|u|s|size|color|font|url|code|quote|spoiler|list|center|indent|table|left|right"
_REWRITES = [
    (re.compile(pattern, re.I | re.M), replacement)
    for pattern, replacement in (
        (r"[<\[]/t[dh][>\]]\s{0,40}", "|"),
        (r"[<\[]h([1-6])\b[^<>\[\]\n]{0,200}[>\]]", lambda found: "\n" + "#" * int(found[1]) + " "),
        (r"<(?:br|/p|/div|/tr|/h[1-6]|hr)\b[^<>\n]{0,200}>\n?|\[/(?:tr|h[1-6])\]\n?", "\n"),
        (r"<li\b[^<>\n]{0,200}>|\[\*\]", "\n- "),
        (rf"<(?:/?(?:{_TAGS}|p|div|li|t[dhr])|!doctype)\b[^<>\n]{{0,300}}>", ""),
        (rf"\[/?(?:{_CODES}|t[dhr])(?:=[^\[\]\n]{{0,200}})?\]", ""),
        (r"\[\[(?:[^\[\]|\n]{0,100}\|)?([^\[\]|\n]{0,100})\]\]", r"\1"),
        (r"!?\[([^\[\]\n]{0,100})\]\((?:https?:|#|\.?/)[^()\n]{0,300}\)", r"\1"),
        (r"\\([\[\]*_.()+-])", r"\1"),
        (r"'{2,5}|\x1b\[[\d;]{0,12}m|```\w{0,12}$", ""),
    )
]
_HEADING = re.compile(r"(#{1,6}(?!\d)|={2,6}) ?")
_BULLET = re.compile(
    r"(?:[-+•·—] ?(?=[^\W\d]|[*_\[])|\* (?=[^\W\d]|[*_\[])|[-*+•] (?=\d\d? [^\W\d])|\d{1,2}[.)] (?=[^\W\d]))"
)
_RULE = re.compile(r"[-=_*~#+ ]{3,}|\{\|.*|\|\}|\{\{[\w ]*|\}\}")
_TABLE_RULE = re.compile(r"(?=.*-)(?=.*\|)[-|:+ ]+")
# No table puts a separator at the end of a cell, or gives a cell to "of".
_RUNNING = re.compile(r"[\w)\]][;,]\t[^\W\d]|\bBasic\t(?:Speed|Move)|\t(?:de|em|of|and)\t")


def plain_lines(text: str) -> list[Line]:
    text = re.sub(r"[^\S\t\n]", " ", "\n".join(text.splitlines()))
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    # A longer run of digits is no score, and would only be slow to convert.
    text = re.sub(r"&#(?=\d{8})", "&", text)
    text = without_stray_joiners(unicodedata.normalize("NFC", html.unescape(text)).translate(_CHARACTERS))
    lines = _untabbed(text.split("\n"))
    return [_line(written) for written in lines if not _TABLE_RULE.fullmatch(written.strip()[:300])]


def _untabbed(lines: list[str]) -> list[str]:
    """Some PDFs put a tab where the page has a space."""
    tabbed = {line for line in lines if "\t" in line and not re.search(r"\S \S", line)}
    if not any(_RUNNING.search(line.replace(" ", "")) for line in tabbed):
        return lines
    return [line.replace("\t", " ") if line in tabbed else line for line in lines]


def _line(written: str) -> Line:
    written = written.strip().lstrip("> ").removeprefix("! ")
    if _RULE.fullmatch(written):
        return Line()
    heading = _HEADING.match(written)
    bullet = None if heading else _BULLET.match(written)
    marker = heading or bullet
    body = re.sub(r"\*+|(?<![^\W_])_++|(?<!_)_++(?![^\W_])", "", written[marker.end() :] if marker else written)
    body = re.sub(r"[\x00-\x08\x0b-\x1f]", " ", body.replace("_", " "))
    if heading:
        return Line(" ".join(body.strip("#= ").split()), len(heading[1]), fresh=True)
    cells = tuple(" ".join(cell.split()) for cell in re.split(r"\|\|?|!!|\t", body.strip("|")))
    ruled = body.startswith("|") or len(cells) > 1
    text = " ".join(body.strip("| ").split())
    return Line(text, fresh=bool(bullet) or ruled, cells=cells if ruled else ())
