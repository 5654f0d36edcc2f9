"""A night's date is the GM's, and there is only one of a player character."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("campaigns", sa.Column("utc_offset", sa.Integer))
    op.add_column("nights", sa.Column("date_typed", sa.Boolean, nullable=False, server_default=sa.false()))
    op.execute("UPDATE characters SET copies = 1 WHERE kind = 'pc'")
