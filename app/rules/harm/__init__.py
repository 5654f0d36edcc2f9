"""Harm as a history of events, and correcting it."""
