import subprocess

from tests.support.server import Server


class ServerOf(Server):
    """Runs the `roundkeeper` command of any checkout, such as an older one to compare with."""

    def __init__(self, program, folder, database_url):
        super().__init__(folder, database_url)
        self.program = program

    def _launch(self, arguments):
        with self._log.open("a") as log:
            return subprocess.Popen([self.program, *arguments], env=self.environment, stdout=log, stderr=log)
