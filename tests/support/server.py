"""The real command, serving on loopback."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx

from tests.support.tools import free_port

ROUNDKEEPER = Path(sys.executable).with_name("roundkeeper")
# Each client would otherwise read them all again.
CERTIFICATES = httpx.create_ssl_context(trust_env=False)


class Server:
    def __init__(self, folder, database_url=None, *options, **environment):
        self.folder, self.options, self.port = Path(folder), options, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.environment = {**os.environ, "DATABASE_URL": database_url or "", **environment}
        self.folder.mkdir(parents=True, exist_ok=True)
        self._log = self.folder / f"server-{self.port}.log"
        self.process = None

    def start(self, wait=True):
        serve = ["serve", "--host", "127.0.0.1", "--port", str(self.port), "--data-dir", self.folder]
        self.process = self._launch([*serve, *self.options])
        return self.wait() if wait else self

    def _launch(self, arguments):
        with self._log.open("a") as log:
            return subprocess.Popen([ROUNDKEEPER, *arguments], env=self.environment, stdout=log, stderr=log)

    def wait(self):
        with self.client() as client:
            for _ in range(3000):
                assert self.process.poll() is None, self.output
                with suppress(httpx.TransportError):
                    if client.get("/healthz").status_code == 200:
                        return self
                time.sleep(0.02)
        raise AssertionError(f"The server did not start:\n{self.output}")

    def stop(self, how=signal.SIGINT):
        if self.process and self.process.poll() is None:
            self.process.send_signal(how)
            self.process.wait(30)

    @property
    def output(self):
        return self._log.read_text()

    @property
    def peak_megabytes(self):
        """Linux only."""
        return int(re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[0]) / 1024

    @property
    def first_link(self):
        return re.findall(r"http://\S+/welcome/\w+", self.output)[-1]

    def run(self, *arguments):
        command = [ROUNDKEEPER, *arguments, "--data-dir", self.folder]
        return subprocess.run(command, env=self.environment, check=True, capture_output=True, text=True).stdout

    def client(self):
        return httpx.Client(base_url=self.url, trust_env=False, verify=CERTIFICATES, timeout=30)
