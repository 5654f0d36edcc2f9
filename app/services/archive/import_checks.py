"""Checking an export's entries, and turning them into rows. A fault is named by its place in the file."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from app.languages import DEFAULT_LANGUAGE, language
from app.rules.inputs import Input
from app.rules.refusal import Refusal
from app.rules.ruleset import Ruleset
from app.rules.text import Text, text
from app.services.archive import export_format as entries
from app.services.archive.import_documents import Successive, read_document
from app.store import timeline
from app.store.documents import BOARD, ENCOUNTER, LINE, RECORD, pack_snapshot, sheet_codec, state_codec

Row = dict[str, Any]

MAX_ROUND = 1_000_000_000


def _check_message(message: Text, field: str) -> None:
    try:
        said = language(DEFAULT_LANGUAGE)(message)
    except (KeyError, TypeError, ValueError, ArithmeticError):
        raise Refusal(text("refusal.export.message"), field) from None
    if "\x00" in said:
        raise Refusal(text("invalid.characters"), field)


class Checker:
    """Takes the entries in any order of their lists. It keeps ids, and the fights, which the steps complete."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        self._states, self._boards = Successive(state_codec(ruleset), "state"), Successive(BOARD, "board")
        self._known = defaultdict[str, set[object]](set)
        # Ids that must exist by the end, each with where it was first named.
        self._named: dict[tuple[str, str], str] = {}
        self._fights: list[entries.Fight] = []
        self._spans: dict[str, Row] = {}
        self._running: str | None = None
        self._undone = False

    def rows(self, section: str, place: int, entry: Input) -> Iterator[tuple[str, Row]]:
        """Each with the name of its table."""
        row, where = dict(entry), f"{section}.{place}"
        self._once(section, row["id"], "id")
        for field, kind in (("night_id", "nights"), ("character_id", "characters")):
            if row.get(field):
                self._named.setdefault((kind, row[field]), f"{where}.{field}")
        match entry:
            case entries.Step():
                yield from self._step(entry, place + 1, where)
                return
            case entries.Fight():
                self._fights.append(entry)
                return
            case entries.Night():
                self._once("numbers", entry.number, "number")
            case entries.Character():
                row["sheet"], _ = read_document(sheet_codec(self._ruleset), entry.sheet, "sheet")
            case entries.Record():
                row["record"], record = read_document(RECORD, entry.record, "record")
                for message in (record.text, *record.details):
                    _check_message(message, "record.body")
            case entries.Encounter():
                row["plan"], plan = read_document(ENCOUNTER, entry.plan, "plan")
                for each in plan.roster:
                    self._named.setdefault(("characters", each.character_id), f"{where}.plan.body.roster")
        yield section, row

    def _once(self, kind: str, value: object, field: str) -> None:
        if value in self._known[kind]:
            raise Refusal(text("refusal.export.repeated"), field)
        self._known[kind].add(value)

    def _step(self, step: entries.Step, seq: int, where: str) -> Iterator[tuple[str, Row]]:
        stored_state, state = self._states.read(step.state)
        stored_board, board = self._boards.read(step.board)
        if self._undone and not step.undone:
            raise Refusal(text("refusal.export.out_of_order"), "undone")
        if not 0 <= board.round <= MAX_ROUND:
            raise Refusal(text("invalid.unreadable"), "board.body.round")
        self._undone = step.undone
        self._follow_fight(step, seq, state.fight.id if state.fight else None, board.fight_id, where)
        for fighter in state.fight.fighters if state.fight else ():
            self._named.setdefault(("characters", fighter.character_id), f"{where}.state.body.fight.fighters")

        row = step.model_dump(exclude={"state", "board", "lines"})
        snapshot = pack_snapshot(stored_state, stored_board)
        yield "steps", row | {"seq": seq, "fight_id": board.fight_id, "round": board.round, "snapshot": snapshot}
        for position, document in enumerate(step.lines):
            stored, line = read_document(LINE, document, f"lines.{position}")
            _check_message(line.text, f"lines.{position}.body.text")
            columns = timeline.line_columns(line)
            if any(isinstance(value, str) and "\x00" in value for value in columns.values()):
                raise Refusal(text("invalid.characters"), f"lines.{position}")
            yield "lines", columns | {"seq": seq, "position": position, "line": stored}

    def _follow_fight(self, step: entries.Step, seq: int, running: str | None, drawn: str | None, where: str) -> None:
        """A fight is one unbroken run of steps, and the step that closes it still shows its board."""
        opens = running is not None and self._running is None
        if drawn != (self._running or running) or running not in (None, drawn) or (opens and running in self._spans):
            raise Refusal(text("refusal.export.out_of_order"), "board.body.fight_id")
        if running and opens:
            if not step.lines:
                raise Refusal(text("invalid.missing"), "lines")
            self._spans[running] = {"first_seq": seq, "last_seq": None, "ending": None}
            self._named["fights", running] = f"{where}.board.body.fight_id"
        elif self._running and not running:
            self._spans[self._running] |= {"last_seq": seq, "ending": step.kind}
        self._running = running

    def last_rows(self) -> Iterator[tuple[str, Row]]:
        if not self._known["nights"]:
            raise Refusal(text("invalid.too_short", min_length=1), "nights")
        for (kind, wanted), where in self._named.items():
            if wanted not in self._known[kind]:
                raise Refusal(text("refusal.export.unknown_id", id=wanted[:40]), where)
        for place, fight in enumerate(self._fights):
            if fight.id not in self._spans:
                raise Refusal(text("refusal.export.no_steps"), f"fights.{place}")
            yield "fights", dict(fight) | self._spans[fight.id]
