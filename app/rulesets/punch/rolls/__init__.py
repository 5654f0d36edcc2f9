"""The Pool, the dice that someone picks up, and what they must show."""
