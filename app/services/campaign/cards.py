"""What the list of campaigns says of each."""

from collections import Counter
from dataclasses import dataclass
from datetime import date

from sqlalchemy import Connection, func, select

from app.rules.text import fold
from app.services.backend import Backend
from app.services.campaign.campaigns import Listed, campaigns_of
from app.store import timeline
from app.store.schema import characters, fights, nights


@dataclass(frozen=True)
class CampaignCard:
    campaign: Listed
    # Its name, numbered where an older one has it too, as after an import.
    title: str
    night: int
    played_on: date
    party: list[str]
    # The title of a fight that is under way.
    running: str | None


def cards_of(backend: Backend, user_id: str) -> list[CampaignCard]:
    """The one played last comes first."""
    listed = campaigns_of(backend, user_id)
    titles, named = {}, Counter[str]()
    for each in reversed(listed):
        named[each.name] += 1
        titles[each.id] = each.name if named[each.name] == 1 else f"{each.name} ({named[each.name]})"
    with backend.database.reading() as connection:
        covers = [cover for each in listed for cover in _card(connection, each, titles[each.id])]
    return sorted(covers, key=lambda cover: cover.played_on, reverse=True)


def _card(connection: Connection, campaign: Listed, title: str) -> list[CampaignCard]:
    """Nothing, if it has just been deleted."""
    heroes = select(characters.c.name).where(
        characters.c.campaign_id == campaign.id, characters.c.kind == "pc", ~characters.c.retired
    )
    party = sorted(connection.scalars(heroes), key=fold)
    latest = select(nights).where(nights.c.campaign_id == campaign.id).order_by(nights.c.number.desc()).limit(1)
    head = timeline.head_seq(connection, campaign.id)
    unfinished = (fights.c.first_seq <= head, func.coalesce(fights.c.last_seq, head + 1) > head)
    running = connection.scalar(select(fights.c.title).where(fights.c.campaign_id == campaign.id, *unfinished))
    return [
        CampaignCard(campaign, title, night.number, night.played_on, party, running)
        for night in connection.execute(latest)
    ]
