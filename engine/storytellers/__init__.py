"""Storytellers propose a turn. None of them can change the state."""
