"""An imported character as a sheet."""
