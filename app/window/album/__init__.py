"""The memory album: what the lead remembers of the two of you."""
