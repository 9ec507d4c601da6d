"""A character's memory, feelings and closeness to the player, as pure functions."""
