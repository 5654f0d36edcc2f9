"""A server's processes, as Linux lists them."""

import os
import signal
from contextlib import contextmanager, suppress
from pathlib import Path


def _status(pid):
    with suppress(OSError):
        return dict(line.split(":", 1) for line in Path(f"/proc/{pid}/status").read_text().splitlines())
    return {}


def is_running(pid):
    return _status(pid).get("State", "Z").strip()[0] != "Z"


def children_of(pid):
    everyone = (int(entry.name) for entry in Path("/proc").iterdir() if entry.name.isdigit())
    return [each for each in everyone if int(_status(each).get("PPid", 0)) == pid and is_running(each)]


def peak_megabytes(pid):
    """Its own peak and that of each living child, as if they had all come at once and shared no page."""
    return sum(int(_status(each).get("VmHWM", "0").split()[0]) for each in (pid, *children_of(pid))) / 1024


@contextmanager
def child_paused(server):
    """Holds the server's one child process still, so that long work lasts as long as a test needs."""
    (child,) = children_of(server.process.pid)
    os.kill(child, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(child, signal.SIGCONT)
