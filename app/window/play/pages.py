"""Cutting beats into pages that fit the dialogue panel."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from app.window.kit.lettering import Lettering, has_han
from engine.view.types import BeatView

TEXT_WIDTH = 1160
LINES_TO_A_PAGE = 3
SPEECH = Lettering(33, serif=True, bold=True)
TELLING = Lettering(30, serif=True)
LEAD_IN = Lettering(24, tracking=0.3)

_SENTENCE_END = re.compile(r"[.!?…]+[\"'”’)]*\s|[。！？；]+[」』”）]*|\n")
_MORE_THAN_A_PAGE = 900


@dataclass(frozen=True)
class Page:
    beat: BeatView
    lettering: Lettering
    lines: tuple[str, ...]
    lead_in: str = ""
    """The short action before this speech, which stays in view above it."""

    @property
    def length(self) -> int:
        return sum(map(len, self.lines))


def pages_of(beat: BeatView, earlier: Sequence[Page]) -> list[Page]:
    spoken = beat.kind == "dialogue"
    style = (SPEECH if spoken else LEAD_IN if _is_gesture(beat) else TELLING).suited_to(beat.text)
    text = beat.text.strip()
    if spoken:
        text = f"「{text}」" if has_han(text) else f"“{text}”"
    cut = list(_cut(text, style)) or [("",)]
    if spoken and len(cut[0]) < LINES_TO_A_PAGE and earlier and _is_gesture(earlier[-1].beat):
        return [Page(beat, style, cut[0], earlier[-1].lines[0]), *(Page(beat, style, ls) for ls in cut[1:])]
    return [Page(beat, style, lines) for lines in cut]


def _is_gesture(beat: BeatView) -> bool:
    return beat.kind == "action" and len(LEAD_IN.wrap(beat.text, TEXT_WIDTH)) == 1


def _cut(text: str, style: Lettering) -> Iterator[tuple[str, ...]]:
    while text:
        end = 0
        for line in style.wrap(text[:_MORE_THAN_A_PAGE], TEXT_WIDTH)[:LINES_TO_A_PAGE]:
            end = text.index(line, end) + len(line)
        if end < len(text):
            # A page that ends with its sentence reads better, unless that leaves it mostly empty.
            stops = [stop.end() for stop in _SENTENCE_END.finditer(text, end // 3, end + 1)]
            end = stops[-1] if stops else end
        yield style.wrap(text[:end], TEXT_WIDTH, LINES_TO_A_PAGE)
        text = text[end:].lstrip()
