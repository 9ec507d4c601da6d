"""Reads errands, and the times in them, from ordinary English and Chinese."""
