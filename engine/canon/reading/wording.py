"""A stretch of a book as words to show or to read on from."""

import re
from collections.abc import Iterator

from engine.canon.text import Span
from engine.language.writing import HAN

_WIDE = re.compile(f"[{HAN}\u3000-\u303f\uff00-\uffef]")
_LINE_MARKUP = re.compile(r"^(?:> ?)+|^#{1,6} +|\\$")
_UNSEEN = re.compile(r"!\[[^\[\]]{0,300}\]\([^()]{0,500}\)|\[\^\w{1,20}\]|[\x00-\x08\x1a\u00ad\u200b\ufeff]")
_LINK = re.compile(r"\[([^\[\]]{1,300})\]\([^()]{0,500}\)")
_PART_ITALIC = re.compile(r"(?<![A-Za-z0-9_])([A-Za-z]*)_([A-Za-z]+)_([A-Za-z]*)(?![A-Za-z0-9_])")
_EMPHASIS = re.compile(r"\\([!-/:-@\[-`{-~])|\*+|_+|`+")
_SENTENCE_END = re.compile(r"[。！？]+[”’」』）*_]*|[.!?…]+[\"'”’」』)\]*_]*")
_ABBREVIATION = re.compile(
    r"(?<![^\W_])(?:Mrs?|Ms|Messrs|Mme|Mlle|Dr|St|Prof|Rev|Capt|Col|Gen|Lt|Sgt|Maj|Hon|Mt|vs|[A-HJ-Z]|MRS?|DR)\Z"
)
_VISIBLE = re.compile(r"\S")


def plain(text: str, start: int, end: int) -> str:
    """On one line, without Markdown's marks or the underscores of italics."""
    written = text[start:end]
    is_chinese = _WIDE.search(written) is not None
    pieces: list[str] = []
    for line in written.splitlines():
        if words := _LINE_MARKUP.sub("", line.strip()):
            if pieces and not _runs_together(pieces[-1], words, is_chinese):
                pieces.append(" ")
            pieces.append(words)
    joined = _LINK.sub(r"\1", _UNSEEN.sub("", "".join(pieces)))
    if "_" in joined:
        joined = _PART_ITALIC.sub(lambda m: m[0] if m[1] and m[3] else "".join(m.groups()), joined)
    return " ".join(_EMPHASIS.sub(_unmarked, joined).split())


def _runs_together(line: str, following: str, is_chinese: bool) -> bool:
    if line.endswith("-") and line[-2:-1].isalpha():
        return True
    seam = line[-1] + following[0]
    return is_chinese and (_WIDE.search(seam) is not None or not any(map(str.isascii, seam)))


def _unmarked(match: re.Match[str]) -> str:
    """Marks are not paired, since a quotation may hold only one of a pair."""
    if match[1]:
        return match[1]
    before, after = (
        match.string[match.start() - 1 : match.start()],
        match.string[match.end() : match.end() + 1],
    )
    is_within_word = all(side.isascii() and side.isalnum() for side in (before, after))
    is_blank = len(match[0]) > (2 if match[0][0] == "_" else 3)
    return match[0] if is_within_word or is_blank or before == after == " " else ""


def sentences(text: str, start: int, end: int) -> Iterator[Span]:
    """Each without the space around it. The last may be unfinished."""
    if not (first := _VISIBLE.search(text, start, end)):
        return
    start = first.start()
    for stop in _SENTENCE_END.finditer(text, start, end):
        if not (following := _VISIBLE.search(text, stop.end(), end)):
            break
        if _ends_sentence(text, start, stop, following):
            yield Span(start, stop.end())
            start = following.start()
    yield Span(start, start + len(text[start:end].rstrip()))


def _ends_sentence(text: str, start: int, stop: re.Match[str], following: re.Match[str]) -> bool:
    if stop[0][0] in "。！？":
        return True
    if following.start() == stop.end():
        return _WIDE.match(following[0]) is not None and stop[0].strip(".…") != ""
    is_abbreviated = stop[0] == "." and _ABBREVIATION.search(text, max(start, stop.start() - 6), stop.start())
    return not is_abbreviated and not following[0].islower()
