"""Daily life as arithmetic on the state and the clock, with no disk."""
