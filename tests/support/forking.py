"""`roundkeeper`, forked from a process that has already paid for its imports and templates."""

import multiprocessing
import os
import sys
import tempfile
import time
from pathlib import Path
from subprocess import CalledProcessError, TimeoutExpired

from app.cli import main
from tests.support.server import Server

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(["tests.support.warm", __name__])


def _roundkeeper(arguments, environment, output, errors):
    os.environ.clear()
    os.environ.update(environment)
    time.tzset()
    for path, stream in ((output, sys.stdout), (errors, sys.stderr)):
        with path.open("a") as file:
            os.dup2(file.fileno(), stream.fileno())
    main(arguments, "roundkeeper")


class Fork:
    """Answers as a `subprocess.Popen` does."""

    def __init__(self, arguments, environment, output, errors):
        self.args = [str(each) for each in arguments]
        self._process = _forks.Process(target=_roundkeeper, args=(self.args, environment, output, errors))
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    returncode = property(poll)

    def send_signal(self, number):
        os.kill(self.pid, number)

    def kill(self):
        self._process.kill()

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.returncode is None:
            raise TimeoutExpired(self.args, timeout)
        return self.returncode


class ForkedServer(Server):
    """A process of its own, with nothing left from another test. To measure memory or start-up, use a `Server`."""

    def _launch(self, arguments):
        self._log.touch()
        return Fork(arguments, self.environment, self._log, self._log)

    def run(self, *arguments):
        with tempfile.TemporaryDirectory() as folder:
            output, errors = Path(folder, "output"), Path(folder, "errors")
            command = Fork([*arguments, "--data-dir", self.folder], self.environment, output, errors)
            if command.wait(120):
                raise CalledProcessError(command.returncode, command.args, output.read_text(), errors.read_text())
            return output.read_text()
