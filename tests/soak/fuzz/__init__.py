"""Feeds changed copies of valid inputs to every parser that the game has."""
