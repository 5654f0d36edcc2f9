"""Answers that a browser saves as a file."""

import re
import unicodedata
from collections.abc import Iterable
from urllib.parse import quote

from fastapi import Response

from app.rules.text import fold

# File systems take 255 bytes, and a letter can take four.
LONGEST_NAME = 56


def saved_as(title: str, ending: str, remark: str = "") -> dict[str, str]:
    """The header that names a download, in any script. The remark, such as a date, survives a long title."""
    remark = _hyphenated(remark)
    name = f"{_hyphenated(title)[: LONGEST_NAME - len(remark)] or 'roundkeeper'}-{remark}".strip("-")
    plain = "-".join(re.findall(r"[a-z0-9]+", fold(name))) or "roundkeeper"
    exact = "" if plain == name else f"; filename*=UTF-8''{quote(name)}.{ending}"
    return {"Content-Disposition": f'attachment; filename="{plain}.{ending}"{exact}'}


def _hyphenated(words: str) -> str:
    """Letters with their marks, and digits."""
    kept = (each if unicodedata.category(each)[0] in "LMN" else " " for each in words.lower())
    return "-".join("".join(kept).split())


def download(chunks: Iterable[bytes], title: str, ending: str, media_type: str, remark: str = "") -> Response:
    """A short one. A whole campaign's is a `LongDownload`."""
    return Response(b"".join(chunks), media_type=media_type, headers=saved_as(title, ending, remark))
