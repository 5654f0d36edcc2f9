"""A child process. It runs one generator at a time for the server, and sends back what that yields."""

import copyreg
import gc
import os
import pickle
import queue
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from importlib import import_module
from tempfile import TemporaryFile
from typing import IO, Literal, NamedTuple

from app.rules.refusal import Forbidden, NotFound, Refusal
from app.services import progress

Reply = Literal["item", "share", "error", "end"]


class Job(NamedTuple):
    """With an upload, its chunks follow, then an empty one. The function gets them as a file, before its arguments."""

    function: Callable[..., Iterator[object]]
    arguments: tuple[object, ...]
    has_upload: bool


STOP = None

# An exception is unpickled from its `args`, which for a refusal are not those that made it.
for _kind in (Refusal, Forbidden, NotFound):
    copyreg.pickle(_kind, lambda refusal: (type(refusal), (refusal.reason, refusal.field)))


def send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


class Child:
    def __init__(self, orders: IO[bytes], replies: IO[bytes]) -> None:
        self._orders, self._replies = orders, replies
        # Little room, so that an upload waits in its file and not in memory.
        self._inbox = queue.Queue[Job | bytes | None](maxsize=4)

    def serve(self) -> None:
        threading.Thread(target=self._listen, daemon=True).start()
        progress.listener.set(self._report)
        while True:
            if isinstance(job := self._inbox.get(), Job):
                try:
                    self._run(job)
                except Exception as error:
                    error.add_note("".join(traceback.format_tb(error.__traceback__)))
                    self._reply("error", error)
                else:
                    self._reply("end")

    def _listen(self) -> None:
        """However the server ends, its pipe closes, and the work is dropped where it stands."""
        try:
            while True:
                self._inbox.put(pickle.load(self._orders))
        except (EOFError, pickle.UnpicklingError):
            os._exit(0)
        except Exception:
            traceback.print_exc()
            os._exit(1)

    def _run(self, job: Job) -> None:
        with ExitStack() as held:
            files = [held.enter_context(TemporaryFile())] if job.has_upload else []
            for file in files:
                while isinstance(chunk := self._inbox.get(), bytes) and chunk:
                    file.write(chunk)
            for item in job.function(*files, *job.arguments):
                self._reply("item", item)

    def _report(self, share: float) -> None:
        if not self._inbox.empty():
            raise progress.Stopped
        self._reply("share", share)

    def _reply(self, kind: Reply, value: object = None) -> None:
        try:
            send(self._replies, (kind, value))
        except OSError:
            os._exit(0)


def main() -> None:
    # The pipes move aside, out of reach of a library that prints or looks at its input.
    orders, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(sys.stderr.fileno(), 1)
    gc.set_threshold(50_000, 20, 200)
    for module in sys.argv[1:]:
        import_module(module)
    Child(orders, replies).serve()
