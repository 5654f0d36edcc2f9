"""The tables. What belongs to a campaign is keyed within it, so an imported campaign keeps its ids."""

from app.store.schema.campaign import campaigns, characters, encounters, nights, records, requests
from app.store.schema.columns import metadata, new_id, now
from app.store.schema.history import fight_counts, fights, lines, steps
from app.store.schema.people import holdings, members, tokens, users
from app.store.schema.set_aside import set_aside_steps

__all__ = [
    "campaigns",
    "characters",
    "encounters",
    "fight_counts",
    "fights",
    "holdings",
    "lines",
    "members",
    "metadata",
    "new_id",
    "nights",
    "now",
    "records",
    "requests",
    "set_aside_steps",
    "steps",
    "tokens",
    "users",
]
