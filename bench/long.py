"""Importing 50 game nights, and the first look at their figures: `python -m bench.long [--beside CHECKOUT]`."""

import re
import subprocess
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import click

from bench.nights import one_night, repeated
from tests.archive.playing import imported, page
from tests.support.any_checkout import ServerOf
from tests.support.api import Campaign
from tests.support.postgres import Cluster
from tests.support.remote import path_of
from tests.support.server import ROUNDKEEPER
from tests.support.site import PASSWORD

NIGHTS, LOOKS = 50, 5


class Contender:
    """A server of this checkout or of another, with its signed-in GM."""

    def __init__(self, stack: ExitStack, program: Path, url: str | None) -> None:
        folder = stack.enter_context(TemporaryDirectory())
        self.server = ServerOf(program, folder, url)
        stack.callback(self.server.stop)
        self.server.start()
        self.gm = stack.enter_context(self.server.client())
        self.gm.timeout = None
        # As a plain form, which needs no cookie's name.
        welcome = path_of(self.server.first_link)
        csrf = re.findall(r'name="csrf" value="(\w+)"', page(self.gm, welcome))[0]
        self.gm.post(welcome, data={"csrf": csrf, "name": "Gina", "password": PASSWORD})
        token = subprocess.check_output([program, "token", "Gina", "--data-dir", folder], env=self.server.environment)
        self.campaign = Campaign(self.gm, token.decode().strip())
        self.looks: list[float] = []

    def take(self, export: bytes) -> None:
        started = perf_counter()
        self.campaign = imported(self.campaign, export)
        self.import_seconds = perf_counter() - started

    def look(self) -> None:
        """On a server that has just started, by way of the chronicle, where the link is."""
        self.server.stop()
        self.server.start()
        page(self.gm, f"/gm/{self.campaign.id}/archive")
        started = perf_counter()
        page(self.gm, f"/gm/{self.campaign.id}/archive/figures")
        self.looks.append(perf_counter() - started)


@click.command()
@click.option("--database", type=click.Choice(["sqlite", "postgresql"]), default="sqlite")
@click.option("--beside", type=click.Path(exists=True, path_type=Path), help="An older checkout, with its .venv.")
def main(database: str, beside: Path | None) -> None:
    """Real servers on loopback, one at work at a time. It takes about two minutes."""
    programs = [ROUNDKEEPER, *([beside.resolve() / ".venv/bin/roundkeeper"] if beside else [])]
    with ExitStack() as stack:
        cluster = Cluster() if database == "postgresql" else None
        if cluster:
            stack.callback(cluster.remove)
        servers = [Contender(stack, program, cluster.new_database() if cluster else None) for program in programs]
        # The older one writes the file, so that both can read it.
        export = repeated(one_night(servers[-1].campaign), NIGHTS)
        for server in servers:
            server.take(export)
        for server in servers * LOOKS:
            server.look()
    measures = {
        f"import of {NIGHTS} nights": [server.import_seconds for server in servers],
        f"first look at their figures, median of {LOOKS}": [median(server.looks) for server in servers],
    }
    for name, (ours, *theirs) in measures.items():
        compared = "".join(f"; beside it {each:.2f} s; {each / ours:.1f} times as quick" for each in theirs)
        click.echo(f"{database}, {name}: {ours:.2f} s{compared}")


if __name__ == "__main__":
    main()
