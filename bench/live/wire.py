"""A bare HTTP client. It shares two cores with the server, so it must cost next to nothing."""

import asyncio
from time import perf_counter
from urllib.parse import urlencode

CSRF = "bench"


class Viewer(asyncio.Protocol):
    """An open stream that notes when its frames arrive."""

    def __init__(self) -> None:
        self.arrival: asyncio.Future[float] = asyncio.get_running_loop().create_future()
        self.frame = self._partial = b""

    def expect(self) -> "asyncio.Future[float]":
        self.arrival = asyncio.get_running_loop().create_future()
        return self.arrival

    def data_received(self, data: bytes) -> None:
        *events, self._partial = (self._partial + data).split(b"\n\n")
        for event in events:
            if b'data: {"' in event:
                self.frame = event
                if not self.arrival.done():
                    self.arrival.set_result(perf_counter())


async def watch(port: int, path: str, cookie: str, language: str) -> tuple[asyncio.BaseTransport, Viewer]:
    transport, viewer = await asyncio.get_running_loop().create_connection(Viewer, "127.0.0.1", port)
    headers = f"Host: bench\r\nAccept-Encoding: gzip\r\nCookie: {cookie}; roundkeeper_language={language}"
    transport.write(f"GET {path} HTTP/1.1\r\n{headers}\r\n\r\n".encode())
    await viewer.arrival
    return transport, viewer


class Sender:
    """Posts as the page does, on a connection that it keeps while the server does."""

    def __init__(self, port: int, path: str, cookie: str) -> None:
        self._port = port
        self._head = (
            f"POST {path} HTTP/1.1\r\nHost: bench\r\nCookie: {cookie}; roundkeeper_csrf={CSRF}\r\n"
            f"X-CSRF-Token: {CSRF}\r\nHX-Request: true\r\nContent-Type: application/x-www-form-urlencoded\r\n"
        )
        self._connection: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def post(self, **fields: str) -> None:
        if self._connection is None or self._connection[0].at_eof():
            self.close()
            self._connection = await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._connection
        body = urlencode(fields)
        writer.write(f"{self._head}Content-Length: {len(body)}\r\n\r\n{body}".encode())
        answer = await reader.readuntil(b"\r\n\r\n")
        if not answer.startswith(b"HTTP/1.1 204"):
            raise RuntimeError(f"{fields} was refused: {answer + await reader.read(2000)!r}")

    def close(self) -> None:
        if self._connection:
            self._connection[1].close()
