"""Game nights. The latest one is the current one."""

from dataclasses import dataclass
from datetime import UTC, date, datetime

from sqlalchemy import Connection, func, insert, select, update

from app.services.seats import Seat
from app.services.table import Table
from app.store.schema import fights, new_id, nights


@dataclass(frozen=True)
class Night:
    id: str
    number: int
    played_on: date


def day_of(stored: datetime) -> date:
    """By the server's clock, like a game night's date. In UTC, an evening in the Americas is already tomorrow."""
    return stored.replace(tzinfo=UTC).astimezone().date()


def current_night(seat: Seat) -> Night:
    ours = (nights.c.campaign_id == seat.table.id, nights.c.id == seat.table.world.night_id)
    with seat.backend.database.reading() as connection:
        return Night(*connection.execute(select(nights.c.id, nights.c.number, nights.c.played_on).where(*ours)).one())


def start_night(seat: Seat, after: str | None = None) -> None:
    """With `after`, only if that night is still the current one, so that a double click starts one night."""
    with seat.editing_as_gm() as edit:
        if after in (None, edit.table.world.night_id):
            insert_night(edit.connection, edit.table.id)


def insert_night(connection: Connection, campaign_id: str) -> None:
    last = connection.scalar(select(func.max(nights.c.number)).where(nights.c.campaign_id == campaign_id)) or 0
    connection.execute(
        insert(nights).values(campaign_id=campaign_id, id=new_id(), number=last + 1, played_on=date.today())
    )


def date_night_by_first_fight(connection: Connection, table: Table) -> None:
    """A night is often opened days ahead, while preparing."""
    fought = select(fights.c.id).where(fights.c.campaign_id == table.id, fights.c.night_id == table.world.night_id)
    tonight = (nights.c.campaign_id == table.id, nights.c.id == table.world.night_id)
    connection.execute(update(nights).where(*tonight, ~fought.exists()).values(played_on=date.today()))
