"""The figures: damage, luck, health and real minutes."""
