"""A long download. A child process fills a file at its own pace, and the client reads that file at theirs."""

import asyncio
import os
import threading
import zlib
from collections.abc import AsyncIterator, Callable, Iterable, Mapping
from contextlib import closing
from functools import partial
from tempfile import TemporaryFile
from typing import IO

from fastapi import Request, Response
from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope, Send

from app.services.seats import Seat
from app.web.apart.children import in_child
from app.web.apart.lanes import Errand, lanes_of
from app.web.apart.packing import GZIP, packed
from app.web.apart.routes import owner_of
from app.web.apart.visits import seated, visit_of
from app.web.throttling import TooMany

CHUNK = 64 * 1024


class _Spool:
    """Written by one thread and read by another."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._lock, self._read = file, threading.Lock(), 0

    def write(self, chunk: bytes) -> None:
        with self._lock:
            self._file.seek(0, os.SEEK_END)
            self._file.write(chunk)

    def read(self) -> bytes:
        with self._lock:
            self._read = self._file.seek(self._read) + len(chunk := self._file.read(CHUNK))
        return chunk


class LongDownload(Response):
    """The bytes of `write(seat, *arguments)`. As `application/gzip` they stay packed whatever the client accepts."""

    def __init__(
        self,
        seat: Seat,
        write: Callable[..., Iterable[bytes]],
        *arguments: object,
        media_type: str,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(media_type=media_type, headers=headers)
        del self.headers["content-length"]
        self._owner, self._job = owner_of(seat), (visit_of(seat), packed, write, *arguments)

    def _fill(self, spool: _Spool) -> None:
        with closing(in_child(seated, *self._job)) as chunks:
            for chunk in chunks:
                assert isinstance(chunk, bytes)
                spool.write(chunk)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        with TemporaryFile() as file:
            spool = _Spool(file)
            async with lanes_of(request).long.begun(request, self._owner, partial(self._fill, spool)) as errand:
                chunks = self._encoded(request, _as_written(spool, errand))
                # Until there is something to send, a failure can still be answered as one.
                chunk = await anext(chunks)
                await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
                try:
                    while chunk:
                        await send({"type": "http.response.body", "body": chunk, "more_body": True})
                        await errand.check_wanted()
                        await asyncio.sleep(0)
                        chunk = await anext(chunks, b"")
                except (ClientDisconnect, TooMany):
                    return
                await send({"type": "http.response.body"})

    def _encoded(self, request: Request, chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
        if self.media_type == "application/gzip":
            return chunks
        if "gzip" not in request.headers.get("accept-encoding", ""):
            return _unpacked(chunks)
        self.headers.update({"Content-Encoding": "gzip", "Vary": "Accept-Encoding"})
        return chunks


async def _as_written(spool: _Spool, errand: Errand) -> AsyncIterator[bytes]:
    while True:
        finished = errand.task.done()
        if finished:
            errand.task.result()
        if chunk := spool.read():
            yield chunk
        elif finished:
            return
        else:
            await errand.wait_a_moment()


async def _unpacked(chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    """A little at a time: an export unpacks to forty times its size."""
    unpacker = zlib.decompressobj(GZIP)
    async for chunk in chunks:
        while plain := unpacker.decompress(chunk, CHUNK):
            yield plain
            chunk = unpacker.unconsumed_tail
