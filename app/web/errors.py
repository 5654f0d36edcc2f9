"""Every failure as JSON for the API, as messages for a form, or as a page."""

import json
import logging
from urllib.parse import quote

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from sqlalchemy.exc import InterfaceError, OperationalError, TimeoutError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from app.rules.refusal import Forbidden, NotFound, Refusal
from app.rules.text import text
from app.services.merging.clashes import Clashes
from app.services.seats import NotSignedIn
from app.store import disk
from app.web.api.answers import Cause, Refused
from app.web.dependencies import backend_of, language_of, side_of, tables_joined
from app.web.problems import Problem, Problems, problem_of, real_errors
from app.web.rendering import go_to, page

log = logging.getLogger(__name__)

_STATUS = {Forbidden: 403, NotFound: 404}
_HTTP_REASONS = {404: "refusal.no_page", 405: "refusal.wrong_method", 413: "refusal.body_too_large"}


def refuse(request: Request, status: int, problems: list[Problem]) -> Response:
    if request.url.path.startswith("/api/"):
        say = language_of(request)
        errors: list[Cause] = [
            {"field": each.field, "code": each.reason.key, "message": say(each.reason)} for each in problems
        ]
        detail = " ".join(f"{each['field']}: {each['message']}".removeprefix(": ") for each in errors)
        headers = {"WWW-Authenticate": "Bearer"} if status == 401 else None
        return Response(json.dumps(Refused(detail=detail, errors=errors)), status, headers, "application/json")
    if "hx-request" in request.headers:
        return page(request, "components/problems.html", status=status, problems=problems)
    return page(request, "error.html", status=status, problems=problems, code=status, home=_home(request, status))


def _home(request: Request, status: int) -> str:
    """Where an error page leads, if anywhere. The start page is the GMs', so no player is sent there."""
    side, _, rest = request.url.path[1:].partition("/")
    campaign_id = rest.partition("/")[0]
    if side in ("play", "watch"):
        is_seated = status != 401 and f"{side}_{campaign_id}" in request.cookies
        return f"/{side}/{campaign_id}/table" if is_seated else ""
    if side in ("join", "link"):
        return next((f"/play/{each}/table" for each in reversed(tables_joined(request))), "")
    return "/"


def _not_signed_in(request: Request, refusal: NotSignedIn) -> Response:
    path, side = request.url.path, side_of(request)
    if path.startswith("/api/"):
        return refuse(request, 401, [Problem(refusal.reason)])
    if side != "gm":
        return refuse(request, 401, [Problem(text("refusal.seat_gone" if side == "play" else "refusal.link_used"))])
    if "hx-request" in request.headers:
        return page(request, "accounts/signed_out.html", status=401)
    if request.method == "GET":
        return go_to(request, "/sign-in" if path == "/" else f"/sign-in?next={quote(path)}")
    return refuse(request, 401, [Problem(text("refusal.signed_out"))])


async def _handle(request: Request, error: Exception) -> Response:
    match error:
        case NotSignedIn():
            return _not_signed_in(request, error)
        case Clashes():
            return page(request, "components/clashes.html", status=409, clashes=error.clashes)
        case Refusal():
            return refuse(request, _STATUS.get(type(error), 422), [Problem(error.reason, error.field)])
        case Problems():
            return refuse(request, 422, error.problems)
        case ValidationError():
            return await _handle(request, Problems(map(problem_of, real_errors(error.errors()))))
        case RequestValidationError(body=bytes()):
            # Only a body that is declared as JSON gets parsed.
            return refuse(request, 422, [Problem(text("refusal.not_declared_json"))])
        case RequestValidationError():
            # The first part of a location only says body, query or path.
            errors = (
                {**each, "loc": each["loc"][1:] if each["type"] != "json_invalid" else ()} for each in error.errors()
            )
            return await _handle(request, Problems(map(problem_of, real_errors(errors))))
        case ClientDisconnect():
            # A phone went to sleep, or a preview was overtaken by the next. Nobody reads this answer.
            return Response(status_code=400)
        case HTTPException():
            response = refuse(
                request, error.status_code, [Problem(text(_HTTP_REASONS.get(error.status_code, "refusal.bad_request")))]
            )
            response.headers.update(error.headers or {})
            return response
        case _ if disk.is_full(error):
            log.warning("The disk is full: %s", getattr(error, "orig", error))
            disk.note_full(backend_of(request).database)
            return refuse(request, 503, [Problem(text("refusal.disk_full"))])
        case OperationalError() | InterfaceError() | TimeoutError():
            log.warning("The database does not answer: %s", getattr(error, "orig", error))
            return refuse(request, 503, [Problem(text("refusal.database_away"))])
    return refuse(request, 500, [Problem(text("refusal.our_fault"))])


def handle_errors(app: FastAPI) -> None:
    expected = (Refusal, Problems, ValidationError, RequestValidationError, HTTPException, ClientDisconnect)
    for kind in (*expected, OperationalError, InterfaceError, TimeoutError, Exception):
        app.add_exception_handler(kind, _handle)
