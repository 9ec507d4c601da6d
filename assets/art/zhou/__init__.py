"""Lao Zhou, the track-walker, drawn as layers that the game stacks."""
