"""Speech out and speech in, without any window."""
