"""Signing in and out, and becoming a GM by invitation."""

import re

from fastapi import APIRouter, Depends, Request, Response

from app.services.people import accounts
from app.web.cookies import SESSION, read_cookie
from app.web.dependencies import TheBackend, set_cookie, tables_joined
from app.web.forms.submitted import Submitted
from app.web.rendering import go_to, page
from app.web.throttling import limit_sign_ins

router = APIRouter()


def _destination(request: Request) -> str:
    """The page that asked for the sign-in, if it is one of ours."""
    wanted = request.query_params.get("next", "")
    return wanted if re.fullmatch(r"(/[A-Za-z0-9_-]+)+", wanted) else "/"


def _signed_in(request: Request, secret: str) -> Response:
    response = go_to(request, _destination(request))
    set_cookie(request, response, SESSION, secret)
    return response


@router.get("/sign-in")
def sign_in_page(request: Request) -> Response:
    return page(request, "accounts/sign_in.html", seats=tables_joined(request), destination=_destination(request))


@router.post("/sign-in", dependencies=[Depends(limit_sign_ins, scope="function")])
def sign_in(request: Request, backend: TheBackend, form: Submitted) -> Response:
    return _signed_in(request, accounts.sign_in(backend, accounts.Credentials.model_validate(form)))


@router.post("/sign-out")
def sign_out(request: Request, backend: TheBackend) -> Response:
    accounts.sign_out(backend, read_cookie(request, SESSION))
    response = go_to(request, "/sign-in")
    response.delete_cookie(SESSION)
    return response


@router.get("/welcome/{secret}")
def invitation_page(request: Request, backend: TheBackend, secret: str) -> Response:
    accounts.check_invitation(backend, secret)
    return page(request, "accounts/welcome.html")


@router.post("/welcome/{secret}")
def accept_invitation(request: Request, backend: TheBackend, secret: str, form: Submitted) -> Response:
    accounts.check_invitation(backend, secret)
    return _signed_in(request, accounts.accept_invitation(backend, secret, accounts.NewAccount.model_validate(form)))
