"""Opening SQLite or PostgreSQL so that both behave alike, and migrating them."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError

from app.store.migrating import bring_up_to_date

THREADS = 4
# The first with RETURNING.
OLDEST_SQLITE = (3, 35)
# Any number: it names the PostgreSQL lock under which workers that start together migrate one at a time.
MIGRATION_LOCK = 0x726B
ACCOUNTS_LOCK = 0x726C
# A database host that vanishes without a word is given up in seconds, not in a quarter of an hour.
PATIENCE = {"connect_timeout": "5", "keepalives_idle": "10", "keepalives_interval": "5", "tcp_user_timeout": "20000"}


class Database:
    def __init__(self, url: str | URL) -> None:
        self.url = _understood(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self.engine = create_engine(self.url, pool_size=THREADS, max_overflow=THREADS * 4, hide_parameters=True)
        # SQLite's own wait for a writer polls and sleeps; a lock hands over at once.
        self._writer: AbstractContextManager[object] = threading.Lock() if self.is_sqlite else nullcontext()
        if self.is_sqlite:
            event.listen(self.engine, "connect", _configure_sqlite)
        else:
            # Before SQLAlchemy's first query, which such a database answers in bytes.
            event.listen(self.engine, "connect", _check_encoding, insert=True)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Separate statements, with no transaction around them."""
        with self.engine.connect() as connection:
            yield connection if self.is_sqlite else connection.execution_options(isolation_level="AUTOCOMMIT")

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Several reads that see the same moment."""
        with self.engine.connect() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """Commits when the block ends."""
        with self._writer, self.engine.begin() as connection:
            if self.is_sqlite:
                # SQLite ignores row locks, so a writer takes the whole file before it reads.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def writing_accounts(self) -> Iterator[Connection]:
        """One at a time across all workers: a name or a first account that does not exist yet has no row to lock."""
        with self.writing() as connection:
            if not self.is_sqlite:
                connection.execute(select(func.pg_advisory_xact_lock(ACCOUNTS_LOCK)))
            yield connection

    def migrate(self) -> None:
        if self.is_sqlite and sqlite3.sqlite_version_info < OLDEST_SQLITE:
            raise ArgumentError(
                f"this Python comes with SQLite {sqlite3.sqlite_version}, and Roundkeeper needs 3.35 or later. "
                "Install a newer Python, or set DATABASE_URL to a PostgreSQL database."
            )
        with self.engine.connect() as connection:
            if self.is_sqlite:
                # With foreign keys on, rebuilding a table deletes its child rows.
                connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
            bring_up_to_date(connection)
            connection.commit()
        self.close()

    def check(self) -> None:
        with self.reading() as connection:
            connection.execute(select(1))

    def close(self) -> None:
        self.engine.dispose()


def sqlite_file(path: Path) -> Database:
    return Database(URL.create("sqlite", database=str(path)))


def _understood(given: str | URL) -> URL:
    # The parser's own complaint could quote the password.
    with suppress(ArgumentError, ValueError):
        url = make_url(given)
        if url.get_backend_name() in ("postgres", "postgresql"):
            return url.set(drivername="postgresql+psycopg", query={**PATIENCE, **url.query})
        if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
            return url
    raise ArgumentError("its URL must look like postgresql://user:password@host/name or sqlite:///file")


def _check_encoding(connection: Any, _: object) -> None:
    if connection.info.parameter_status("client_encoding") == "SQL_ASCII":
        connection.close()
        raise ArgumentError(
            "its encoding is SQL_ASCII, and Roundkeeper needs UTF8. "
            "Make one with: createdb --encoding=UTF8 --template=template0 NAME"
        )


def _configure_sqlite(connection: Any, _: object) -> None:
    connection.isolation_level = None
    for pragma in ("busy_timeout=15000", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")
    try:
        connection.execute("PRAGMA journal_mode=WAL")
    except sqlite3.OperationalError:
        # Of two programs that switch a new file at once, SQLite refuses one without waiting. This does wait.
        connection.executescript("BEGIN IMMEDIATE; COMMIT; PRAGMA journal_mode=WAL")
