"""How much of a book is read, and the error for one that cannot be."""

from engine.errors import GameError

MAX_CHARACTERS = 10_000_000
"""Of a work, in all its volumes."""
MAX_TEXT_BYTES = 4 * MAX_CHARACTERS
MAX_MARKUP_BYTES = 60_000_000
MAX_CHAPTERS = 10_000
MAX_HEADINGS = 100_000
"""With those that only look like one."""
MAX_PICTURES = 1_000


def unreadable(name: str, why: str) -> GameError:
    return GameError("import_unknown", f"{name} {why}.")
