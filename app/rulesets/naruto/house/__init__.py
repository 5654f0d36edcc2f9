"""The house rules, one file each: its settings, and plain functions of plain numbers."""
