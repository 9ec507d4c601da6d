"""Cutting beats into pages that fit the dialogue panel."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from app.window.kit.lettering import Lettering, has_han
from engine.view.stage import BeatView

_SPEECH = Lettering(33, serif=True, bold=True)
_TELLING = Lettering(30, serif=True)
_GESTURE = Lettering(24, tracking=0.3)
_SENTENCE_END = re.compile(r"[.!?…]+[\"'”’)]*\s|[。！？；]+[」』”）]*|\n")
_LATIN_WORD = re.compile("[A-Za-z]+")
_MORE_THAN_A_PAGE = 900
_INNER_QUOTES, _INNER_CORNERS = str.maketrans("“”", "‘’"), str.maketrans("「」“”", "『』『』")

Place = tuple[int, int]
"""Which beat of the turn, and how far into its text. It holds however the pages are cut."""


@dataclass(frozen=True)
class Measure:
    """All that decides where pages break."""

    width: int = 1160
    lines: int = 3
    speech: Lettering = _SPEECH
    telling: Lettering = _TELLING
    gesture: Lettering = _GESTURE

    @classmethod
    def for_story(cls, width: float, lines: int) -> "Measure":
        return cls(round(width), lines, _SPEECH.for_story(), _TELLING.for_story(), _GESTURE.for_story())

    @property
    def height(self) -> float:
        return self.lines * self.speech.leading


@dataclass(frozen=True)
class Page:
    beat: BeatView
    place: Place
    lettering: Lettering
    lines: tuple[str, ...]
    text: str
    """The same words, unbroken."""
    lead_in: str = ""
    """The short action before this speech, which stays in view above it."""

    @property
    def length(self) -> int:
        return sum(map(len, self.lines))


def pages_of(beat: BeatView, earlier: Sequence[Page], measure: Measure) -> list[Page]:
    spoken, text = beat.kind == "dialogue", beat.text.strip()
    style = measure.speech if spoken else measure.gesture if _is_gesture(beat, measure) else measure.telling
    style = style.suited_to(text)
    if spoken:
        text = _quoted(text)
    number = earlier[-1].place[0] + 1 if earlier else 0
    follows_gesture = spoken and bool(earlier) and _is_gesture(earlier[-1].beat, measure)
    pages = []
    for start, words in list(_cut(text, style, measure)) or [(0, "")]:
        lines = style.wrap(words, measure.width, measure.lines) or ("",)
        lead_in = earlier[-1].lines[0] if follows_gesture and not start and len(lines) < measure.lines else ""
        pages.append(Page(beat, (number, start), style, lines, words, lead_in))
    return pages


def _quoted(speech: str) -> str:
    # One Chinese name does not make an English line Chinese.
    if sum(map(has_han, speech)) > len(_LATIN_WORD.findall(speech)):
        return f"「{speech.translate(_INNER_CORNERS)}」"
    return f"“{speech.translate(_INNER_QUOTES)}”"


def _is_gesture(beat: BeatView, measure: Measure) -> bool:
    return beat.kind == "action" and len(measure.gesture.wrap(beat.text, measure.width)) == 1


def _cut(whole: str, style: Lettering, measure: Measure) -> Iterator[tuple[int, str]]:
    text = whole
    while text:
        end = 0
        for line in style.wrap(text[:_MORE_THAN_A_PAGE], measure.width)[: measure.lines]:
            end = text.index(line, end) + len(line)
        if end < len(text):
            # A page that ends with its sentence reads better, unless that leaves it mostly empty.
            stops = [stop.end() for stop in _SENTENCE_END.finditer(text, end // 3, end + 1)]
            end = stops[-1] if stops else end
        yield len(whole) - len(text), text[:end].rstrip()
        text = text[end:].lstrip()
