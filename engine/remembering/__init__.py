"""Memory in the save: writing it with each turn, recalling it, and consolidating it."""
