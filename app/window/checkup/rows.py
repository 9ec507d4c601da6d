"""The rows of the check-up: a result, or a subject that is still awaited."""

from collections.abc import Iterator
from typing import get_args

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from app.doctor.wording import SUBJECTS, worded
from app.translations import phrase, tr
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import Lettering
from app.window.kit.look import quiet
from app.window.kit.palette import ACCENT, CAUTION, EMPHASIS, GOOD, MUTED, TEXT, faded
from app.window.kit.rows import Row
from app.window.kit.shapes import circle, rounded, stroke
from engine.view.health import Finding, Level, Subject

# Each level has its own shape too, since colour alone does not reach everyone.
MARKS: dict[Level, tuple[str, QColor, str]] = {
    "ok": ("tick", GOOD, phrase("Passed")),
    "warning": ("warning", CAUTION, phrase("Warning")),
    "failure": ("close", ACCENT, phrase("Failed")),
}
_SUBJECT, _WORDS, _DETAIL = Lettering(21, bold=True), Lettering(20), Lettering(17)
_SUBJECT_LEFT, _WORDS_LEFT, _ONE_COLUMN_UNDER = 66, 262, 860
_TOP, _GAP, _ARROW = 13, 5, 28


def severity(level: Level) -> int:
    return get_args(Level).index(level)


def _words_at(width: float) -> tuple[float, float]:
    return (_SUBJECT_LEFT, _TOP + _SUBJECT.leading) if width < _ONE_COLUMN_UNDER else (_WORDS_LEFT, _TOP)


class Awaited(Row):
    level = None

    def __init__(self, subject: Subject) -> None:
        self.subject = subject

    def spoken(self) -> str:
        return f"{tr(SUBJECTS[self.subject])}: {tr('Checking…')}"

    def height(self, width: float) -> float:
        return _words_at(width)[1] + _WORDS.leading + _TOP

    def draw(self, painter: QPainter, area: QRectF) -> None:
        middle, (left, top) = _TOP + _WORDS.leading / 2, _words_at(area.width())
        stroke(painter, circle(34, middle, 15), faded(MUTED, 0.45), 1.6)
        _SUBJECT.draw(painter, _SUBJECT_LEFT, middle, tr(SUBJECTS[self.subject]), faded(TEXT, 0.6))
        _WORDS.draw(painter, left, top + _WORDS.leading / 2, tr("Checking…"), faded(TEXT, 0.5))


class Result(Row):
    def __init__(self, finding: Finding) -> None:
        self.subject, self.level, self._words = finding.subject, finding.level, worded(finding)

    def spoken(self) -> str:
        subject, *rest = self._words
        return f"{subject}: {tr(MARKS[self.level][2])}. {' '.join(filter(None, rest))}"

    def height(self, width: float) -> float:
        left, top = _words_at(width)
        text = sum(
            style.height(words, width - left - 20 - inset) + _GAP for style, words, _, inset in self._parts()
        )
        return top + text - _GAP + _TOP + 2 * self._margin

    def draw(self, painter: QPainter, area: QRectF) -> None:
        icon, colour, _ = MARKS[self.level]
        if self.level != "ok":
            card = rounded(area.adjusted(2, 3, -2, -3), 14)
            painter.fillPath(card, faded(colour, 0.09))
            stroke(painter, card, faded(colour, 0.45))
        painter.translate(0, self._margin)
        middle, (left, top) = _TOP + _WORDS.leading / 2, _words_at(area.width())
        painter.fillPath(circle(34, middle, 17), faded(colour, 0.18))
        draw_icon(painter, icon, 34, middle, colour, 21)
        _SUBJECT.draw(painter, _SUBJECT_LEFT, middle, self._words.subject, TEXT)
        for style, words, ink, inset in self._parts():
            if inset:
                draw_icon(painter, "onward", left + 9, top + style.leading / 2, ink, 17)
            top = (
                style.draw_wrapped(painter, left + inset, top, area.width() - left - 20 - inset, words, ink)
                + _GAP
            )

    @property
    def _margin(self) -> float:
        return 0 if self.level == "ok" else 6

    def _parts(self) -> Iterator[tuple[Lettering, str, QColor, float]]:
        words = self._words
        parts = (
            (_WORDS, words.message, quiet() if self.level == "ok" else TEXT, 0),
            (_WORDS, words.stories, EMPHASIS, 0),
            (_DETAIL, words.detail, MUTED, 0),
            (_WORDS, words.remedy, MARKS[self.level][1] if self.level == "warning" else EMPHASIS, _ARROW),
        )
        return (part for part in parts if part[1])
