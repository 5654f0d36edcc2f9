"""Answers that a browser saves as a file."""

import re
import unicodedata
import zlib
from collections.abc import Iterable, Iterator
from tempfile import TemporaryFile
from typing import IO
from urllib.parse import quote

from fastapi.responses import StreamingResponse

from app.rules.text import fold

CHUNK = 64 * 1024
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


def download(chunks: Iterable[bytes], title: str, ending: str, media_type: str, remark: str = "") -> StreamingResponse:
    return written_first(chunks, media_type, saved_as(title, ending, remark))


def written_first(chunks: Iterable[bytes], media_type: str, headers: dict[str, str]) -> StreamingResponse:
    """Whatever makes the chunks is done before the first is sent, so it never waits on the client."""
    file = TemporaryFile()  # noqa: SIM115
    file.writelines(chunks)
    return StreamingResponse(_read(file), media_type=media_type, headers=headers)


def _read(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        while chunk := file.read(CHUNK):
            yield chunk


def gzipped(chunks: Iterable[bytes]) -> Iterator[bytes]:
    packer = zlib.compressobj(wbits=zlib.MAX_WBITS + 16)
    yield from filter(None, map(packer.compress, chunks))
    yield packer.flush()
