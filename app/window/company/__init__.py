"""Several characters in one story: choosing them, the panel that lists them, and setting them talking."""
