"""Characters: editing, importing and advancing them."""
