"""The GM's side of joining: the QR code, each seat's devices, personal links, requests for a seat."""

from urllib.parse import urlsplit

from fastapi import APIRouter, Request, Response

from app.rules.refusal import Refusal
from app.rules.text import text
from app.services.people import devices, players, seat_requests
from app.services.seats import Seat
from app.web.addresses import LOCAL_NAMES, addresses_on_offer, public_url
from app.web.cookies import ADDRESS
from app.web.dependencies import GM_CAMPAIGN, PageSeat, base_path, set_cookie
from app.web.forms.submitted import Submitted
from app.web.qr import qr_code
from app.web.rendering import go_to, page

router = APIRouter(prefix=GM_CAMPAIGN)


def _back(request: Request, seat: Seat) -> Response:
    return go_to(request, f"{base_path(seat)}/players")


def _answered() -> Response:
    """The table hears of it on its stream, and the Players page by this event."""
    return Response(status_code=204, headers={"HX-Trigger": "answered"})


@router.get("/players")
def players_page(request: Request, seat: PageSeat) -> Response:
    guests = devices.guests(seat, request.app.state.hub.online(seat.table.id))
    url = public_url(request, f"/join/{seat.table.join_code}")
    return page(
        request,
        "players/list.html",
        seat,
        url=url,
        qr=qr_code(url),
        host=urlsplit(url).hostname,
        only_here=urlsplit(url).hostname in LOCAL_NAMES,
        addresses=addresses_on_offer(request),
        guests=guests,
        asking=seat_requests.asking(seat.table),
        free=players.free_characters(seat.table),
    )


@router.post("/address")
def pick_address(request: Request, seat: PageSeat, form: Submitted) -> Response:
    """It belongs to this computer and not to a campaign, so the GM's browser keeps it."""
    seat.require_gm()
    if form.get("address") not in [each.ip for each in addresses_on_offer(request)]:
        raise Refusal(text("refusal.address_gone"), "address")
    response = _back(request, seat)
    set_cookie(request, response, ADDRESS, form["address"])
    return response


@router.post("/join-code")
def renew_code(request: Request, seat: PageSeat) -> Response:
    players.renew_code(seat)
    return _back(request, seat)


@router.post("/players/{member_id}/link")
def personal_link(request: Request, seat: PageSeat, member_id: str) -> Response:
    url = public_url(request, f"/link/{devices.personal_link(seat, member_id)}")
    name = players.seat_name(seat.table, member_id)
    return page(request, "players/link.html", seat, url=url, qr=qr_code(url), name=name)


@router.post("/players/{member_id}/devices/{key_id}/end")
def end_device(request: Request, seat: PageSeat, member_id: str, key_id: str) -> Response:
    devices.end_device(seat, member_id, key_id)
    return _back(request, seat)


@router.post("/players/{member_id}/revoke")
def revoke(request: Request, seat: PageSeat, member_id: str) -> Response:
    players.revoke(seat, member_id)
    return _back(request, seat)


@router.post("/players/{member_id}/release/{character_id}")
def release(request: Request, seat: PageSeat, member_id: str, character_id: str) -> Response:
    players.release(seat, member_id, character_id)
    return _back(request, seat)


@router.post("/seat-requests/{request_id}/let-in")
def let_in(seat: PageSeat, request_id: str) -> Response:
    seat_requests.let_in(seat, request_id)
    return _answered()


@router.post("/seat-requests/{request_id}/turn-away")
def turn_away(seat: PageSeat, request_id: str) -> Response:
    seat_requests.turn_away(seat, request_id)
    return _answered()
