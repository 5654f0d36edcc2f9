"""A whole campaign, out and in."""

from tempfile import TemporaryFile

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool

from app.services.archive.exporting import export_campaign
from app.web.api.shapes import REFUSALS, Created
from app.web.archive.downloads import written_first
from app.web.archive.uploads import import_file
from app.web.visitors import ApiSeat, ApiUser, TheBackend

router = APIRouter(tags=["archive"], responses=REFUSALS)

_BODY = {
    "required": True,
    "content": {
        "application/json": {"schema": {"type": "object"}},
        "application/gzip": {"schema": {"type": "string", "format": "binary"}},
    },
}


@router.get("/campaigns/{campaign_id}/export")
def export(seat: ApiSeat) -> Response:
    """For the GM alone. It is compressed if the client accepts gzip."""
    return written_first(export_campaign(seat), "application/json", {})


@router.post("/campaigns/import", openapi_extra={"requestBody": _BODY})
async def import_campaign(request: Request, user: ApiUser, backend: TheBackend) -> Created:
    """An export, plain or compressed with gzip, becomes a new campaign."""
    with TemporaryFile() as file:
        async for chunk in request.stream():
            file.write(chunk)
        return Created(id=await run_in_threadpool(import_file, backend, user, file))
