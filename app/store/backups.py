"""A backup is one SQLite file, whichever database it comes from and whichever it goes back into."""

from pathlib import Path

from sqlalchemy import Connection, delete, func, insert, select, update
from sqlalchemy.exc import DatabaseError

from app.store.database import Database, sqlite_file
from app.store.schema import campaigns, members, metadata, users

ROWS_AT_ONCE = 500


class NotABackup(Exception):
    pass


def has_accounts(database: Database) -> bool:
    """Nothing else can exist without one."""
    with database.reading() as connection:
        return connection.scalar(select(users.c.id).limit(1)) is not None


def back_up(database: Database, new_file: Path) -> int:
    """One moment of the database, taken while play goes on. Returns the number of campaigns."""
    backup = sqlite_file(new_file)
    try:
        backup.migrate()
        with database.snapshot() as source, backup.writing() as target:
            return _copy(source, target)
    finally:
        backup.close()


def restore(database: Database, spare_copy: Path) -> int:
    """Replaces everything, or nothing if it fails. The file is migrated in place. Returns the number of campaigns."""
    backup = sqlite_file(spare_copy)
    try:
        try:
            backup.migrate()
        except DatabaseError as error:
            raise NotABackup from error
        if not has_accounts(backup):
            raise NotABackup
        with backup.snapshot() as source, database.writing_accounts() as target:
            newest = max(target.scalars(delete(campaigns).returning(campaigns.c.revision)), default=0)
            for table in reversed(metadata.sorted_tables):
                target.execute(delete(table))
            restored = _copy(source, target)
            # A running worker keeps its copy of a table until it sees a later revision.
            target.execute(update(campaigns).where(campaigns.c.revision <= newest).values(revision=newest + 1))
            return restored
    finally:
        backup.close()


def _copy(source: Connection, target: Connection) -> int:
    for table in metadata.sorted_tables:
        for rows in source.execute(select(table).execution_options(yield_per=ROWS_AT_ONCE)).partitions():
            target.execute(insert(table), [row._asdict() for row in rows])
    # An import that has not ended has no member yet.
    return target.execute(select(func.count(members.c.campaign_id.distinct()))).scalar_one()
