"""Work that must not hold up a table: its queues, its threads and its child processes."""
