"""`roundkeeper backup FILE` and `roundkeeper restore FILE`."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import BinaryIO

import click
from sqlalchemy.exc import DBAPIError

from app.cli.opening import config_for, data_dir_option, migrated, place_of
from app.store import backups
from app.store.migrating import NewerDatabase


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
@data_dir_option
def backup(file: Path, data_dir: Path | None) -> None:
    """Write every account and campaign to the new FILE (- for standard output). The server may be running."""
    _refuse_to_overwrite(file)
    failed = f"No backup was written to {'standard output' if str(file) == '-' else file}"
    opened = migrated(config_for(data_dir), if_missing="There is nothing to back up")
    with opened as backend, _scratch_file(failed) as scratch:
        if not backups.has_accounts(backend.database):
            raise click.ClickException(f"There is nothing to back up in {place_of(backend.database)}.")
        try:
            count = backups.back_up(backend.database, scratch)
        except DBAPIError as error:
            copying = f"copying {place_of(backend.database)} to the temporary folder {gettempdir()}"
            raise click.ClickException(f"{failed}: {error.orig}, while {copying}.") from error
        with scratch.open("rb") as source:
            if str(file) == "-":
                shutil.copyfileobj(source, click.open_file("-", "wb"))
            else:
                _save_whole(source, file)
    click.echo(f"Backed up {place_of(backend.database)}. Campaigns: {count}.", err=True)


@click.command()
@click.argument("file", type=click.File("rb"))
@data_dir_option
@click.option("--replace", is_flag=True, help="Delete the accounts and campaigns that are there now.")
def restore(file: BinaryIO, data_dir: Path | None, replace: bool) -> None:
    """Fill the database from the backup FILE (- for standard input), whichever database that was taken from."""
    config = config_for(data_dir)
    if data_dir and config.database_url:
        raise click.UsageError("--data-dir and DATABASE_URL name two databases. Leave out the one to keep as it is.")
    with migrated(config) as backend, _scratch_file("The backup was not restored") as scratch:
        place = place_of(backend.database)
        if backups.has_accounts(backend.database) and not replace:
            raise click.ClickException(f"There are accounts in {place} already. --replace deletes all that is there.")
        with scratch.open("wb") as target:
            shutil.copyfileobj(file, target)
        try:
            count = backups.restore(backend.database, scratch)
        except backups.NotABackup as error:
            raise click.ClickException("Nothing was changed: this file is not a Roundkeeper backup.") from error
        except NewerDatabase as error:
            raise click.ClickException("Nothing was changed: this backup comes from a newer Roundkeeper.") from error
    click.echo(f"Restored into {place}. Campaigns: {count}.")


def _refuse_to_overwrite(file: Path) -> None:
    if file.exists():
        raise click.ClickException(f"{file} exists already, and a backup never overwrites. Choose another name.")


def _save_whole(source: BinaryIO, file: Path) -> None:
    """A file gets its name only once all of it is on the disk."""
    try:
        with TemporaryDirectory(prefix="unfinished-", dir=file.parent) as folder:
            unfinished = Path(folder, "backup.part")
            # It holds password hashes and the GMs' secrets.
            unfinished.touch(mode=0o600)
            with unfinished.open("wb") as target:
                shutil.copyfileobj(source, target)
                target.flush()
                os.fsync(target.fileno())
            _refuse_to_overwrite(file)
            unfinished.rename(file)
    except OSError as error:
        raise click.ClickException(f"No backup was written to {file}: {error.strerror}.") from error


@contextmanager
def _scratch_file(failed: str) -> Iterator[Path]:
    try:
        with TemporaryDirectory(prefix="roundkeeper-") as folder:
            yield Path(folder, "backup.sqlite3")
    except OSError as error:
        raise click.ClickException(f"{failed}: {error}") from error
