"""What a command costs, counted in statements and templates. Time is bench/live's business."""

import json
from collections import Counter

import pytest
from jinja2 import Template
from sqlalchemy import event

from app.languages import language
from app.services.commands import run_command
from app.services.seats import seat_of
from app.web.live.hub import Hub
from app.web.live.screen import Screen
from app.web.rendering import Voice
from bench.live.tables import PHONES, make_table


class Evening:
    def __init__(self, backend, combatants=12):
        self.backend, self.table = backend, make_table(backend, combatants)
        seats = [self.gm(), *(seat_of(backend, self.table.id, secret, "seat") for secret in self.table.seats)]
        voices = [Voice(language(code), "naruto") for code in ("en", *PHONES)]
        self.screens = [(Screen(Hub(10), voice), seat.member) for voice, seat in zip(voices, seats, strict=True)]
        self.frames(seats[0].table)

    def gm(self):
        return seat_of(self.backend, self.table.id, self.table.session, "session")

    def frames(self, table):
        return [json.loads(screen.frame(table, member) or "{}") for screen, member in self.screens]

    def play(self, command=None):
        return self.frames(run_command(self.gm(), command or next(self.table.script)))


@pytest.mark.parametrize("combatants", [12, 120])
def test_a_command_and_its_six_frames_take_five_statements_at_any_size(site, combatants):
    evening, statements = Evening(site.backend, combatants), []
    event.listen(site.backend.database.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    for number in range(8):
        statements.clear()
        evening.play(next(evening.table.script) | {"request_key": str(number)})
        verbs = [each.split()[0] for each in statements if not each.startswith("BEGIN")]
        # The seat, the lock, the request's key, the step and its lines.
        assert verbs == ["SELECT", "UPDATE", "INSERT", "INSERT", "INSERT"]


@pytest.mark.parametrize("combatants", [12, 120])
def test_a_turn_draws_only_the_rows_and_lines_that_changed(site, monkeypatch, combatants):
    evening, drawn, render = Evening(site.backend, combatants), Counter(), Template.render
    monkeypatch.setattr(Template, "render", lambda self, *given: drawn.update([self.name]) or render(self, *given))
    frames = evening.play({"kind": "end_turn"})
    # Two rows, each for the GM, for its own player, and for the others in up to three languages.
    assert 0 < drawn["table/row.html"] <= 2 * 5
    assert 0 < drawn["table/line.html"] <= 1 + len(set(PHONES))
    assert drawn["table/phone_sheet.html"] == 0
    assert all(frame["order"].count("data-same") == combatants - 2 for frame in frames)


def test_a_note_redraws_nothing_but_the_log_on_a_phone(site):
    _, *phones = Evening(site.backend).play({"kind": "note", "note": "Thunder"})
    assert [list(frame) for frame in phones] == [["log"]] * len(PHONES)
