"""What a turn may hold."""
