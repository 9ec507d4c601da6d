"""Files that ship with the game, and the code that makes them."""
