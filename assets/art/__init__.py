"""The code that draws every picture in the game. See docs/reference/building.md."""
