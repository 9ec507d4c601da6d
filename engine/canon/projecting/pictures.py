"""The illustrations that the player picked for someone, as a portrait, outfits and a background."""

import io
from collections.abc import Callable
from typing import Any, NamedTuple

from engine.canon.record import Record
from engine.canon.work import PictureUse, Work
from engine.importers.looks import NEUTRAL, usable
from engine.importers.notes import Notes
from engine.packs.files import Picture

_USUAL = "default"


class Pictures(NamedTuple):
    files: dict[str, bytes]
    outfits: list[str]
    """The first is the portrait."""
    extension: str
    background: str | None

    @property
    def cover(self) -> str | None:
        return f"{_USUAL}.{self.extension}" if self.outfits else None

    @property
    def sprite(self) -> dict[str, Any] | None:
        if not self.outfits:
            return None
        layers, expressions = [f"{{outfit}}.{self.extension}"], {NEUTRAL: dict[str, str]()}
        return {"layers": layers, "expressions": expressions, "outfits": self.outfits, "framing": "loose"}


def pictures_of(record: Record, work: Work, who: str, read: Callable[[str], bytes]) -> Pictures:
    forms, end = record.roster.people[who].forms, len(record.text)
    # One that follows the last chapter is the next one's, unless its volume ends there.
    shown = {
        each.file
        for volume in work.volumes
        for each in volume.illustrations
        if each.at < end or each.at == end == volume.end
    }

    def picked(use: PictureUse) -> list[tuple[str, Picture]]:
        files = (each.file for each in work.picks if each.use == use and each.name in forms)
        found = ((file, usable(read(file), file, Notes())) for file in dict.fromkeys(files) if file in shown)
        return [(file, picture) for file, picture in found if picture]

    worn = dict((*picked("portrait")[-1:], *picked("outfit")))
    looks = {
        f"outfit-{file[:8]}" if place else _USUAL: each for place, (file, each) in enumerate(worn.items())
    }
    extensions = {each.extension for each in looks.values()}
    extension = extensions.pop() if len(extensions) == 1 else "png"
    files = {f"{name}.{extension}": _as(extension, each) for name, each in looks.items()}
    backdrops = {f"background.{each.extension}": each.content for _, each in picked("background")[-1:]}
    return Pictures(files | backdrops, list(looks), extension, next(iter(backdrops), None))


def _as(extension: str, picture: Picture) -> bytes:
    """A sprite's outfits share one pattern for their paths."""
    if picture.extension == extension:
        return picture.content
    from PIL import Image  # Slow to load.

    converted = io.BytesIO()
    with Image.open(io.BytesIO(picture.content)) as image:
        image.convert("RGBA").save(converted, extension)
    return converted.getvalue()
