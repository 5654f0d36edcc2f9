"""Dated records outside undo: points, purchases, and changes to rules and sheets."""

from typing import Literal

from sqlalchemy import insert

from app.services.backend import Edit
from app.store.documents import RECORD, Record
from app.store.schema import new_id, now, records

# A request is a purchase that awaits the GM; its points do not count yet. Under "sheet", an edit has moved a meter.
Kind = Literal["award", "request", "purchase", "declined", "rules", "sheet"]


def add_record(edit: Edit, kind: Kind, record: Record, character_id: str | None = None, points: float = 0) -> None:
    edit.connection.execute(
        insert(records).values(
            campaign_id=edit.table.id,
            id=new_id(),
            kind=kind,
            at=now(),
            night_id=edit.table.world.night_id,
            character_id=character_id,
            points=points,
            record=RECORD.dump(record),
        )
    )
