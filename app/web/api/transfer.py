"""A whole campaign, out and in."""

from tempfile import TemporaryFile

from fastapi import APIRouter, Request, Response

from app.services.transfer.exporting import export_campaign
from app.web.apart.downloading import LongDownload
from app.web.api.shapes import REFUSALS, Created, Json
from app.web.archive.uploads import import_file
from app.web.dependencies import ApiSeat, ApiUser

router = APIRouter(tags=["archive"], responses=REFUSALS)

_BODY = {
    "required": True,
    "content": {
        "application/json": {"schema": {"type": "object"}},
        "application/gzip": {"schema": {"type": "string", "format": "binary"}},
    },
}


@router.get("/campaigns/{campaign_id}/export", response_model=Json, response_description="As docs/export.md describes")
def export(seat: ApiSeat) -> Response:
    """For the GM alone. It is compressed if the client accepts gzip."""
    seat.require_gm()
    return LongDownload(seat, export_campaign, media_type="application/json")


@router.post("/campaigns/import", openapi_extra={"requestBody": _BODY})
async def import_campaign(request: Request, user: ApiUser) -> Created:
    """An export, plain or compressed with gzip, becomes a new campaign."""
    with TemporaryFile() as file:
        async for chunk in request.stream():
            file.write(chunk)
        return Created(id=await import_file(request, user, file))
