"""The character sheet, and the weapons that it names."""
