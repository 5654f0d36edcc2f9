"""Casting a jutsu, and keeping it up."""
