"""How much feeling a line carries, and of which sign."""

import re
from typing import NamedTuple


class Feeling(NamedTuple):
    strength: float = 0
    """From 0 to 1. From 0.6 it is strongly felt."""
    valence: float = 0
    """From -1 to 1."""


def feeling_in(text: str) -> Feeling:
    return Feeling(0.8, -1) if re.search(r"\bdied\b", text) else Feeling()
