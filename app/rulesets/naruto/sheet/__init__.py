"""The character sheet, and what follows from it alone."""
