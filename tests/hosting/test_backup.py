import sqlite3
import subprocess
from contextlib import closing
from tempfile import gettempdir

import pytest
from click.testing import CliRunner
from sqlalchemy import select

from app.cli import main
from app.rulesets import ruleset_named
from app.services.campaign.campaigns import insert_campaign_row
from app.store.schema import metadata
from app.web.config import Config
from tests.support.api import Campaign
from tests.support.remote import RemoteVisitor, path_of, running, watching_api
from tests.support.server import ROUNDKEEPER, Server


def invoke(folder, database_url, *arguments, **options):
    arguments = [*map(str, arguments), *(() if database_url else ("--data-dir", str(folder)))]
    return CliRunner().invoke(main, arguments, env={"DATABASE_URL": database_url}, **options)


def rows_in(folder, database_url):
    database = Config(DATABASE_URL=database_url, data_dir=folder).open_database()
    with database.reading() as connection:
        rows = {
            table.name: {tuple(value for name, value in row._mapping.items() if name != "revision") for row in found}
            for table in metadata.sorted_tables
            for found in [connection.execute(select(table))]
        }
    database.close()
    return rows


@pytest.fixture
def command(site, tmp_path, database_url):
    """On the site's database, which holds a fight in progress."""
    campaign = site.campaign()
    campaign.begin(campaign.add("João"), campaign.add("Bandit", "npc"))
    return lambda *arguments, **options: invoke(tmp_path, database_url, *arguments, **options)


@pytest.mark.parametrize("into", ["sqlite", "postgresql"])
def test_a_backup_of_a_running_server_plays_on_in_either_database(request, server, tmp_path, database_url, into):
    gina = RemoteVisitor(server.url).signed_in(path_of(server.first_link))
    gina.go("/samples/punch")
    campaign = Campaign(server.client(), server.run("token", "Gina").strip())
    campaign.begin(campaign.add("João"), campaign.add("Bandit", "npc"))
    before_the_wound = campaign.table()
    table = campaign.do("damage", combatant_id=campaign.combatant("João")["id"], amount=3)
    assert "Campaigns: 2" in invoke(server.folder, database_url, "backup", tmp_path / "backup").output

    new_url = request.getfixturevalue("postgres").new_database() if into == "postgresql" else None
    assert invoke(tmp_path / "new", new_url, "restore", tmp_path / "backup").exit_code == 0
    assert rows_in(tmp_path / "new", new_url) == rows_in(server.folder, database_url)
    with running(Server(tmp_path / "new", new_url)) as (restored,):
        campaign.client = restored.client()
        assert campaign.table() == table
        assert campaign.do("undo") == before_the_wound
        assert campaign.id in RemoteVisitor(restored.url).signed_in().get("/").text


def test_an_open_table_follows_a_restore(server, database_url):
    campaign = Campaign(server.client(), server.run("token", "Gina").strip())
    table = campaign.begin(campaign.add("Kaito"))
    backup = invoke(server.folder, database_url, "backup", "-").stdout_bytes
    campaign.do("end_turn")
    with watching_api(campaign) as events:
        assert events.next()["round"] == 2
        assert invoke(server.folder, database_url, "restore", "--replace", "-", input=backup).exit_code == 0
        assert events.next() == campaign.table() == table
    assert campaign.do("end_turn")["round"] == 2


def test_a_backup_is_private_and_overwrites_nothing(command, tmp_path):
    file = tmp_path / "backup"
    command("backup", file)
    assert file.stat().st_mode & 0o077 == 0
    file.write_text("precious")
    assert command("backup", file).exit_code == 1
    assert file.read_text() == "precious"


@pytest.mark.parametrize("folder", ["typo", "."])
@pytest.mark.parametrize(("name", "said"), [("backup", "nothing to back up"), ("reset-password", "No GM is called")])
def test_a_mistyped_folder_is_named_and_nothing_is_created(tmp_path, monkeypatch, folder, name, said):
    monkeypatch.chdir(tmp_path)
    result = invoke(tmp_path / folder, None, name, "Gina")
    assert result.exit_code == 1 and said in result.output and str(tmp_path / folder) in result.output
    assert list(tmp_path.iterdir()) == []


def test_a_backup_that_runs_out_of_room_names_its_file_and_the_temporary_folder(server, tmp_path):
    server.run("token", "Gina")
    file, limited = tmp_path / "club.backup", ["sh", "-c", 'ulimit -f 100; exec "$@"', "sh"]
    command = [*limited, ROUNDKEEPER, "backup", file, "--data-dir", server.folder]
    result = subprocess.run(command, env=server.environment, capture_output=True, text=True)
    assert result.returncode == 1 and not file.exists()
    assert f"No backup was written to {file}: " in result.stderr
    assert f"temporary folder {gettempdir()}" in result.stderr


def test_a_restore_deletes_nothing_unasked(command):
    result = command("restore", "-", input=command("backup", "-").stdout_bytes)
    assert result.exit_code == 1 and "--replace" in result.output


@pytest.mark.parametrize("damage", ["empty", "text", "cut short", "newer", "orphaned rows"])
def test_a_damaged_backup_changes_nothing(command, tmp_path, database_url, damage):
    file, before = tmp_path / "backup", rows_in(tmp_path, database_url)
    command("backup", file)
    if statement := {
        "newer": "UPDATE alembic_version SET version_num = 'future'",
        "orphaned rows": "DELETE FROM steps",
    }.get(damage):
        with closing(sqlite3.connect(file)) as connection, connection:
            connection.execute(statement)
    else:
        file.write_bytes({"empty": b"", "text": b"Dear diary" * 99, "cut short": file.read_bytes()[:-9000]}[damage])
    result = command("restore", "--replace", file)
    assert result.exit_code == 1 and "Nothing was changed" in result.output
    assert ("not a Roundkeeper backup" in result.output) == (damage in ("empty", "text", "cut short"))
    assert rows_in(tmp_path, database_url) == before


def test_a_restore_does_not_choose_between_two_databases(tmp_path):
    arguments = ["restore", "--replace", "-", "--data-dir", str(tmp_path / "meant")]
    result = CliRunner().invoke(main, arguments, env={"DATABASE_URL": f"sqlite:///{tmp_path}/live"}, input=b"")
    assert result.exit_code == 2 and "two databases" in result.output
    assert list(tmp_path.iterdir()) == []


def test_an_unfinished_import_is_not_counted_as_a_campaign(site, command):
    with site.backend.database.writing() as connection:
        insert_campaign_row(connection, "Half", ruleset_named("naruto"), "{}")
    assert "Campaigns: 1." in command("backup", "-").stderr
