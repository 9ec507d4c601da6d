"""The code that synthesizes the built-in story's sound. The game never imports it."""
