"""What open streams must ask the database, since another process may have written to it."""

from collections.abc import Collection

from sqlalchemy import select

from app.services.backend import Backend
from app.services.people.tokens import unexpired
from app.store.schema import campaigns, tokens


def revisions_of(backend: Backend, campaign_ids: Collection[str]) -> dict[str, int]:
    """A deleted campaign is left out."""
    with backend.database.reading() as connection:
        rows = connection.execute(select(campaigns.c.id, campaigns.c.revision).where(campaigns.c.id.in_(campaign_ids)))
        return {row.id: row.revision for row in rows}


def lapsed_among(backend: Backend, token_ids: set[str]) -> set[str]:
    with backend.database.reading() as connection:
        return token_ids - set(connection.scalars(select(tokens.c.id).where(tokens.c.id.in_(token_ids), unexpired())))
