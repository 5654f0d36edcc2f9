"""Commands, and those that every game has."""
