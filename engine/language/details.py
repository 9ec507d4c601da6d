"""The small personal things that a player tells about themselves."""

import re
from typing import Literal, NamedTuple

DetailKind = Literal[
    "name", "pet", "person", "home", "origin", "job", "birthday", "age",
    "like", "dislike", "favourite", "allergy", "fear", "other",
]  # fmt: skip


class Detail(NamedTuple):
    slot: str
    """The same in every language and wording. A newer detail supersedes an older one in its slot."""
    kind: DetailKind
    about: str
    """Which pet, relative or kind of favourite, as a key that is the same in every language."""
    value: str
    """In the player's own spelling: a name, a place, a thing liked. Of `other`, a whole sentence."""
    gone: bool = False
    """It has died, or is no longer so."""


def details_in(line: str, context: Detail | None = None) -> list[Detail]:
    """Only what is asserted. `context` is the detail that was just being talked of."""
    found = re.search(r"I have a (cat|dog)(?: (?:called|named) (\w+))?", line)
    return [Detail(f"pet:{found[1]}", "pet", found[1], found[2] or "")] if found else []


def slot_asked_about(line: str) -> str | None:
    """The slot, or the start of the slots, that the line asks her to recall."""
    found = re.search(r"(?i)what.* my (cat|dog)", line)
    return f"pet:{found[1]}" if found else None
