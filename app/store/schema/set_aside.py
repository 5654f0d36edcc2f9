"""Undone steps that a player's step has replaced, kept so that the GM can still return to them."""

from sqlalchemy import Boolean, Column, DateTime, Integer, LargeBinary, Table, Text

from app.store.schema.columns import campaign_column, metadata, required

set_aside_steps = Table(
    "set_aside_steps",
    metadata,
    campaign_column(),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    required("id"),
    required("kind"),
    required("at", DateTime),
    required("night_id"),
    Column("fight_id", Text),
    required("round", Integer),
    Column("member_id", Text),
    required("had_dice", Boolean),
    required("snapshot", LargeBinary),
    # Its log lines, one document to a line.
    required("lines"),
)
