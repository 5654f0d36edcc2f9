"""A private PostgreSQL cluster on loopback."""

import os
import shutil
import subprocess
import tempfile
import uuid
from pathlib import Path

import psycopg

from tests.support.tools import free_port, missing


def binaries():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = shutil.which("initdb") or (debian and debian[-1])
    if not initdb:
        missing("PostgreSQL is not installed (Debian: apt-get install postgresql)")
    return Path(initdb).parent


class Cluster:
    def __init__(self, durable=True):
        """Only a power cut could tell that it is not durable."""
        self.durable = durable
        self.bin = binaries()
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="roundkeeper-postgres-"))
        # PostgreSQL refuses to run as root.
        self.user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run(
            "initdb", "--no-sync", "--auth=trust", "--username=roundkeeper", "--encoding=UTF8", "--locale=C", "data"
        )
        self.start()

    def _run(self, program, *arguments):
        subprocess.run(
            [self.bin / program, *arguments], cwd=self.folder, user=self.user, check=True, capture_output=True
        )

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        if not self.durable:
            options += " -c fsync=off -c full_page_writes=off"
        self._run("pg_ctl", "start", "--wait", "--pgdata=data", "--log=log", f"--options={options}")

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--pgdata=data", "--mode=fast")

    def remove(self):
        self._run("pg_ctl", "stop", "--wait", "--pgdata=data", "--mode=immediate")
        shutil.rmtree(self.folder)

    def url(self, name):
        return f"postgres://roundkeeper@127.0.0.1:{self.port}/{name}"

    def new_database(self, like=None):
        """Empty, or a copy of the database at the URL `like`."""
        name = f"test_{uuid.uuid4().hex}"
        self._execute(f"CREATE DATABASE {name} TEMPLATE {_name_in(like) if like else 'template1'}")
        return self.url(name)

    def drop_database(self, url):
        self._execute(f"DROP DATABASE {_name_in(url)} WITH (FORCE)")

    def _execute(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)


def _name_in(url):
    return url.rpartition("/")[2]
