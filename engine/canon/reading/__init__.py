"""Files to volumes, and chapters to paragraphs and quotations."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from engine.canon.text import Chapter, Paragraph, Quotation, SourceKind, Span, Volume
from engine.errors import GameError
from engine.language.writing import HAN, Lang
from engine.packs.files import as_text, read_file

MAX_CHARACTERS = 10_000_000
_HEADING = re.compile(
    r"(?im)^[ #]*(chapter \w+|第\w{1,6}[章回](?!合)|序章|尾[声聲]|prologue|epilogue).{0,60}$"
)
_QUOTED = re.compile(r'"([^"]+)("?)|“([^”]+)(”?)|「([^」]+)(」?)')


class ReadVolume(NamedTuple):
    volume: Volume
    text: str
    pictures: dict[str, bytes]


def read_book(path: Path, *, start: int = 0, kind: SourceKind = "novel") -> ReadVolume:
    return read_volume(read_file(path), path.name, start=start, kind=kind)


def read_volume(content: bytes, name: str, *, start: int = 0, kind: SourceKind = "novel") -> ReadVolume:
    if not (text := as_text(content)):
        raise GameError("import_unknown", f"{name} is not text.")
    found = list(_HEADING.finditer(text))
    ends = [*(match.start() for match in found[1:]), len(text)]
    chapters = tuple(
        Chapter(start=start + m.start(), body=start + m.end(), end=start + end, heading=m[0].strip(" #"))
        for m, end in zip(found, ends, strict=False)
    ) or (Chapter(start=start, body=start, end=start + len(text)),)
    lang: Lang = "en" if not re.search(f"[{HAN}]", text) else "zh-TW" if "說" in text else "zh-CN"
    volume = Volume(
        title=Path(name).stem, kind=kind, lang=lang, start=start, end=start + len(text), chapters=chapters
    )
    return ReadVolume(volume, text, {})


def lay_out(text: str, volume: Volume, chapter: Chapter) -> tuple[Paragraph, ...]:
    wrapped = volume.lang == "en" and text.count("\n\n", chapter.body, chapter.end) > 2
    pattern = re.compile(r"\S.*(?:\n *\S.*)*" if wrapped else r"\S.*")
    paragraphs: list[Paragraph] = []
    after_break = left_open = False
    for block in pattern.finditer(text, chapter.body, chapter.end):
        if not re.search(r'[\w"“「]', block[0]):
            after_break = True
            continue
        quotations, carried, left_open = [], left_open, False
        for match in _QUOTED.finditer(text, *block.span()):
            last = match.lastindex or 2
            quotations.append(Quotation(*match.span(last - 1), carried and match.start() == block.start()))
            left_open = not match[last]
        paragraphs.append(Paragraph(*block.span(), tuple(quotations), after_break))
        after_break = False
    return tuple(paragraphs)


def plain(text: str, start: int, end: int) -> str:
    joined = re.sub(r"(?<=[^\x00-\x7f])\n\s*(?=[^\x00-\x7f])", "", text[start:end])
    return " ".join(joined.replace("_", "").split())


def sentences(text: str, start: int, end: int) -> Iterator[Span]:
    pattern = re.compile(r"(?s)\S.*?(?:(?<!Mr)(?<!Mrs)(?<!Dr)[.!?][\"'”’]*(?=\s)|[。！？]+[”」』]*|\Z)")
    return (Span(*match.span()) for match in pattern.finditer(text, start, end))
