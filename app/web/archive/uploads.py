"""Importing a campaign: a child process checks the file, and the server writes what it sends."""

from contextlib import closing
from typing import IO

from fastapi import Request

from app.services.once import UNKEYED, Sending
from app.services.people.accounts import User
from app.services.transfer.import_batches import read_export
from app.services.transfer.import_documents import BadField
from app.services.transfer.importing import import_campaign
from app.web.apart.children import in_child
from app.web.apart.lanes import lanes_of
from app.web.dependencies import backend_of
from app.web.problems import Problems, problem_of, real_errors


async def import_file(request: Request, user: User, file: IO[bytes], sending: Sending = UNKEYED) -> str:
    """Each fault is a problem that names its field."""

    def work() -> str:
        # On SQLite a second process would wait for the write lock by polling, and make every table do so.
        with closing(in_child(read_export, upload=file)) as parts:
            return import_campaign(backend_of(request), user, parts, sending)

    try:
        return await lanes_of(request).long.run(request, user.id, work)
    except BadField as bad:
        raise Problems(problem_of(error, [bad.place]) for error in real_errors(bad.errors)) from None
