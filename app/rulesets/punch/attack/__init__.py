"""An attack, and the defense against it."""
