"""Long work says how far it is. Whoever listens can stop it there, by raising."""

from collections.abc import Callable
from contextvars import ContextVar

listener: ContextVar[Callable[[float], None]] = ContextVar("listener", default=lambda share: None)


class Stopped(Exception):
    """Nobody waits for the result any more."""


def report(share: float) -> None:
    """From 0 to 1."""
    listener.get()(share)
