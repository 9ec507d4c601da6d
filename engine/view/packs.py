"""Installed packs, the forms that edit them, and what an import holds."""

from typing import Literal

from engine.view.base import MediaRef, View
from engine.view.stage import CameoView, SpriteView

Skill = Literal["athletics", "craft", "notice", "persuade", "stealth", "luck"]

STARTERS = ("story", "character", "worldbook", "persona", "items", "plot")
"""What a new pack can be begun as."""
PackFormat = Literal["pack", "png", "charx"]


class PersonaCard(View):
    id: str
    title: str
    name: str
    description: str


PackKind = Literal["story", "plot", "character", "worldbook", "persona", "items"]
"""A `story` can be begun as it is. A `plot` needs a `character`, and the rest are added to either."""


class PackCard(View):
    id: str
    kind: PackKind
    title: str
    blurb: str
    author: str
    version: str
    built_in: bool
    cover: MediaRef | None
    languages: tuple[str, ...]
    """Those that it is written in, if it says. In any other, it reads as written."""
    personas: tuple[PersonaCard, ...]
    """The default first."""
    greetings: tuple[str, ...]
    """How each of a character's begins."""
    lore_entries: int
    expressions: tuple[str, ...]
    requires: tuple[str, ...]
    open_ended: bool
    """A plot that takes its opening from the character."""
    has_character: bool
    """It can be exported as a card."""
    editable: bool
    """Its character or persona has a form."""
    character: str = ""
    """The name of the one whom it can lend as company."""
    figure: SpriteView | None = None
    """Of that character, if they are drawn in layers."""
    cameo: CameoView | None = None
    company: int = 0
    """How many characters a story of it begins with."""


class ArchetypeCard(View):
    id: str
    name: str
    description: str


Hours = Literal["always_free", "working_days", "studying", "working_nights", "at_home"]


class CharacterForm(View):
    name: str = ""
    description: str = ""
    personality: str = ""
    scenario: str = ""
    greeting: str = ""
    examples: str = ""
    age: int | None = None
    archetype: str = ""
    """Whose lines they have offline. Empty for the plot's own."""
    hours: Hours = "always_free"
    """Their schedule in daily life."""


class PersonaForm(View):
    name: str = ""
    description: str = ""
    age: int = 25
    good_at: Skill | None = None
    bad_at: Skill | None = None


class ImportPreview(View):
    """What a file holds, before anything is installed."""

    kind: PackKind | Literal["sprites", "chat", "saved_story"]
    name: str
    blurb: str = ""
    author: str = ""
    picture: bytes | None = None
    greetings: tuple[str, ...] = ()
    lore_entries: int = 0
    expressions: tuple[str, ...] = ()
    messages: int = 0
    """Of a chat; of a saved story, its turns."""
    standing: Literal["new", "installed", "replaces"] = "new"
    """It `replaces` another version of the same pack."""
    warnings: tuple[str, ...] = ()


class ImportedPack(View):
    id: str
    name: str
    greetings: int
    lore_entries: int


class Imported(View):
    pack: ImportedPack | None
    stories: tuple[str, ...]
    """Made from chats or a saved story."""
    warnings: tuple[str, ...]
    """What was adapted or left out."""


class PackReport(View):
    pack: ImportedPack
    warnings: tuple[str, ...]
    account: str
    """How far the search went, and what it reached."""
