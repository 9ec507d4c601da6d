"""Pages that open over a screen, one at a time."""
