"""Wounds, what follows from them, and recovery."""
