"""A campaign, and what the GM prepares in it."""
