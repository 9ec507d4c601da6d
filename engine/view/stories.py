"""Stories as the library lists them, the newer packs that they may take up, and their endings."""

from datetime import datetime
from typing import Literal

from pydantic import field_validator

from engine.view.base import MediaRef, View
from engine.view.play import EndingView

ExportFormat = Literal["html", "markdown"]


class StoryCard(View):
    id: str
    title: str
    lang: str
    played_at: datetime
    time: str
    place: str
    summary: str
    ending: str | None
    turn: int
    """How deep the node is at which it was left."""
    cover: MediaRef | None
    binned_at: datetime | None
    daily: bool = False
    novel: str = ""
    """The title of the book that its lead is from."""

    @field_validator("time")
    @classmethod
    def _without_its_date(cls, stamp: str) -> str:
        """It is read from a node's caption."""
        return stamp.rpartition(" ")[2]


class PackUpdate(View):
    pack: str
    title: str
    version: str
    former: str | None
    """The version that the story has, if that is known."""


class NewerPack(View):
    """What an open story was made from, and is now installed in a newer version."""

    updates: tuple[PackUpdate, ...]
    declined: bool
    someone_withdrawn: bool = False
    """The story has someone whom their novel now lacks, so it cannot be taken up."""


class ReachedEnding(View):
    ending: EndingView
    story: str | None
    """None when every story that reached it is in the bin."""
    node: str
    reached_at: datetime
    last_words: str


class EndingGallery(View):
    pack: str
    title: str
    endings: tuple[ReachedEnding | None, ...]
    """None stands for one that has not been reached."""
