"""A download as a child process sends it: compressed, since it waits on disk for its reader."""

import zlib
from collections.abc import Callable, Iterable, Iterator

from app.services.seats import Seat

GZIP = zlib.MAX_WBITS + 16


def gzipped(chunks: Iterable[bytes]) -> Iterator[bytes]:
    packer = zlib.compressobj(wbits=GZIP)
    yield from filter(None, map(packer.compress, chunks))
    yield packer.flush()


def packed(seat: Seat, function: Callable[..., Iterable[bytes]], *arguments: object) -> Iterator[bytes]:
    return gzipped(function(seat, *arguments))
