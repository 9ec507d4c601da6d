"""The map of a story's branches."""
