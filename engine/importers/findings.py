"""What a foreign file turned out to hold."""

from dataclasses import dataclass
from datetime import datetime

from engine.packs.fields import Wording
from engine.packs.files import Picture
from engine.packs.pack import PackSource


@dataclass(frozen=True)
class Message:
    speaker: str
    """Empty for a narrator."""
    from_player: bool
    takes: tuple[str, ...]
    """The one that was shown, then its other swipes."""
    sent: datetime | None
    """With a zone."""


@dataclass(frozen=True)
class Chat:
    character: str
    """The name of whoever the player was mainly talking to."""
    player: str
    """Empty when the log does not say."""
    messages: tuple[Message, ...]


@dataclass(frozen=True)
class Faces:
    character: str
    """The name of the folder or archive."""
    pictures: dict[str, Picture]
    """By expression."""


@dataclass(frozen=True)
class Findings:
    pack: PackSource | None = None
    chats: tuple[Chat, ...] = ()
    faces: Faces | None = None
    notes: tuple[Wording, ...] = ()
    """What was adapted or left out, in both languages."""
