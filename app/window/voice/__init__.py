"""Speech out in the window: the story aloud, self-voicing, and the Voice page."""
