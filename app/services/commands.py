"""The one write path of the timeline: authorize, lock, read the head, roll, apply, append, commit, notify."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any

from pydantic import ConfigDict, StringConstraints
from sqlalchemy import Connection, insert, update
from sqlalchemy.exc import IntegrityError

from app.rules import engine
from app.rules.dice import Roller
from app.rules.drawing import last_picture
from app.rules.inputs import Id, Input
from app.rules.lines import Line
from app.rules.play import Recalled
from app.rules.refusal import AlreadyAnswered, Forbidden, NotFound, Refusal
from app.rules.text import text
from app.services.nights import date_night_by_first_fight
from app.services.seats import Seat
from app.services.table import Member, Table, at_step, state_at
from app.services.tokens import digest
from app.store import timeline
from app.store.documents import BOARD, pack_snapshot, state_codec
from app.store.schema import fights, new_id, now, requests
from app.store.timeline import Step

HISTORY_KINDS = ("undo", "redo", "rewind")

_REMEMBER_KEY = insert(requests)


class Envelope(Input):
    """What the write path reads of a command. The rules read the rest."""

    model_config = ConfigDict(extra="allow")

    kind: Annotated[str, StringConstraints(max_length=40)]
    request_key: Annotated[str, StringConstraints(max_length=200)] | None = None
    # For undo and redo: only if this is still the step in question. For rewind: the step to go back to.
    step_id: Id | None = None
    line_id: Id | None = None


def fair_die(sides: int) -> int:
    return secrets.randbelow(sides) + 1


def run_command(seat: Seat, given: Mapping[str, Any]) -> Table:
    """Returns the table afterwards. A repeated request, or an answer to a closed prompt, changes nothing."""
    envelope = Envelope.model_validate(given)
    if seat.member.role == "spectator":
        raise Forbidden(text("refusal.read_only"))
    try:
        with seat.editing() as edit:
            member = edit.table.member(seat.member.id)
            claim_request(edit.connection, edit.table, member, envelope.request_key)
            if envelope.kind in HISTORY_KINDS:
                edit.result = _travel(edit.connection, edit.table, member, envelope)
            else:
                command = {name: value for name, value in given.items() if name != "request_key"}
                edit.result = take_step(edit.connection, edit.table, member, command, fair_die)
            return edit.result
    except AlreadyAnswered:
        return seat.backend.table(edit.table.id, edit.table.revision - 1)


def claim_request(connection: Connection, table: Table, member: Member, request_key: str | None) -> None:
    if not request_key:
        return
    try:
        connection.execute(_REMEMBER_KEY, {"campaign_id": table.id, "key": digest(member.id + request_key)[:24]})
    except IntegrityError:
        raise AlreadyAnswered from None


def take_step(
    connection: Connection, table: Table, member: Member, command: Mapping[str, Any], roller: Roller
) -> Table:
    world, kind = table.world, command["kind"]
    if kind == "correct" and member.viewer.is_gm:
        world = replace(world, recalled=_recall(connection, table, command.get("line_id") or ""))
    outcome = engine.apply(world, table.state, member.viewer, command, roller, secrets.token_hex(16))
    if not outcome.lines and outcome.state == table.state:
        raise AlreadyAnswered

    step = Step(table.head_seq + 1, new_id(), member.id, outcome.had_dice, timeline.step_label(outcome.lines))
    after = table.after_step(outcome.state, step, outcome.lines)
    closes = table.state.fight is not None and after.state.fight is None
    board = last_picture(table.board, after.board) if closes else after.board

    if table.redo:
        timeline.drop_undone(connection, table.id, table.head_seq)
    if closes:
        this_fight = (fights.c.campaign_id == table.id, fights.c.id == board.fight_id)
        connection.execute(update(fights).where(*this_fight).values(last_seq=step.seq, ending=kind))
    elif board.fight_id and table.state.fight is None:
        date_night_by_first_fight(connection, table)
        opened = {"id": board.fight_id, "night_id": world.night_id, "title": board.title, "first_seq": step.seq}
        connection.execute(insert(fights).values(campaign_id=table.id, **opened))
    row = {
        "campaign_id": table.id,
        "seq": step.seq,
        "id": step.id,
        "kind": kind,
        "at": now(),
        "night_id": world.night_id,
        "fight_id": board.fight_id,
        "round": board.round,
        "member_id": member.id,
        "had_dice": step.had_dice,
        "snapshot": pack_snapshot(state_codec(table.ruleset).dump(after.state), BOARD.dump(board)),
    }
    timeline.append(connection, row, outcome.lines)
    return after


def _recall(connection: Connection, table: Table, line_id: str) -> Recalled | None:
    found = timeline.uncorrected_line(connection, table.id, table.head_seq, line_id)
    if found is None:
        return None

    def recalled(seq: int, line: Line, origin: Recalled | None = None) -> Recalled:
        return Recalled(line, state_at(connection, table, seq - 1), state_at(connection, table, seq), origin)

    first = timeline.first_corrected(connection, table.id, found[0])
    return recalled(*found, recalled(*first) if first else None)


def _travel(connection: Connection, table: Table, member: Member, envelope: Envelope) -> Table:
    if not member.viewer.is_gm:
        if envelope.kind != "undo":
            raise Forbidden(text("refusal.gm_only"))
        if table.head is None or table.head.member_id != member.id or table.head.had_dice:
            raise Forbidden(text("refusal.not_your_step"))
    head = _destination(connection, table, envelope)
    timeline.move_head(connection, table.id, table.head_seq, head)
    return at_step(connection, table, head)


def _destination(connection: Connection, table: Table, envelope: Envelope) -> int:
    if envelope.kind == "rewind":
        seq = timeline.seq_of(connection, table.id, envelope.step_id or "")
        if seq is None:
            raise NotFound(text("refusal.no_step"), "step_id")
        return seq
    step = table.head if envelope.kind == "undo" else table.redo
    if envelope.step_id and (step is None or step.id != envelope.step_id):
        raise AlreadyAnswered
    if step is None:
        raise Refusal(text(f"refusal.nothing_to_{envelope.kind}"))
    return step.seq - 1 if envelope.kind == "undo" else step.seq
