"""Stories, the way into a new one, and the endings reached."""
