"""The live table."""

import json

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse, StreamingResponse

from app.services.commands import Envelope, run_command
from app.services.table import Member, Table
from app.services.views import View
from app.web.api.shapes import REFUSALS, Json, form_json, table_json
from app.web.live.stream import Stream
from app.web.visitors import ApiSeat, Reader

router = APIRouter(prefix="/campaigns/{campaign_id}", tags=["table"], responses=REFUSALS)


@router.post("/commands")
def send_command(seat: ApiSeat, say: Reader, command: Envelope) -> JSONResponse:
    """Answers with the table. `GET /rules/{ruleset}` describes the fields of each `kind`."""
    table = run_command(seat, command.model_dump(exclude_unset=True))
    return JSONResponse(table_json(View(table, seat.viewer), say))


@router.get("/table")
def read_table(seat: ApiSeat, say: Reader) -> JSONResponse:
    return JSONResponse(table_json(View(seat.table, seat.viewer), say))


@router.get("/controls")
def read_controls(seat: ApiSeat, say: Reader) -> list[Json]:
    """The open prompts that this token may answer, each with the commands on offer."""
    view = View(seat.table, seat.viewer)
    answers = {call.wait.prompt_id: (*call.forms, *view.table_answers(call.wait.prompt_id)) for call in view.calls}
    return [
        {"prompt_id": prompt_id, "forms": [form_json(form, say) for form in forms]}
        for prompt_id, forms in answers.items()
        if forms
    ]


@router.get("/stream", response_class=StreamingResponse, responses={200: {"content": {"text/event-stream": {}}}})
async def stream_table(request: Request, seat: ApiSeat, say: Reader) -> Stream:
    """Server-sent events. The data of each unnamed one is the table."""
    last = ""

    def frame(table: Table, member: Member) -> str | None:
        nonlocal last
        before, last = last, json.dumps(table_json(View(table, member.viewer), say))
        return last if last != before else None

    return Stream(request, seat, frame)
