"""Telling a book from the other files that a player hands over."""

from collections.abc import Sequence
from pathlib import Path

from app.translations import tr
from app.window.shell import Shell
from engine.errors import GameError

SUFFIXES = (".txt", ".md", ".markdown", ".epub")
_NO_IMPORT = ("import_unknown", "import_too_large")


def may_be_a_book(path: Path, refusal: GameError | None) -> bool:
    """Given what the ordinary import made of it. A card that is saved as text is still a card."""
    suffix = path.suffix.lower()
    return refusal is not None and suffix in SUFFIXES and (refusal.code in _NO_IMPORT or suffix == ".epub")


async def are_books(shell: Shell, paths: Sequence[Path]) -> bool:
    if not paths or any(path.suffix.lower() not in SUFFIXES for path in paths):
        return False
    with shell.opening.shown(tr("Opening the file…")):
        for path in paths:
            try:
                await shell.game.examine(path)
            except GameError as refusal:
                if may_be_a_book(path, refusal):
                    continue
            return False
    return True
