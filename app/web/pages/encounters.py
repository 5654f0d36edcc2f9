"""Preparing a fight and starting it."""

from typing import Any

from fastapi import APIRouter, Request, Response

from app.rules.fights import Begin
from app.services import encounters, library
from app.services.seats import Seat
from app.web.forms.building import parts_for
from app.web.forms.quick_npc import quick_controls, read_quick_npc
from app.web.forms.reading import read_model, read_own_fields
from app.web.forms.submitted import Submitted
from app.web.rendering import go_to, page
from app.web.visitors import GM_CAMPAIGN, PageSeat, Reader, base_path

router = APIRouter(prefix=GM_CAMPAIGN)


def _editor(request: Request, seat: Seat, plan: Begin | None, address: str) -> Response:
    ruleset = seat.table.ruleset
    return page(
        request,
        "encounters/edit.html",
        seat,
        plan=plan,
        address=address,
        parts=parts_for(ruleset, ruleset.setup.model_validate(plan.setup if plan else {}), "setup"),
        cast=library.search(seat),
        places=encounters.places(seat, plan),
        quick=quick_controls(ruleset),
    )


def _save(request: Request, seat: Seat, encounter_id: str | None, form: dict[str, Any]) -> Response:
    details = read_own_fields(encounters.Details, form)
    setup = read_model(seat.table.ruleset.setup, form.get("setup"), "setup")
    encounters.save_encounter(seat, encounter_id, details.plan(seat.table, setup), start="start" in form)
    return go_to(request, base_path(seat) + ("/table" if "start" in form else ""))


@router.get("/new-encounter")
def new_encounter(request: Request, seat: PageSeat) -> Response:
    return _editor(request, seat, None, f"{base_path(seat)}/encounters")


@router.post("/encounters")
def create_encounter(request: Request, seat: PageSeat, form: Submitted) -> Response:
    return _save(request, seat, None, form)


@router.post("/opponents")
def add_opponent(request: Request, seat: PageSeat, say: Reader, form: Submitted) -> Response:
    """Answers with one more row for the roster that is being filled in."""
    made = library.create_listed(seat, *read_quick_npc(seat.table, form, say))
    return page(request, "encounters/row.html", seat, each=made, place=encounters.Place(in_sight=made.copies))


@router.get("/encounters/{encounter_id}")
def edit_encounter(request: Request, seat: PageSeat, encounter_id: str) -> Response:
    return _editor(request, seat, encounters.encounter(seat, encounter_id), request.url.path)


@router.post("/encounters/{encounter_id}")
def update_encounter(request: Request, seat: PageSeat, encounter_id: str, form: Submitted) -> Response:
    return _save(request, seat, encounter_id, form)


@router.post("/encounters/{encounter_id}/delete")
def delete_encounter(request: Request, seat: PageSeat, encounter_id: str) -> Response:
    encounters.delete_encounter(seat, encounter_id)
    return go_to(request, base_path(seat))


@router.post("/encounters/{encounter_id}/start")
def start_encounter(request: Request, seat: PageSeat, encounter_id: str) -> Response:
    encounters.start_encounter(seat, encounter_id)
    return go_to(request, f"{base_path(seat)}/table")
