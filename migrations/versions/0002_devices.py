"""Players let go of the characters that were retired or made the GM's while they held them."""

from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.execute(
        """
        DELETE FROM holdings WHERE EXISTS (
            SELECT 1 FROM members JOIN characters ON characters.campaign_id = members.campaign_id
            WHERE members.id = holdings.member_id AND members.role = 'player'
            AND characters.id = holdings.character_id AND (characters.kind <> 'pc' OR characters.retired)
        )
        """
    )
