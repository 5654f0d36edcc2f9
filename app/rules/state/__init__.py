"""What the timeline holds, and the scratch pad on which a command changes it."""
