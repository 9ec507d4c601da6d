"""Failures that only the window can tell apart, and that need other advice than their code's."""

from pathlib import Path

from engine.errors import GameError


class KeyNotKept(GameError):
    """The address was last used with a key, which cannot be found now."""

    def __init__(self) -> None:
        super().__init__("model_denied", "The key was not kept.")


class NoProfile(GameError):
    """There is no LAPP folder at all, so there is nothing to mend."""

    def __init__(self, root: Path) -> None:
        super().__init__("bad_profile", str(root))
