"""Making and changing a character's pack."""

from engine.importers.findings import Faces
from engine.packs.files import Picture
from engine.packs.pack import PackSource
from engine.view.types import CharacterForm


def bare_character(name: str) -> PackSource:
    raise NotImplementedError


def with_faces(source: PackSource, faces: Faces) -> PackSource:
    """The next version of the same pack."""
    raise NotImplementedError


def character_form(source: PackSource) -> CharacterForm:
    raise NotImplementedError


def character_pack(form: CharacterForm, former: PackSource | None, portrait: Picture | None) -> PackSource:
    """A new character, or the next version of a former one, which keeps all that the form does not show."""
    raise NotImplementedError
