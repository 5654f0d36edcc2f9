"""The list of a campaign's GMs, a part of its home page."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from app.services.campaign.campaigns import Naming
from app.services.people import co_gms
from app.web.dependencies import GM_CAMPAIGN, PageSeat, base_path
from app.web.forms.submitted import Submitted
from app.web.rendering import go_to, page

router = APIRouter(prefix=GM_CAMPAIGN + "/gms")


@router.get("")
def list_gms(request: Request, seat: PageSeat) -> Response:
    return page(request, "accounts/gms.html", seat, gms=co_gms.gms_of(seat), owns=co_gms.is_owner(seat))


@router.post("")
def add_co_gm(request: Request, seat: PageSeat, form: Submitted) -> Response:
    co_gms.add_co_gm(seat, Naming.model_validate(form))
    return _list_again(request, base_path(seat))


@router.post("/{member_id}/remove")
def remove_co_gm(request: Request, seat: PageSeat, member_id: str) -> Response:
    co_gms.remove_co_gm(seat, member_id)
    return go_to(request, "/") if member_id == seat.member.id else _list_again(request, base_path(seat))


def _list_again(request: Request, base: str) -> Response:
    return RedirectResponse(f"{base}/gms" if "hx-request" in request.headers else base, 303)
