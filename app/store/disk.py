"""A full disk: telling it from other failures, and knowing when there is room again."""

import errno
import secrets
import sqlite3
from weakref import WeakSet

from sqlalchemy import Column, LargeBinary, MetaData, Table, insert

from app.store.database import Database

POSTGRESQL_DISK_FULL = "53100"
# More than a step or a sheet takes, so that a few bytes left do not pass for room.
TRIAL_BYTES = 256 * 1024

# A table of its own each time, since an old one could have room where the disk has none.
_TRIAL = Table("trial_write", MetaData(), Column("filler", LargeBinary))
_found_full: WeakSet[Database] = WeakSet()


def is_full(error: BaseException) -> bool:
    """Takes the driver's error, SQLAlchemy's, or a file's."""
    cause = getattr(error, "orig", error)
    return (
        # The second is a failure to grow the write-ahead log's index.
        getattr(cause, "sqlite_errorcode", None) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_SHMSIZE)
        or getattr(cause, "sqlstate", None) == POSTGRESQL_DISK_FULL
        or getattr(cause, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
    )


def note_full(database: Database) -> None:
    _found_full.add(database)


def check_room(database: Database) -> None:
    """Once a write has found the disk full, raises as it did until a trial write goes through."""
    if database not in _found_full:
        return
    with database.writing_accounts() as connection:
        _TRIAL.create(connection, checkfirst=True)
        connection.execute(insert(_TRIAL).values(filler=secrets.token_bytes(TRIAL_BYTES)))
    with database.writing_accounts() as connection:
        _TRIAL.drop(connection, checkfirst=True)
    _found_full.discard(database)
