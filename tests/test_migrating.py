import subprocess
import sys
from importlib.resources import files

from alembic.script import ScriptDirectory

from app.store.database import sqlite_file
from app.store.migrating import NEWEST_REVISION

START = """
import sys, pathlib, app.cli, app.store.database as store
store.sqlite_file(pathlib.Path(sys.argv[1])).migrate()
print("alembic" in sys.modules)
"""


def test_the_newest_revision_is_the_last_migration():
    assert ScriptDirectory(str(files("app.migrations"))).get_heads() == [NEWEST_REVISION]


def test_a_database_that_is_up_to_date_opens_without_alembic(tmp_path):
    path = tmp_path / "campaigns.sqlite3"
    sqlite_file(path).migrate()
    assert subprocess.check_output([sys.executable, "-c", START, path], text=True) == "False\n"
