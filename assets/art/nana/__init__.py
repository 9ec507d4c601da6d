"""Nana, drawn as layers that the game stacks."""
