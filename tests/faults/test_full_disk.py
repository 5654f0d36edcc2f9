from contextlib import contextmanager

import pytest
from sqlalchemy import event

from tests.support.site import problems

NOTE = "The bridge gives way. " * 20
NO_ROOM = """
CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
CREATE FUNCTION no_file() RETURNS event_trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
CREATE TRIGGER no_room BEFORE INSERT ON steps EXECUTE FUNCTION no_room();
CREATE EVENT TRIGGER no_file ON ddl_command_start WHEN TAG IN ('CREATE TABLE') EXECUTE FUNCTION no_file();
"""


@contextmanager
def full_disk(database):
    """Each database raises its own error for it: SQLite's file may not grow, and PostgreSQL is told to."""
    if database.is_sqlite:

        def cap(connection, _):
            connection.execute("PRAGMA max_page_count=1")

        event.listen(database.engine, "connect", cap)
        database.close()
        yield
        event.remove(database.engine, "connect", cap)
        database.close()
    else:
        with database.writing() as connection:
            connection.exec_driver_sql(NO_ROOM)
        yield
        with database.writing() as connection:
            connection.exec_driver_sql("DROP FUNCTION no_room, no_file CASCADE")


def first_refusal(campaign):
    for _ in range(200):
        if not (response := campaign.send("note", note=NOTE)).is_success:
            return response
    pytest.fail("The disk never filled")


def test_a_full_disk_is_named_and_the_server_is_unhealthy_until_there_is_room(site):
    campaign, gm = site.campaign(), site.gm()
    with full_disk(site.backend.database):
        refused = first_refusal(campaign)
        assert refused.status_code == 503 and "disk is full" in refused.json()["detail"]
        before = campaign.table()
        from_a_page = gm.submit(f"/gm/{campaign.id}/commands", {"command": '{"kind": "note"}', "note": NOTE})
        assert "disk is full" in problems(from_a_page)[""]
        assert [site.client.get("/healthz").status_code for _ in range(2)] == [503, 503]
        assert campaign.table() == before
    assert site.client.get("/healthz").status_code == 200
    assert campaign.do("note", note=NOTE) != before
