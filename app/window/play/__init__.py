"""The screen on which a story is read and answered."""
