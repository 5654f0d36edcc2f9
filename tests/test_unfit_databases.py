import sqlite3

import psycopg
import pytest
from click.testing import CliRunner

from app.cli import main


def refusal(tmp_path, url=""):
    result = CliRunner().invoke(main, ["token", "Gina", "--data-dir", str(tmp_path)], env={"DATABASE_URL": url})
    assert result.exit_code == 1
    return result.output


def test_an_old_sqlite_is_named_at_start(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    assert "SQLite 3.34.1, and Roundkeeper needs 3.35 or later" in refusal(tmp_path)


@pytest.mark.once
def test_a_postgresql_database_in_sql_ascii_is_named_at_start(tmp_path, postgres):
    with psycopg.connect(postgres.url("postgres"), autocommit=True) as connection:
        connection.execute("CREATE DATABASE unencoded ENCODING 'SQL_ASCII' TEMPLATE template0")
    assert "its encoding is SQL_ASCII, and Roundkeeper needs UTF8" in refusal(tmp_path, postgres.url("unencoded"))
