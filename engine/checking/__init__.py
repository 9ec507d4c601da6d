"""Finds an author's mistakes in a pack that loads: by reading it, and by playing it with the real rules."""
