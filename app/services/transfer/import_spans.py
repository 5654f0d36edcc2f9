"""Where each fight of an export begins and ends, which follows from its steps."""

from typing import Any, NamedTuple

from app.rules.refusal import Refusal
from app.rules.text import text


class Passage(NamedTuple):
    """A step, as far as fights go."""

    seq: int
    kind: str
    # The fight that is running after it, and the one that its board shows.
    running: str | None
    drawn: str | None
    has_lines: bool


class Spans(dict[str, dict[str, Any]]):
    """The columns of each fight, by its id."""

    running: str | None = None

    def follow(self, step: Passage) -> None:
        """A fight is one unbroken run of steps, and the step that closes it still shows its board."""
        running, opens = step.running, step.running is not None and self.running is None
        if step.drawn != (self.running or running) or running not in (None, step.drawn) or (opens and running in self):
            raise Refusal(text("refusal.export.out_of_order"), "board.body.fight_id")
        if running and opens:
            if not step.has_lines:
                raise Refusal(text("invalid.missing"), "lines")
            self[running] = {"first_seq": step.seq, "last_seq": None, "ending": None}
        elif self.running and not running:
            self[self.running] |= {"last_seq": step.seq, "ending": step.kind}
        self.running = running

    def as_of(self, seq: int) -> "Spans":
        then = Spans({fight: dict(span) for fight, span in self.items() if span["first_seq"] <= seq})
        then.running = next((fight for fight, span in then.items() if (span["last_seq"] or seq + 1) > seq), None)
        return then
