"""A pack: a manifest, resources and media, addressed by the hash of all three."""

import json
from dataclasses import dataclass
from hashlib import sha256
from typing import Annotated, Any, TypeVar
from weakref import WeakValueDictionary

from pydantic import Field

from engine.errors import GameError
from engine.packs.fields import OPEN_ROLE, Authored, Id, MediaPath, Text, Version
from engine.packs.plot import Plot
from engine.packs.resources import Archetype, Character, Header, ItemSpec, Persona, WorldBook

# Raise this when an old pack would be misread, and upgrade older documents in `parse_pack`.
PACK_FORMAT = 1
CARD_FILE = "card.json"
"""Among the media of a character who came from a card or a form: that card, which exports start from."""

Resource = Annotated[
    Character | Archetype | Persona | WorldBook | ItemSpec | Plot, Field(discriminator="kind")
]
R = TypeVar("R", bound=Header)


class Manifest(Authored):
    format: int = Field(ge=1)
    id: Id
    version: Version
    title: Text
    blurb: Text
    author: str = ""
    cover: MediaPath | None = None
    requires: dict[Id, Version] = {}
    """Other packs whose resources it uses, each with the least version."""
    parts: dict[Id, str] = {}
    """Of a pack that was joined for a story: the hash of each that went into it."""
    versions: dict[Id, Version] = {}
    """Likewise, the version of each, and of those that they require."""
    company: dict[Id, Id] = {}
    """Likewise, the id in the story of the character whom each pack lent as company."""


class Pack(Authored):
    manifest: Manifest
    resources: dict[str, Resource]
    """By `kind/id`."""
    media: dict[str, str]
    """The SHA-256 of each file, by its path in the pack."""

    def of_kind(self, kind: type[R]) -> dict[str, R]:
        return {resource.id: resource for resource in self.resources.values() if isinstance(resource, kind)}

    @property
    def plot(self) -> Plot | None:
        return next(iter(self.of_kind(Plot).values()), None)

    @property
    def has_open_role(self) -> bool:
        return (
            self.plot is not None and self.plot.lead == OPEN_ROLE and OPEN_ROLE not in self.of_kind(Character)
        )


@dataclass(frozen=True)
class PackSource:
    """A checked pack, ready to be stored."""

    pack: Pack
    document: bytes
    """What the author wrote, as canonical JSON. Defaults stay out, so new fields never change a hash."""
    files: dict[str, bytes]
    """Media by hash."""

    @property
    def hash(self) -> str:
        return sha256(self.document).hexdigest()


_IN_USE: WeakValueDictionary[bytes, Pack] = WeakValueDictionary()


def is_a_parts_card(path: str) -> bool:
    """A story is never told from it, and one that began as a chat with no card has none stored."""
    return path.startswith("from-") and path.partition("/")[2] == CARD_FILE


def canonical(document: Any) -> bytes:
    # Keys keep their order, which has meaning: a sprite's first expression is its default.
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode()


def refuse_newer_format(document: Any) -> None:
    found = str(document["manifest"].get("format"))
    if found.isdecimal() and int(found) > PACK_FORMAT:
        message = f"This pack has format {found}; this version reads up to {PACK_FORMAT}. Update the game."
        raise GameError("bad_pack", message)


def parse_pack(stored: bytes) -> Pack:
    """Read a document that was checked when it was stored. One that is still in use is not read again."""
    if pack := _IN_USE.get(stored):
        return pack
    document = json.loads(stored)
    refuse_newer_format(document)
    return _IN_USE.setdefault(stored, Pack.model_validate(document))
