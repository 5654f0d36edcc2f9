"""What a request does, with its transactions."""
