"""Exporting, importing and deleting a campaign."""

from datetime import date

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from starlette.datastructures import UploadFile

from app.rules.refusal import Refusal
from app.rules.text import text
from app.services.archive import keeping
from app.services.archive.exporting import export_campaign
from app.web.archive.downloads import download, gzipped
from app.web.archive.uploads import import_file
from app.web.forms.submitted import Submitted
from app.web.problems import Problem, Problems
from app.web.rendering import go_to
from app.web.visitors import GM_CAMPAIGN, PageSeat, PageUser, TheBackend

router = APIRouter()


@router.get(GM_CAMPAIGN + "/export")
def export(seat: PageSeat) -> Response:
    return download(gzipped(export_campaign(seat)), seat.table.name, "json.gz", "application/gzip", str(date.today()))


@router.post("/campaigns/import")
async def import_campaign(request: Request, user: PageUser, backend: TheBackend) -> Response:
    upload = (await request.form()).get("file")
    if not isinstance(upload, UploadFile):
        raise Refusal(text("refusal.export.no_file"), "file")
    try:
        return go_to(request, f"/gm/{await run_in_threadpool(import_file, backend, user, upload.file)}")
    except Refusal as refusal:
        raise Problems([_beside_the_file(Problem(refusal.reason, refusal.field))]) from None
    except Problems as found:
        raise Problems(map(_beside_the_file, found.problems)) from None
    finally:
        await upload.close()


def _beside_the_file(problem: Problem) -> Problem:
    named = text("page.archive.bad_field", field=problem.field, reason=problem.reason)
    return Problem(named if problem.field else problem.reason, "file")


@router.post(GM_CAMPAIGN + "/deletion")
def delete_campaign(request: Request, seat: PageSeat, form: Submitted) -> Response:
    keeping.delete_campaign(seat, str(form.get("confirmation", "")))
    return go_to(request, "/")
