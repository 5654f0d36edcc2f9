"""Casting a spell, and keeping it up. A game says what a spell costs and what it does."""
