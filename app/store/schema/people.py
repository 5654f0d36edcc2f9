"""Accounts, seats and what opens them."""

from sqlalchemy import Column, DateTime, ForeignKey, Table, Text

from app.store.schema.columns import created_column, id_column, metadata, required

users = Table(
    "users",
    metadata,
    id_column(),
    required("name"),
    required("folded_name", unique=True),
    # None for a GM who has only an API token.
    Column("password_hash", Text),
    created_column(),
)

members = Table(
    "members",
    metadata,
    id_column(),
    Column("campaign_id", Text, ForeignKey("campaigns.id", ondelete="CASCADE"), nullable=False, index=True),
    # gm, player, bot (a character's API token) or spectator (a read-only link).
    required("role"),
    Column("user_id", Text, ForeignKey("users.id", ondelete="CASCADE"), index=True),
    created_column(),
)

tokens = Table(
    "tokens",
    metadata,
    id_column(),
    required("hash", unique=True),
    required("kind"),
    Column("user_id", Text, ForeignKey("users.id", ondelete="CASCADE"), index=True),
    Column("member_id", Text, ForeignKey("members.id", ondelete="CASCADE"), index=True),
    required("label", default=""),
    Column("expires_at", DateTime),
    created_column(),
)

holdings = Table(
    "holdings",
    metadata,
    Column("member_id", Text, ForeignKey("members.id", ondelete="CASCADE"), primary_key=True),
    Column("character_id", Text, primary_key=True),
)
