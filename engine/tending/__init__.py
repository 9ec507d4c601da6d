"""Optional work on memory that the player's own servers do. No turn depends on any of it."""
