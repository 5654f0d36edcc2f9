"""The GM's side of joining: the QR code, who is connected, personal links."""

from urllib.parse import urlsplit

from fastapi import APIRouter, Request, Response

from app.services import players
from app.services.seats import Seat
from app.web.addresses import LOCAL_NAMES, public_url
from app.web.qr import qr_code
from app.web.rendering import go_to, page
from app.web.visitors import GM_CAMPAIGN, PageSeat, base_path

router = APIRouter(prefix=GM_CAMPAIGN)


def _back(request: Request, seat: Seat) -> Response:
    return go_to(request, f"{base_path(seat)}/players")


@router.get("/players")
def players_page(request: Request, seat: PageSeat) -> Response:
    url = public_url(request, f"/join/{seat.table.join_code}")
    guests = players.guests(seat, request.app.state.hub.online(seat.table.id))
    return page(
        request,
        "players/list.html",
        seat,
        url=url,
        qr=qr_code(url),
        only_here=urlsplit(url).hostname in LOCAL_NAMES,
        guests=guests,
        free=players.free_characters(seat.table),
    )


@router.post("/join-code")
def renew_code(request: Request, seat: PageSeat) -> Response:
    players.renew_code(seat)
    return _back(request, seat)


@router.post("/players/{member_id}/link")
def personal_link(request: Request, seat: PageSeat, member_id: str) -> Response:
    url = public_url(request, f"/link/{players.personal_link(seat, member_id)}")
    return page(request, "players/link.html", seat, url=url, qr=qr_code(url))


@router.post("/players/{member_id}/revoke")
def revoke(request: Request, seat: PageSeat, member_id: str) -> Response:
    players.revoke(seat, member_id)
    return _back(request, seat)


@router.post("/players/{member_id}/release/{character_id}")
def release(request: Request, seat: PageSeat, member_id: str, character_id: str) -> Response:
    players.release(seat, member_id, character_id)
    return _back(request, seat)
