"""The screen on which the player chooses who tells the story."""
