"""A campaign's table as it stands, and the commands that change it."""
