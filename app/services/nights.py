"""Game nights. The latest one is the current one."""

from dataclasses import dataclass
from datetime import UTC, date, datetime

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from app.rules.refusal import NotFound, Refusal
from app.rules.text import text
from app.services.seats import Seat
from app.services.table import Table
from app.store.schema import fights, new_id, nights, records, steps


@dataclass(frozen=True)
class Night:
    id: str
    number: int
    played_on: date
    # Nothing has been played, recorded or written in it.
    blank: bool


def day_of(stored: datetime) -> date:
    """By the server's clock, like a game night's date. In UTC, an evening in the Americas is already tomorrow."""
    return stored.replace(tzinfo=UTC).astimezone().date()


def current_night(seat: Seat) -> Night:
    with seat.backend.database.reading() as connection:
        return _current(connection, seat.table)


def _current(connection: Connection, table: Table) -> Night:
    night = connection.execute(select(nights).where(*_tonight(table))).first()
    if night is None:
        raise NotFound(text("refusal.no_night"))
    latest_step = select(steps.c.night_id).where(steps.c.campaign_id == table.id).order_by(steps.c.seq.desc())
    recorded = select(records.c.id).where(records.c.campaign_id == table.id, records.c.night_id == night.id)
    played = connection.scalar(latest_step.limit(1)) == night.id or connection.scalar(recorded.limit(1))
    written = night.title or night.notes or night.private_notes
    return Night(night.id, night.number, night.played_on, blank=not (played or written))


def _tonight(table: Table) -> tuple[ColumnElement[bool], ...]:
    return nights.c.campaign_id == table.id, nights.c.id == table.world.night_id


def start_night(seat: Seat, after: str | None = None) -> None:
    """With `after`, only if that night is still the current one, so that a double click starts one night."""
    with seat.editing_as_gm() as edit:
        if after in (None, edit.table.world.night_id):
            insert_night(edit.connection, edit.table.id)


def take_back_night(seat: Seat, night_id: str) -> None:
    """For one that was started by mistake."""
    with seat.editing_as_gm() as edit:
        night = _current(edit.connection, edit.table)
        count = select(func.count()).where(nights.c.campaign_id == edit.table.id)
        if night.id != night_id or not night.blank or edit.connection.scalar(count) == 1:
            raise Refusal(text("refusal.night_in_use"))
        edit.connection.execute(delete(nights).where(*_tonight(edit.table)))


def insert_night(connection: Connection, campaign_id: str) -> None:
    last = connection.scalar(select(func.max(nights.c.number)).where(nights.c.campaign_id == campaign_id)) or 0
    connection.execute(
        insert(nights).values(campaign_id=campaign_id, id=new_id(), number=last + 1, played_on=date.today())
    )


def date_night_by_first_fight(connection: Connection, table: Table) -> None:
    """A night is often opened days ahead, while preparing."""
    fought = select(fights.c.id).where(fights.c.campaign_id == table.id, fights.c.night_id == table.world.night_id)
    connection.execute(update(nights).where(*_tonight(table), ~fought.exists()).values(played_on=date.today()))
