"""Names and speech tags, in each language."""
