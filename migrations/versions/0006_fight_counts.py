"""Each finished fight's figures."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "fight_counts",
        sa.Column("campaign_id", sa.Text(), nullable=False),
        sa.Column("fight_id", sa.Text(), nullable=False),
        sa.Column("reader", sa.Text(), nullable=False),
        sa.Column("basis", sa.Text(), nullable=False),
        sa.Column("counted", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id", "fight_id"],
            ["fights.campaign_id", "fights.id"],
            name=op.f("fk_fight_counts_fights"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("campaign_id", "fight_id", "reader", name=op.f("pk_fight_counts")),
    )
