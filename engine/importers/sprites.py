"""Expression sprites, from a folder or a zip of pictures."""

import re
from collections.abc import Callable, Iterable
from pathlib import PurePosixPath

from engine.errors import GameError
from engine.importers.card_pictures import has_card
from engine.importers.findings import Faces
from engine.importers.looks import USUAL_EXPRESSIONS, expression_called, resting_first, usable
from engine.importers.notes import Note, Notes
from engine.importers.values import title_from
from engine.packs.files import MAX_UNPACKED_BYTES, Picture, as_picture, too_large

_PICTURE_ENDINGS = (".png", ".apng", ".webp", ".jpg", ".jpeg", ".gif", ".avif", ".bmp")
_GENERIC = re.compile(r"(?:^|[ _-])(?:sprites?|expressions?|emotions?)$|(?:表情包?|立绘)$", re.IGNORECASE)


def owner(*names: str) -> str:
    """Whose sprites they are, by the nearest of the folders around them that says so."""
    told = (_GENERIC.sub("", name).strip(" _-") for name in names)
    return title_from(next(filter(None, told), names[0]))


def expression_of(path: str, character: str) -> str:
    name = PurePosixPath(path).name.lower()
    name = re.sub(rf"^{re.escape(character.lower())}[ _-]+", "", name)
    return expression_called(re.split("[-.]", name, maxsplit=1)[0])


def is_usual(path: str, character: str) -> bool:
    return expression_of(path, character) in USUAL_EXPRESSIONS


def is_named_as_picture(path: str) -> bool:
    return path.lower().endswith(_PICTURE_ENDINGS)


def read_sprites(
    character: str, paths: Iterable[str], read: Callable[[str], bytes], notes: Notes
) -> Faces | None:
    """Of an expression's variants, the one with the shortest name is kept."""
    pictures: dict[str, Picture] = {}
    size, damaged = 0, False
    for path in sorted(paths, key=lambda path: (len(PurePosixPath(path).stem), path.lower())):
        content, name = read(path), PurePosixPath(path).name.encode(errors="replace").decode()
        if (size := size + len(content)) > MAX_UNPACKED_BYTES:
            raise too_large("The folder", size, MAX_UNPACKED_BYTES, "bytes")
        if not (is_named_as_picture(path) or as_picture(content, name)) or has_card(content):
            continue
        if (label := expression_of(path, character)) in pictures:
            notes.add(Note.VARIANTS, name)
        elif picture := usable(content, name, notes):
            pictures[label] = picture
        else:
            damaged = True
    if damaged and not pictures:
        raise GameError("bad_pack", "Every picture here is damaged, or is not a PNG, JPEG, WebP or GIF.")
    ordered = {label: pictures[label] for label in sorted(pictures, key=resting_first)}
    return Faces(character, ordered) if ordered else None
