"""The save and its backups, and what is done to them as a whole."""

from datetime import datetime
from pathlib import Path
from typing import Literal

from engine.view.base import View


class Holdings(View):
    """What a save, a backup or an export holds."""

    stories: tuple[str, ...]
    """Their titles, the last played first, with those in the bin."""
    turns: int
    """On every branch, without the openings."""
    packs: int
    """The player's own."""
    size: int
    """Of the file, in bytes."""
    errands: int = 0
    """The open ones."""
    novels: int = 0


class BackupCard(View):
    path: Path
    made_at: datetime
    reason: Literal["routine", "upgrade", "replaced"]
    """The last is of a library that a restore or a fresh start took the place of."""
    holdings: Holdings | None
    """None when it cannot be read."""


class Restored(View):
    holdings: Holdings
    set_aside: Path | None
    """Where the former save went, if it was damaged."""
    settings: bytes
    """As they were given to `export`. A backup has none."""


class Mending(View):
    holdings: Holdings
    lost: tuple[str, ...]
    """The titles of the stories and novels that cannot be mended, and are left out."""
    set_aside: Path | None = None
    """Where the damaged save went, once it is done."""


class Erasure(View):
    holdings: Holdings
    backups: int
    """How many it is taken out of."""
    files: tuple[Path, ...]
    """Deleted whole. For one story: the damaged files that hold some of it, and so cannot be edited."""
