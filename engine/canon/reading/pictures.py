"""An EPUB's pictures as illustrations."""

import hashlib
import re
from bisect import bisect
from collections.abc import Sequence
from functools import cache

from engine.canon.reading.flow import Placed
from engine.canon.reading.limits import MAX_PICTURES
from engine.canon.reading.package import Package
from engine.canon.text import Chapter, Illustration
from engine.errors import GameError
from engine.packs.files import Picture, as_picture, is_whole, too_large

_SMALLEST_SIDE = 100
_NO_CAPTION = re.compile(
    r"(?i)(?:image|img|picture|illustration|[图圖]片?|插[图圖])?[\W\d]*|\S+\.(?:png|jpe?g|gif|webp)"
)


class Plates:
    def __init__(self, package: Package) -> None:
        self._package = package
        self.is_ornament = cache(self._is_ornament)

    def _is_ornament(self, file: str) -> bool:
        picture = self._picture(file)
        return picture is not None and min(picture.size) < _SMALLEST_SIDE

    def _picture(self, file: str) -> Picture | None:
        """None when it is missing, damaged or too large to draw: the book can be read without it."""
        try:
            return as_picture(self._package.read(file), file)
        except GameError:
            return None

    def illustrations(
        self, placed: Sequence[Placed], chapters: Sequence[Chapter]
    ) -> tuple[list[Illustration], dict[str, bytes]]:
        """Each once, where it first appears. One outside the chapters goes to the next, or else the last."""
        if (cover := self._package.cover()) and not self.is_ornament(cover):
            placed = [Placed(0, cover, ""), *placed]
        firsts = {one.file: one for one in reversed(placed)}
        if len(firsts) > MAX_PICTURES:
            raise too_large("The book", len(firsts), MAX_PICTURES, "pictures")
        ends = [chapter.end for chapter in chapters]
        illustrations: list[Illustration] = []
        contents: dict[str, bytes] = {}
        for file in dict.fromkeys(one.file for one in placed):
            if (picture := self._picture(file)) is None or not is_whole(picture):
                continue
            if (digest := hashlib.sha256(picture.content).hexdigest()) not in contents:
                at, _, caption = firsts[file]
                chapter = chapters[min(bisect(ends, at), len(ends) - 1)]
                at = min(max(at, chapter.start), chapter.end - 1)
                caption = "" if _NO_CAPTION.fullmatch(caption[:300]) else caption[:300]
                contents[digest] = picture.content
                illustrations.append(Illustration(at=at, file=digest, caption=caption))
        return illustrations, contents
