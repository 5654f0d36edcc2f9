"""Character points: the GM awards them, a player asks to spend them, and the GM approves."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Any, Literal

from pydantic import Field
from sqlalchemy import Connection, Row, delete, select

from app.rules.extras import Purchase
from app.rules.inputs import Id, Input, Words
from app.rules.refusal import AlreadyAnswered, NotFound, Refusal
from app.rules.text import Text, text
from app.services.backend import Edit
from app.services.characters import as_saved, played_by, rewrite, written
from app.services.nights import day_of, utc_offset_of
from app.services.once import Sending, editing_once
from app.services.records import add_record
from app.services.seats import Seat
from app.services.table import Table
from app.store.documents import RECORD, Record
from app.store.schema import records

MAX_REQUESTS = 20


class Award(Input):
    points: Annotated[float, Field(ge=-9999, le=9999)]
    reason: Words = ""
    whole_party: bool = False


class Wish(Input):
    """One of the game's priced purchases, or else anything by name and cost."""

    purchase: Id | None = None
    name: Words = ""
    cost: Annotated[float, Field(ge=0, le=9999)] | None = None
    # The prices that the page showed.
    shown: dict[Id, float] = {}


class Answer(Input):
    answer: Literal["approve", "decline"]
    # One of the request's other prices, as its button showed it.
    price: float | None = None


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


def ledger_of(seat: Seat, character_id: str) -> Ledger | None:
    """Only player characters keep one, in the games that have points."""
    if seat.table.ruleset.purchases is None or played_by(seat.viewer, seat.table, character_id).kind != "pc":
        return None
    with seat.backend.database.reading() as connection:
        return _ledger(connection, seat, seat.table, character_id)


def _ledger(connection: Connection, seat: Seat, table: Table, character_id: str) -> Ledger:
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


def characters_asking(seat: Seat) -> dict[str, Ledger] | None:
    """The ledgers that hold a request, by character. None in a game without points."""
    seat.require_gm()
    if seat.table.ruleset.purchases is None:
        return None
    asking = select(records.c.character_id).where(records.c.campaign_id == seat.table.id, records.c.kind == "request")
    with seat.backend.database.reading() as connection:
        ids = set(connection.scalars(asking))
        return {key: _ledger(connection, seat, seat.table, key) for key in seat.table.world.characters if key in ids}


def first_to_award(seat: Seat) -> str | None:
    """An award to the whole party goes through one of its members."""
    party = seat.table.play(seat.viewer).party() if seat.viewer.is_gm and seat.table.ruleset.purchases else ()
    return next((actor.id for actor in party), None)


def award(seat: Seat, character_id: str, given: Award, sending: Sending) -> None:
    seat.require_gm()
    with suppress(AlreadyAnswered), editing_once(seat, sending) as edit:
        _ledger(edit.connection, seat, edit.table, character_id)
        party = [actor.id for actor in edit.table.play(seat.viewer).party()] if given.whole_party else []
        for each in dict.fromkeys([character_id, *party]):
            name = edit.table.world.characters[each].name
            said = text("record.award_for" if given.reason else "record.award", name=name, reason=given.reason)
            add_record(edit, "award", Record(said), each, given.points)


def ask(seat: Seat, character_id: str, wish: Wish, sending: Sending) -> None:
    """A priced purchase waits only once. Anything else may be asked for twice."""
    with suppress(AlreadyAnswered), editing_once(seat, sending) as edit:
        ledger = _ledger(edit.connection, seat, edit.table, character_id)
        priced = ledger.prices.get(wish.purchase or "")
        cost = priced.cost if priced else wish.cost
        if not priced and not wish.name:
            raise Refusal(text("invalid.missing"), "name")
        if cost is None:
            raise Refusal(text("invalid.missing"), "cost")
        if priced and wish.shown.get(priced.key, cost) != cost:
            raise Refusal(text("refusal.price_changed"))
        name = edit.table.world.characters[character_id].name
        said = text("record.purchase", name=name, what=priced.label if priced else wish.name)
        if len(ledger.requests) >= MAX_REQUESTS:
            raise Refusal(text("invalid.too_long", max_length=MAX_REQUESTS))
        if not (priced and ledger.awaits(priced)):
            add_record(edit, "request", Record(said, purchase=priced.key if priced else ""), character_id, -cost)


def settle(seat: Seat, character_id: str, request_id: str, given: Answer) -> None:
    """The GM may approve past the balance. A player may only withdraw their own request."""
    with seat.editing_as_gm() if given.answer == "approve" else seat.editing() as edit:
        ledger = _ledger(edit.connection, seat, edit.table, character_id)
        request = next((each for each in ledger.requests if each.id == request_id), None)
        if request is None:
            return
        edit.connection.execute(
            delete(records).where(records.c.campaign_id == edit.table.id, records.c.id == request.id)
        )
        if given.answer == "approve":
            _buy(edit, character_id, ledger, request, given.price)
        elif seat.viewer.is_gm:
            name, what = edit.table.world.characters[character_id].name, dict(request.text.args)["what"]
            add_record(edit, "declined", Record(text("record.declined", name=name, what=what)), character_id)


def _buy(edit: Edit, character_id: str, ledger: Ledger, request: Entry, cost: float | None) -> None:
    """What is charged is always a price that the GM has seen."""
    priced = ledger.purchase_of(request)
    if request.purchase and priced is None:
        raise Refusal(text("refusal.request_outdated"))
    other = next((price for price in ledger.other_prices(request) if price.cost == cost), None)
    if cost is not None and other is None:
        raise Refusal(text("refusal.price_changed"))
    points, details = (-other.cost, (other.reason,)) if other else (request.points, ())
    add_record(edit, "purchase", Record(request.text, details), character_id, points)
    if priced:
        saved = as_saved(edit.table, character_id)
        raised = edit.table.ruleset.sheet.model_validate(saved.sheet.model_dump() | dict(priced.changes))
        rewrite(edit, character_id, written(saved, raised))
