"""An EPUB's pages as one text, with a blank line between paragraphs and Markdown's marks on headings."""

import re
from collections.abc import Callable
from typing import NamedTuple
from xml.etree.ElementTree import Element

from engine.canon.reading.markup import types_of, words_in
from engine.canon.reading.package import resolve
from engine.language.writing import HAN

_LEVELS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = {*_LEVELS} | set(
    re.findall(
        r"\w+", "p div section article blockquote li dt dd tr pre body header footer aside center hr table"
    )
)
_UNREAD = (
    "head",
    "script",
    "style",
    "rt",
    "rp",
    "nav",
    "title",
    "desc",
    "figcaption",
    "template",
    "noscript",
)
_NOTES = {
    "footnote",
    "footnotes",
    "endnote",
    "endnotes",
    "rearnote",
    "rearnotes",
    "note",
    "noteref",
    "pagebreak",
}
_NOTE_CLASS = re.compile(r"(?i)(?<![a-z])(?:footnotes?|endnotes?|noteref|fnanchor|pagenum)(?![a-z])")
_NOTE_MARK = re.compile(r"[\[(（〔【][注註]?\s?\d{0,4}[\])）〕】]|[*†‡①-⑳]+")
_HIDDEN = re.compile(r"display\s*:\s*none")
_WRAP_IN_CHINESE = re.compile(rf"(?<=[{HAN}，。！？：；、“”「」])[ \t]*\n\s*(?=[{HAN}，。！？：；、“”「」])")
_SCENE_BREAK = "* * *"


class Placed(NamedTuple):
    at: int
    file: str
    caption: str


class Flow:
    """`unread` are the types of section whose words are left out. Their pictures are kept."""

    def __init__(self, unread: set[str], is_ornament: Callable[[str], bool]) -> None:
        self._unread, self._is_ornament = unread, is_ornament
        self._paragraphs: list[str] = []
        self._lines: list[list[str]] = [[]]
        self._file, self._level, self._has_ornament = "", 0, False
        self.length = 0
        self.anchors: dict[tuple[str, str], int] = {}
        """By file and id. A file's own start has the empty id."""
        self.pictures: list[Placed] = []

    @property
    def text(self) -> str:
        return "".join(self._paragraphs)

    def add(self, file: str, page: Element, *, is_read: bool) -> None:
        self._file, start, placed = file, self.length, len(self.pictures)
        self.anchors[file, ""] = start
        self._walk(page, is_read=is_read, keeps_lines=False, caption="")
        self._end_paragraph()
        if self.length > start:
            # A picture that ends a page belongs to that page, not the next.
            self.pictures[placed:] = [
                one._replace(at=min(one.at, self.length - 3)) for one in self.pictures[placed:]
            ]

    def _walk(self, element: Element, *, is_read: bool, keeps_lines: bool, caption: str) -> None:
        tag = element.tag
        if tag in _BLOCKS:
            self._end_paragraph()
        if name := element.get("id") or (tag == "a" and element.get("name")):
            self.anchors.setdefault((self._file, name), self.length)
        if tag in _UNREAD or _is_aside(element):
            return
        is_read = is_read and not types_of(element) & self._unread
        keeps_lines = keeps_lines or tag == "pre"
        self._level = _LEVELS.get(tag, self._level)
        if tag == "figure":
            caption = words_in(element.find(".//figcaption"))
        elif tag in ("img", "image"):
            self._place(element, caption)
        elif tag == "br":
            self._lines.append([])
        elif is_read and tag in ("hr", "td", "th", "q"):
            self._lines[-1].append({"hr": _SCENE_BREAK, "q": "“"}.get(tag, " "))
        self._write(element.text if is_read else None, keeps_lines)
        for child in element:
            self._walk(child, is_read=is_read, keeps_lines=keeps_lines, caption=caption)
            self._write(child.tail if is_read else None, keeps_lines)
        if is_read and tag == "q":
            self._lines[-1].append("”")
        if tag in _BLOCKS:
            self._end_paragraph()
        if tag in _LEVELS:
            self._level = 0

    def _write(self, data: str | None, keeps_lines: bool) -> None:
        if data:
            first, *others = data.split("\n") if keeps_lines else [data]
            self._lines[-1].append(first)
            self._lines += [[line] for line in others]

    def _place(self, element: Element, caption: str) -> None:
        file = resolve(self._file, element.get("src") or element.get("xlink:href") or element.get("href", ""))
        alt = " ".join(element.get("alt", "").split())
        if len(alt) == 1 and alt.isalpha() and self._is_ornament(file):
            self._lines[-1].append(alt)  # A large first letter, or a character that fonts lack.
        elif self._is_ornament(file):
            self._has_ornament = True
        else:
            self.pictures.append(Placed(self.length, file, caption or alt))

    def _end_paragraph(self) -> None:
        lines = [_on_one_line("".join(pieces)) for pieces in self._lines]
        words = " ".join(filter(None, lines)) if self._level else "\n".join(lines).strip()
        words = re.sub(r"\n{3,}", "\n\n", words) or (_SCENE_BREAK if self._has_ornament else "")
        self._lines, self._has_ornament = [[]], False
        if words:
            words = f"{'#' * self._level} {words}".lstrip()
            self._paragraphs.append(f"{words}\n\n")
            self.length += len(words) + 2


def _on_one_line(data: str) -> str:
    return " ".join(_WRAP_IN_CHINESE.sub("", data.replace("\r", "").replace("\u00ad", "")).split())


def _is_aside(element: Element) -> bool:
    """A note, the mark that leads to one, a page number, or something hidden."""
    if element.attrib and (
        types_of(element) & _NOTES
        or "hidden" in element.attrib
        or _NOTE_CLASS.search(element.get("class", ""))
        or _HIDDEN.search(element.get("style", ""))
    ):
        return True
    # EPUB 2 has no types. There a note is a paragraph that begins with the link back to its mark.
    if element.tag == "p" and len(element) and not (element.text or "").strip():
        return _is_note_mark(element[0]) and words_in(element[0]) != ""
    return _is_note_mark(element)


def _is_note_mark(element: Element) -> bool:
    if element.tag == "sup":
        return any("href" in link.attrib for link in element.iter("a"))
    if element.tag != "a" or "href" not in element.attrib:
        return False
    return element.find("sup") is not None or _NOTE_MARK.fullmatch(words_in(element)) is not None
