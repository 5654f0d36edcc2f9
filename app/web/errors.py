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
from app.services.seats import NotSignedIn
from app.web.problems import Problem, Problems, problem_of, real_errors
from app.web.rendering import go_to, page
from app.web.visitors import language_of

log = logging.getLogger(__name__)

_STATUS = {NotSignedIn: 401, Forbidden: 403, NotFound: 404}
_HTTP_REASONS = {404: "refusal.no_page", 405: "refusal.wrong_method", 413: "refusal.body_too_large"}


def refuse(request: Request, status: int, problems: list[Problem]) -> Response:
    if request.url.path.startswith("/api/"):
        say = language_of(request)
        errors = [{"field": each.field, "code": each.reason.key, "message": say(each.reason)} for each in problems]
        detail = " ".join(f"{each['field']}: {each['message']}".removeprefix(": ") for each in errors)
        headers = {"WWW-Authenticate": "Bearer"} if status == 401 else None
        return Response(json.dumps({"detail": detail, "errors": errors}), status, headers, "application/json")
    if "hx-request" in request.headers:
        return page(request, "components/problems.html", status=status, problems=problems)
    if status == 401 and request.method == "GET" and request.path_params.get("side", "gm") == "gm":
        return go_to(request, "/sign-in" if request.url.path == "/" else f"/sign-in?next={quote(request.url.path)}")
    return page(request, "error.html", status=status, problems=problems, code=status)


async def _handle(request: Request, error: Exception) -> Response:
    match error:
        case NotSignedIn() if request.path_params.get("side", "gm") != "gm":
            return refuse(request, 401, [Problem(text("refusal.seat_gone"))])
        case Refusal():
            return refuse(request, _STATUS.get(type(error), 422), [Problem(error.reason, error.field)])
        case Problems():
            return refuse(request, 422, error.problems)
        case ValidationError():
            return await _handle(request, Problems(map(problem_of, real_errors(error.errors()))))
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
        case OperationalError() | InterfaceError() | TimeoutError():
            log.warning("The database does not answer: %s", getattr(error, "orig", error))
            return refuse(request, 503, [Problem(text("refusal.database_away"))])
    return refuse(request, 500, [Problem(text("refusal.our_fault"))])


def handle_errors(app: FastAPI) -> None:
    expected = (Refusal, Problems, ValidationError, RequestValidationError, HTTPException, ClientDisconnect)
    for kind in (*expected, OperationalError, InterfaceError, TimeoutError, Exception):
        app.add_exception_handler(kind, _handle)
