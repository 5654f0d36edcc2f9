"""What is the same for everyone: health, styles and scripts, language and theme."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from app.languages import LANGUAGES
from app.rules.refusal import NotFound
from app.rules.text import text
from app.store import disk
from app.web.assets import bundles
from app.web.cookies import LANGUAGE, THEME
from app.web.dependencies import TheBackend, set_cookie
from app.web.forms.submitted import Submitted

router = APIRouter()


@router.get("/healthz")
def health(backend: TheBackend) -> Response:
    backend.database.check()
    disk.check_room(backend.database)
    return PlainTextResponse("ok")


@router.get("/bundle/{name:path}")
async def bundle(name: str) -> Response:
    if name not in bundles():
        raise NotFound(text("refusal.no_page"))
    found = bundles()[name]
    return Response(
        found.content, media_type=found.media_type, headers={"Cache-Control": "max-age=31536000, immutable"}
    )


@router.post("/preferences")
async def set_preferences(request: Request, form: Submitted) -> Response:
    response = Response(headers={"HX-Refresh": "true"})
    if form.get("language") in tuple(LANGUAGES):
        set_cookie(request, response, LANGUAGE, form["language"])
    if form.get("theme") in ("auto", "dark", "light"):
        set_cookie(request, response, THEME, form["theme"])
    return response
