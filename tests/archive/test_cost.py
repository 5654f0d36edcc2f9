"""Counted, not timed. bench/archive.py has the times."""

from contextlib import contextmanager

from sqlalchemy import event

from app.services.seats import seat_of
from app.services.transfer import exporting
from app.store.documents import Codec
from tests.archive.playing import page, sample
from tests.support.api import ok


@contextmanager
def counting(site, monkeypatch):
    work = {"queries": 0, "documents": 0, "instructions": 0}
    load = Codec.load

    def on_instruction():
        work["instructions"] += 1

    def on_query(connection, cursor, statement, *_):
        work["queries"] += 1
        if site.backend.database.is_sqlite:
            cursor.connection.set_progress_handler(on_instruction if "lines" in statement else None, 1)

    def counted_load(codec, stored):
        work["documents"] += 1
        return load(codec, stored)

    event.listen(site.backend.database.engine, "before_cursor_execute", on_query)
    with monkeypatch.context() as patch:
        patch.setattr(Codec, "load", counted_load)
        yield work
    event.remove(site.backend.database.engine, "before_cursor_execute", on_query)


def play_nights(campaign, hero, nights):
    for _ in range(nights):
        ok(campaign.request("POST", "/nights"))
        fight_id = campaign.begin(hero)["fight_id"]
        campaign.do("note", note="Rain")
        campaign.do("end")
    return fight_id


def test_the_chronicle_and_a_replay_step_read_no_more_in_an_old_campaign(site, monkeypatch):
    campaign, gm, costs = site.campaign(), site.gm(), []
    hero, base = campaign.add("Mei"), f"/gm/{campaign.id}/archive"
    for nights in (5, 10):
        fight_id = play_nights(campaign, hero, nights)
        with counting(site, monkeypatch) as work:
            for path in (base, f"{base}/last-time", f"{base}/fights/{fight_id}/replay?step=2"):
                page(gm, path)
        costs.append(dict(work))
    young, old = costs
    assert (old["queries"], old["documents"]) == (young["queries"], young["documents"]) > (0, 0)
    assert old["instructions"] <= young["instructions"] * 1.05


def test_an_export_is_sent_before_it_is_all_read(site, monkeypatch):
    monkeypatch.setattr(exporting, "STEPS_AT_ONCE", 2)
    monkeypatch.setattr(exporting, "CHUNK", 1)
    campaign = site.campaign()
    play_nights(campaign, campaign.add("Mei"), 4)
    seat = seat_of(site.backend, campaign.id, campaign.token, "api")
    with counting(site, monkeypatch) as work:
        queries_by_step = [work["queries"] for chunk in exporting.export_campaign(seat) if b'"had_dice"' in chunk]
    assert (len(queries_by_step), len(set(queries_by_step))) == (12, 6)


def test_the_figures_read_a_finished_fights_lines_once(site, monkeypatch):
    campaign, gm = sample(site, "naruto"), site.gm()
    page(gm, f"/gm/{campaign.id}/archive/figures")
    with counting(site, monkeypatch) as work:
        page(gm, f"/gm/{campaign.id}/archive/figures")
    # The party's health, at the start.
    assert work["documents"] == 1
