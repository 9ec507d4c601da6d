"""Daily life in the window: the page of her day and the player's errands."""
