"""The timeline, and the fights that it holds."""

from sqlalchemy import Boolean, Column, DateTime, ForeignKeyConstraint, Index, Integer, LargeBinary, Table, Text, text

from app.store.schema.columns import campaign_column, id_column, metadata, required

# Undo touches no row here: a fight has begun if `first_seq` is not past the head, and has ended if `last_seq` is not.
fights = Table(
    "fights",
    metadata,
    campaign_column(),
    id_column(),
    required("night_id"),
    required("title"),
    required("first_seq", Integer),
    Column("last_seq", Integer),
    # The kind of its last step: end or discard.
    Column("ending", Text),
    # Its secrets are open to the players.
    required("revealed", Boolean, default=False),
    Index(None, "campaign_id", "first_seq"),
    Index(None, "campaign_id", "night_id"),
)

steps = Table(
    "steps",
    metadata,
    campaign_column(),
    # From 1, with no gaps. It counts secret steps too, so viewers get `id`.
    Column("seq", Integer, primary_key=True, autoincrement=False),
    required("id"),
    required("kind"),
    required("at", DateTime),
    required("night_id"),
    Column("fight_id", Text),
    required("round", Integer),
    Column("member_id", Text),
    required("had_dice", Boolean),
    required("undone", Boolean, default=False),
    required("snapshot", LargeBinary),
    Index(None, "campaign_id", "id"),
    Index(None, "campaign_id", "fight_id", "night_id", "seq"),
)

_CORRECTIONS = text("corrects IS NOT NULL")

lines = Table(
    "lines",
    metadata,
    Column("campaign_id", Text, primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("position", Integer, primary_key=True, autoincrement=False),
    required("id"),
    Column("mark", Text),
    Column("actor_character_id", Text),
    Column("target_character_id", Text),
    Column("corrects", Text),
    # None for everyone, else the character ids between spaces: " a1 b2 ".
    Column("audience", Text),
    # For search: see `store/indexing.py`.
    required("words"),
    required("wording", server_default=""),
    # The effect that it names, if it is for the GM alone.
    Column("effect", Text),
    required("line"),
    Index(None, "campaign_id", "wording"),
    Index(None, "campaign_id", "corrects", sqlite_where=_CORRECTIONS, postgresql_where=_CORRECTIONS),
    ForeignKeyConstraint(["campaign_id", "seq"], ["steps.campaign_id", "steps.seq"], ondelete="CASCADE"),
)

# What the figures have counted of a finished fight, for one reader.
fight_counts = Table(
    "fight_counts",
    metadata,
    Column("campaign_id", Text, primary_key=True),
    Column("fight_id", Text, primary_key=True),
    Column("reader", Text, primary_key=True),
    required("basis"),
    required("counted"),
    ForeignKeyConstraint(["campaign_id", "fight_id"], ["fights.campaign_id", "fights.id"], ondelete="CASCADE"),
)
