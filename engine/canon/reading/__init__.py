"""Files to volumes, and chapters to paragraphs and quotations."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from engine.canon.reading.chapters import chapters_of
from engine.canon.reading.decoding import text_of
from engine.canon.reading.epub import Epub
from engine.canon.reading.headings import candidates, chosen
from engine.canon.reading.language import language_of
from engine.canon.reading.limits import MAX_CHARACTERS, unreadable
from engine.canon.reading.matter import credits_in, inside_licence
from engine.canon.reading.paragraphs import blocks_of, story_of
from engine.canon.reading.parts import is_too_long, part_length, parts_of
from engine.canon.reading.quotations import with_quotations
from engine.canon.reading.typesetting import typesetting_of
from engine.canon.reading.wording import plain, sentences
from engine.canon.text import Chapter, Illustration, Paragraph, SourceKind, Volume
from engine.errors import GameError
from engine.packs.files import read_file, too_large

__all__ = ["MAX_CHARACTERS", "ReadVolume", "lay_out", "plain", "read_book", "read_volume", "sentences"]


class ReadVolume(NamedTuple):
    volume: Volume
    text: str
    pictures: dict[str, bytes]
    """By `Illustration.file`."""


def read_book(path: Path, *, start: int = 0, kind: SourceKind = "novel") -> ReadVolume:
    return read_volume(read_file(path), path.name, start=start, kind=kind)


def read_volume(content: bytes, name: str, *, start: int = 0, kind: SourceKind = "novel") -> ReadVolume:
    """Its offsets begin at `start`, the length of the volumes before it.

    Raises `import_unknown` or `import_too_large`.
    """
    epub = _epub(content, name, kind) if content.startswith(b"PK\x03\x04") else None
    text = epub.text if epub else text_of(content, name)
    if start + len(text) > MAX_CHARACTERS:
        what = f"With {name}, the work" if start else name
        raise too_large(what, start + len(text), MAX_CHARACTERS, "characters")
    within = inside_licence(text)
    lang = language_of(text[within.start : within.end], name)
    headings = epub.headings(within) if epub else chosen(text, candidates(text, within))
    chapters = chapters_of(text, headings, within, kind)
    title, author = credits_in(text, chapters[0].start)
    volume = Volume(
        title=(epub and epub.package.title[:120]) or title or Path(name).stem,
        author=(epub and epub.package.author[:120]) or author,
        kind=kind,
        lang=lang,
        start=start,
        end=start + len(text),
        chapters=(),
        typesetting=typesetting_of(text, chapters, kind),
    )
    chapters = [part for chapter in chapters for part in _parts(text, volume, chapter)]
    illustrations, pictures = epub.plates.illustrations(epub.flow.pictures, chapters) if epub else ([], {})
    return ReadVolume(_placed(volume, chapters, illustrations), text, pictures)


def lay_out(text: str, volume: Volume, chapter: Chapter) -> tuple[Paragraph, ...]:
    """Nothing outside the chapter is read."""
    blocks = blocks_of(text, chapter.body, chapter.end, volume.typesetting)
    paragraphs = story_of(text, blocks, chapter.heading, keeps_titles=volume.kind == "setting")
    return with_quotations(text, paragraphs, volume.typesetting.speech)


def _epub(content: bytes, name: str, kind: SourceKind) -> Epub:
    try:
        return Epub(content, name, kind)
    except GameError as error:
        if error.code == "bad_pack":
            raise unreadable(name, f"cannot be opened as an EPUB. {error.message.rstrip('.')}") from error
        raise


def _parts(text: str, volume: Volume, chapter: Chapter) -> list[Chapter]:
    if not is_too_long(chapter, volume.lang):
        return [chapter]
    return parts_of(text, chapter, lay_out(text, volume, chapter), part_length(volume.lang))


def _placed(volume: Volume, chapters: Sequence[Chapter], illustrations: Sequence[Illustration]) -> Volume:
    """Until here, offsets count from the volume's own start."""
    by = volume.start
    moved = tuple(
        Chapter(start=one.start + by, body=one.body + by, end=one.end + by, heading=one.heading)
        for one in chapters
    )
    shown = tuple(one.model_copy(update={"at": one.at + by}) for one in illustrations)
    return volume.model_copy(update={"chapters": moved, "illustrations": shown})
