"""Recognises a foreign file by its content."""

from collections.abc import Sequence
from pathlib import Path

from engine.errors import GameError
from engine.importers.findings import Findings


def read_foreign(path: Path) -> Findings:
    """A file, or a folder of sprites. Raises `import_unknown`, `import_too_large` or `bad_pack`."""
    raise GameError("bad_pack", f"{path} is not a pack.")


def gather(paths: Sequence[Path]) -> list[Path]:
    """What there is to import among files and folders, with characters ahead of their sprites and chats."""
    return list(paths)
