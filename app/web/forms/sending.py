"""Telling a form that is sent again from a new one, by the key that `once()` puts in it."""

from typing import Annotated

from fastapi import Depends, Request

from app.services.once import UNKEYED, Sending
from app.services.people.tokens import digest
from app.web.forms.submitted import Submitted


async def _short_form(request: Request, form: Submitted) -> Sending:
    if not form.key:
        return UNKEYED
    files = [(each.filename, each.size) for each in (await request.form()).values() if not isinstance(each, str)]
    key = digest(f"{form.key} {request.url.path} {form} {files}")
    return Sending(key, key)


async def _editor(request: Request, form: Submitted) -> Sending:
    return Sending((await _short_form(request, form)).key, form.key)


# With other content, it makes something else: another award, another opponent.
ShortForm = Annotated[Sending, Depends(_short_form)]
# With other content, it corrects the character or the fight that it has made.
NewEditor = Annotated[Sending, Depends(_editor)]
