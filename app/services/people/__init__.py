"""GMs, players, and what lets each in."""
