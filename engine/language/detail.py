"""One small personal thing that a player has told."""

from typing import Literal, NamedTuple

DetailKind = Literal[
    "name", "pet", "person", "home", "origin", "job", "birthday", "age",
    "like", "dislike", "favourite", "allergy", "fear", "other",
]  # fmt: skip
DEAR: tuple[DetailKind, ...] = ("pet", "person")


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
