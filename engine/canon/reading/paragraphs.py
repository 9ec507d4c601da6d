"""Lines to paragraphs, and the scene breaks between them."""

import re
from collections.abc import Iterator

from engine.canon.reading.headings import MARKDOWN_HEADING
from engine.canon.reading.labels import label_of, repeats
from engine.canon.reading.lines import Line, is_ornament, lines_of, stops
from engine.canon.text import Paragraph, Typesetting

_QUOTED_BLOCK = re.compile(r"(?:>\s*)+")
_LIST_ITEM = re.compile(r"[-*+] \S")
_NOT_STORY = re.compile(
    r"(?s)!\[[^\]]*\]\([^)]*\)|\[(?:Illustration|Footnote)\b.*\]|\[\^?\w+\]: .*|<!--.*-->|```\w*"
    r"|[(（]?(?:本章完|未完待[续續]\W*)[)）]?"
)
_SPEAKS_ANEW = re.compile(r"[.!?…。！？][\"'”’」]\n[\"'“‘「]|[.!?。！？]\n—")


def blocks_of(text: str, start: int, end: int, setting: Typesetting) -> Iterator[Paragraph]:
    """The paragraphs, as yet without their quotations."""
    opening: Line | None = None
    last: Line | None = None
    after_break = False
    for line in _unquoted(lines_of(text, start, end)):
        is_break = is_ornament(line.words)
        if opening and last and (is_break or _parts(last, line, setting)):
            yield Paragraph(opening.start, last.end, after_break=after_break)
            opening, after_break = None, line.blanks > setting.gap + 1
        after_break = after_break or is_break
        if not is_break:
            opening, last = opening or line, line
    if opening and last:
        yield Paragraph(opening.start, last.end, after_break=after_break)


def _unquoted(lines: Iterator[Line]) -> Iterator[Line]:
    """Without the marks of Markdown's block quotes, where a mark alone is a blank line."""
    blanks = 0
    for line in lines:
        width = mark.end() if (mark := _QUOTED_BLOCK.match(line.words)) else 0
        if width == len(line.words):
            blanks = 1
        elif width or blanks:
            yield Line(line.start + width, line.end, line.words[width:], line.indent, line.blanks + blanks)
            blanks = 0
        else:
            yield line


def _parts(line: Line, after: Line, setting: Typesetting) -> bool:
    if after.blanks > setting.spacing or any(MARKDOWN_HEADING.match(one.words) for one in (line, after)):
        return True
    match setting.parted_by:
        case "line":
            # Where blank lines part the paragraphs, lines without one between are verse or a stray wrap.
            runs_on = setting.gap > 0 or after.words[0].islower() or line.words.endswith((",", "，"))
            return stops(line.words) or not runs_on or _LIST_ITEM.match(after.words) is not None
        case "gap":
            return falls_short(line, after, setting.width) and _speaks_anew(line, after)
        case "indent":
            return after.indent > setting.margin and (stops(line.words) or after.indent != line.indent)
        case "short_line":
            if stops(line.words):
                return falls_short(line, after, setting.width) or _speaks_anew(line, after)
            return len(line.words) < setting.width / 2 and not after.words[0].islower()


def falls_short(line: Line, after: Line, width: int) -> bool:
    """Whether the next line's first word would have fitted on this one."""
    word = after.words.partition(" ")[0]
    needed = len(word) + 1 if word[-1:].isascii() or " " in line.words else 1
    return not after.words[0].islower() and line.indent + len(line.words) + needed < width


def _speaks_anew(line: Line, after: Line) -> bool:
    return _SPEAKS_ANEW.search(f"{line.words[-2:]}\n{after.words[0]}") is not None


def story_of(text: str, blocks: Iterator[Paragraph], heading: str, *, keeps_titles: bool) -> list[Paragraph]:
    """A lesser heading becomes a scene break. The chapter's own, printed again, and notes become nothing."""
    own = label_of(heading)
    paragraphs: list[Paragraph] = []
    after_break = False
    for block in blocks:
        words = text[block.start : block.end]
        after_break = after_break or block.after_break
        label = label_of(words)
        if _NOT_STORY.fullmatch(words) or (own and label and repeats(own, label)):
            continue
        is_title = MARKDOWN_HEADING.match(words) is not None
        is_number = label and label.role == "numeral" and not label.title and not words.endswith((".", "。"))
        is_section = label and label.role == "section" and not label.is_doubtful
        if is_number or is_section or is_title:
            after_break = True
            if not (is_title and keeps_titles):
                continue
        paragraphs.append(Paragraph(block.start, block.end, after_break=after_break and bool(paragraphs)))
        after_break = False
    return paragraphs
