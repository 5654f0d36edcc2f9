"""Wound ranks, what follows from them, and recovery."""
