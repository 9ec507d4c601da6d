"""The pages that explain a failure of the save or of the game itself, and lead out of it."""
