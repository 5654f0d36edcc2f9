"""An attack, from its choices to its damage roll."""
