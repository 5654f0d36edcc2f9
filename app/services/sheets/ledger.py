"""A character's points: what was gained and spent, what is asked for, and today's prices."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from sqlalchemy import Connection, Row, select

from app.rules.extras import Purchase
from app.rules.refusal import NotFound
from app.rules.text import Text, text
from app.services.campaign.nights import day_of, utc_offset_of
from app.services.live.table import Table
from app.services.seats import Seat
from app.services.sheets.characters import played_by
from app.store.documents import RECORD
from app.store.schema import records


@dataclass(frozen=True)
class Price:
    reason: Text
    cost: float


@dataclass(frozen=True)
class Entry:
    id: str
    day: date
    text: Text
    points: float
    purchase: str
    declined: bool


@dataclass(frozen=True)
class Ledger:
    entries: tuple[Entry, ...]
    requests: tuple[Entry, ...]
    prices: dict[str, Purchase]

    @property
    def balance(self) -> float:
        # Tenths do not add up exactly in binary.
        return round(sum(entry.points for entry in self.entries), 6)

    @property
    def waiting(self) -> str:
        return "-".join(request.id for request in self.requests)

    def affords(self, request: Entry) -> bool:
        return self.balance + request.points >= 0

    def purchase_of(self, request: Entry) -> Purchase | None:
        """None if its cost was typed, or if the sheet has moved on since."""
        priced = self.prices.get(request.purchase)
        return priced if priced and priced.label == dict(request.text.args)["what"] else None

    def awaits(self, purchase: Purchase) -> bool:
        return any(self.purchase_of(request) == purchase for request in self.requests)

    def other_prices(self, request: Entry) -> list[Price]:
        """What the GM may charge in place of the price that was asked."""
        priced = self.purchase_of(request)
        if priced is None:
            return []
        others = [Price(text("page.todays_price"), priced.cost), *([Price(*priced.dearer)] if priced.dearer else [])]
        return [price for price in others if price.cost != -request.points]


def read_ledger(connection: Connection, seat: Seat, table: Table, character_id: str) -> Ledger:
    character = played_by(seat.viewer, table, character_id)
    if table.ruleset.purchases is None:
        raise NotFound(text("refusal.no_character"))
    theirs = select(records).where(records.c.campaign_id == table.id, records.c.character_id == character_id)
    rows = connection.execute(theirs.where(records.c.kind != "sheet").order_by(records.c.at)).all()
    utc_offset = utc_offset_of(connection, table.id)
    return Ledger(
        entries=tuple(_entry(row, utc_offset) for row in rows if row.kind != "request"),
        requests=tuple(_entry(row, utc_offset) for row in rows if row.kind == "request"),
        prices={each.key: each for each in table.ruleset.purchases(table.world.settings, character.sheet)},
    )


def _entry(row: Row[Any], utc_offset: int | None) -> Entry:
    record = RECORD.load(row.record)
    return Entry(row.id, day_of(row.at, utc_offset), record.text, row.points, record.purchase, row.kind == "declined")
