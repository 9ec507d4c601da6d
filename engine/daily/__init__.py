"""Daily life and errands as whole operations on the save file. Every function blocks."""
