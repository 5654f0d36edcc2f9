"""What the commands that touch the database share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from pydantic import ValidationError
from sqlalchemy.exc import ArgumentError, DBAPIError

from app.services.backend import Backend
from app.store.database import Database
from app.store.migrating import NewerDatabase
from app.web.config import Config

data_dir_option = click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where the SQLite file lives. Default: your user's data folder. Not for use with DATABASE_URL.",
)


def config_for(data_dir: Path | None) -> Config:
    try:
        return Config(data_dir=data_dir) if data_dir else Config()
    except ValidationError as error:
        first = error.errors()[0]
        raise click.ClickException(f"ROUNDKEEPER_{str(first['loc'][0]).upper()}: {first['msg']}") from error


def place_of(database: Database) -> str:
    """Never its password."""
    return str(database.url.database) if database.is_sqlite else f"PostgreSQL, database {database.url.database}"


@contextmanager
def migrated(config: Config, if_missing: str | None = None) -> Iterator[Backend]:
    """A missing SQLite file is created, unless `if_missing` gives the words to refuse with."""
    try:
        database = config.named_database() if if_missing else config.open_database()
        if if_missing and database.is_sqlite and not Path(place_of(database)).exists():
            raise click.ClickException(f"{if_missing}: {place_of(database)} does not exist.")
        database.migrate()
    except (ArgumentError, DBAPIError, OSError) as error:
        raise click.ClickException(f"The database cannot be opened: {getattr(error, 'orig', error)}") from error
    except NewerDatabase as error:
        raise click.ClickException(f"This database was written by a newer Roundkeeper: {error}") from error
    try:
        yield Backend(database)
    except DBAPIError as error:
        raise click.ClickException(f"Nothing was changed: {error.orig}") from error
    finally:
        database.close()
