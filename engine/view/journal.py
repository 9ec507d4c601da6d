"""What the player has gathered on a branch, and how each thing came to them."""

from datetime import date
from typing import Literal

from engine.view.base import MediaRef, View
from engine.view.play import ClueView, ItemView, PromiseView

Change = Literal["rose", "fell"]

Happened = Literal[
    # An item came to the player; `who` had it before
    "had",
    "borrowed",
    "received",
    "found",
    "took",
    # An item left the player; `who` has it now
    "lent",
    "gave",
    "returned",
    "left",
    "lost",
    # A clue; `who` told it
    "knew",
    "told",
    "noticed",
    # A promise
    "accepted",
    "fulfilled",
    "broken",
    "released",
]


class Occasion(View):
    """When and where something happened."""

    node: str
    time: str
    place: str
    picture: MediaRef | None
    summary: str
    on: date | None = None


class Happening(View):
    when: Occasion
    what: Happened
    who: str | None


class ItemRecord(View):
    item: ItemView
    history: tuple[Happening, ...]


class ClueRecord(View):
    clue: ClueView
    picture: MediaRef | None
    """Of the item that it is about, if any."""
    history: tuple[Happening, ...]


class PromiseRecord(View):
    promise: PromiseView
    history: tuple[Happening, ...]


class Moment(View):
    """A turn that moved the lead's feelings: which way, never how far."""

    when: Occasion
    changes: dict[str, Change]
    quote: str
    """Something that she said then. It may be empty."""


class Journal(View):
    """Of the current branch. Histories and moments come oldest first."""

    carried: tuple[ItemRecord, ...]
    in_sight: tuple[ItemRecord, ...]
    gone: tuple[ItemRecord, ...]
    """Once carried, and no longer at hand."""
    clues: tuple[ClueRecord, ...]
    promises: tuple[PromiseRecord, ...]
    moments: tuple[Moment, ...]
