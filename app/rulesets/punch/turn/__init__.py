"""Who acts when, and what an action is."""
