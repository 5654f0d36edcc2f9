"""What the tests give a child process to run."""

import os

from app.rules.refusal import NotFound
from app.rules.text import text
from app.services import progress


def measuring(file):
    yield file.tell()
    progress.report(0.5)
    yield os.getpid()
    raise NotFound(text("refusal.no_page"), "name")


def endless():
    yield os.getpid()
    while True:
        progress.report(0)
