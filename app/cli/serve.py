"""`roundkeeper serve`."""

import errno
import os
import socket
from contextlib import suppress
from pathlib import Path

import click
import uvicorn
from uvicorn.supervisors import Multiprocess

from app.cli.opening import config_for, data_dir_option, migrated, place_of
from app.services.people.accounts import first_gm_invitation
from app.services.transfer.importing import discard_interrupted
from app.web.addresses import lan_address
from app.web.connections import Connection, allow_open_files, listening_socket

# Besides the streams: requests, the database, the files being served.
OTHER_OPEN_FILES = 4000


@click.command()
@click.option("--host", default="0.0.0.0", show_default=True, help="127.0.0.1 keeps phones out.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65535))
@data_dir_option
@click.option("--workers", default=1, show_default=True, type=click.IntRange(1, 64), help="More need PostgreSQL.")
def serve(host: str, port: int, data_dir: Path | None, workers: int) -> None:
    """Migrate the database, then serve. Uses DATABASE_URL if it is set."""
    config = config_for(data_dir)
    with migrated(config) as backend:
        if workers > 1 and backend.database.is_sqlite:
            raise click.UsageError(
                "Several workers need PostgreSQL (set DATABASE_URL): SQLite cannot tell one of another's commands."
            )
        listening = _take_port(host, port)
        discard_interrupted(backend)
        invitation = first_gm_invitation(backend)

    address = config.public_url or f"http://{_reachable(host)}:{port}"
    click.echo(f"Roundkeeper is at {address}\nData: {place_of(backend.database)}")
    if invitation:
        click.echo(f"Create the first GM account (this link works once):\n  {address}/welcome/{invitation}")

    allow_open_files(config.max_streams + OTHER_OPEN_FILES)
    # Workers are new processes, which read their configuration from the environment.
    os.environ.update(ROUNDKEEPER_DATA_DIR=str(config.data_dir), ROUNDKEEPER_HOST=host)
    with listening, suppress(KeyboardInterrupt):
        _run(listening, workers)


def _take_port(host: str, port: int) -> socket.socket:
    try:
        return listening_socket(host, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise click.ClickException(
                f"Port {port} is in use, perhaps by another Roundkeeper. Stop that program, or choose another --port."
            ) from error
        raise click.ClickException(f"Cannot listen on {host}, port {port}: {error.strerror}") from error


def _reachable(host: str) -> str:
    if host in ("0.0.0.0", "::"):
        return lan_address() or "localhost"
    return f"[{host}]" if ":" in host else host


def _run(listening: socket.socket, workers: int) -> None:
    settings = uvicorn.Config(
        "app.web.application:create_worker",
        factory=True,
        workers=workers,
        http=Connection,
        ws="none",
        lifespan="on",
        # Paths hold join codes and personal links.
        access_log=False,
        log_level="warning",
        # So that the GM's next click finds its connection open.
        timeout_keep_alive=75,
        timeout_graceful_shutdown=1,
        # On a small, busy machine a worker takes longer to start than uvicorn's five seconds.
        timeout_worker_healthcheck=30,
    )
    if workers > 1:
        Multiprocess(settings, [listening]).run()
    else:
        uvicorn.Server(settings).run([listening])
