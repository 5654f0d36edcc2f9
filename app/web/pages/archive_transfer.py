"""Exporting, importing and deleting a campaign."""

from fastapi import APIRouter, Request, Response
from starlette.datastructures import UploadFile

from app.rules.refusal import Refusal
from app.rules.text import text
from app.services.archive import keeping
from app.services.transfer.exporting import export_campaign, today_of
from app.services.transfer.importing import discard
from app.web.apart.downloading import LongDownload
from app.web.apart.lanes import lanes_of
from app.web.apart.routes import owner_of
from app.web.archive.downloads import saved_as
from app.web.archive.uploads import import_file
from app.web.dependencies import GM_CAMPAIGN, PageSeat, PageUser
from app.web.forms.sending import ShortForm
from app.web.forms.submitted import Submitted
from app.web.problems import Problem, Problems
from app.web.rendering import go_to
from app.web.throttling import TooMany

router = APIRouter()


@router.get(GM_CAMPAIGN + "/export")
def export(seat: PageSeat) -> Response:
    seat.require_gm()
    named = saved_as(seat.table.name, "json.gz", str(today_of(seat)))
    return LongDownload(seat, export_campaign, media_type="application/gzip", headers=named)


@router.post("/campaigns/import")
async def import_campaign(request: Request, user: PageUser, sending: ShortForm) -> Response:
    upload = (await request.form()).get("file")
    if not isinstance(upload, UploadFile):
        raise Refusal(text("refusal.export.no_file"), "file")
    try:
        return go_to(request, f"/gm/{await import_file(request, user, upload.file, sending)}")
    except TooMany:
        raise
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
async def delete_campaign(request: Request, seat: PageSeat, form: Submitted) -> Response:
    def work() -> None:
        keeping.delete_campaign(seat, str(form.get("confirmation", "")))
        discard(seat.backend.database, seat.table.id)

    await lanes_of(request).long.run(request, owner_of(seat), work)
    return go_to(request, "/")
