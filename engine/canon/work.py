"""What is stored of a work beside its text: the anchor, and all that the player or a model has decided.

People are named by a form of their name, which stays good when the anchor moves or a volume is added.
"""

from typing import Literal

from engine.canon.text import Chapter, Stored, Volume

PictureUse = Literal["portrait", "outfit", "background"]


class StatedAge(Stored):
    name: str
    years: int
    chapter: int
    """The anchor at which it was given. It is no proof of adulthood at an earlier one."""


class Merge(Stored):
    """The forms that each of two people had when they were made one."""

    forms: tuple[str, ...]
    into: tuple[str, ...]


class RosterRulings(Stored):
    together: tuple[tuple[str, str], ...] = ()
    apart: tuple[str, ...] = ()
    """Each is taken from whoever had it, before `together` is applied."""
    renamed: dict[str, str] = {}
    dismissed: tuple[str, ...] = ()
    """Not people at all."""
    merges: tuple[Merge, ...] = ()
    """What `together` is made from, so that a split can undo a merge whole."""
    dismissals: tuple[tuple[str, ...], ...] = ()
    """Likewise for `dismissed`: the forms of each person, their name first."""


class Rulings(Stored):
    roster: RosterRulings = RosterRulings()
    promoted: tuple[str, ...] = ()
    ages: tuple[StatedAge, ...] = ()
    speakers: dict[int, str | None] = {}
    """By a line's start. None is nobody: the line stays out for good."""
    presence: dict[int, dict[str, bool]] = {}
    """By an offset within the scene, and then by name."""
    upheld: tuple[int, ...] = ()
    """The ids of the claims that the player chose in a contradiction."""


class Sheet(Stored):
    name: str
    chapter: int
    """It serves at this anchor and later ones, while `digest` holds."""
    digest: str
    identity: str
    speech: str


class ModelNotes(Stored):
    speakers: dict[int, str | None] = {}
    """By a line's start. None: the model was asked, and could not tell."""
    memories: dict[str, tuple[str, ...]] = {}
    """By the digest of what someone witnessed of a scene, so that a correction outdates them."""
    sheets: tuple[Sheet, ...] = ()
    failures: dict[str, int] = {}
    """How often a model's answer was of no use, by a digest of the model's name and what it was asked."""
    tokens: int = 0


class Pick(Stored):
    name: str
    use: PictureUse
    file: str


class Played(Stored):
    """Someone who has been made into a pack."""

    name: str
    pack: str
    version: int
    known_as: str = ""
    """Their main name, for when the book has given `name` to several."""
    withdrawn: bool = False
    """The pack is off the shelf until they exist again. One that is off it otherwise was removed."""


class Work(Stored):
    id: str
    title: str
    volumes: tuple[Volume, ...]
    anchor: int = 1
    """How many chapters have happened, counted through all volumes."""
    rulings: Rulings = Rulings()
    notes: ModelNotes = ModelNotes()
    picks: tuple[Pick, ...] = ()
    played: tuple[Played, ...] = ()
    packs_behind: bool = False
    """A model's pass has written notes that are not in the packs yet."""

    @property
    def chapters(self) -> list[tuple[Volume, Chapter]]:
        return [(volume, chapter) for volume in self.volumes for chapter in volume.chapters]
