"""Who is in the fight, and whose turn it is."""
