"""Measuring, wrapping and drawing text. All of it is plain: nothing here reads markup."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextLayout, QTextOption

from app.window.kit.look import legible, look

_HAN = re.compile("[\u3000-\u9fff\uff00-\uffef]")
# Chinese fonts set quotation marks and apostrophes full width, so Latin text starts from other families.
# Noto's Japanese cut is the one whose marks are proportional.
_LATIN_SERIF = ["Noto Serif", "Georgia", "Noto Serif CJK JP", "DejaVu Serif"]
_LATIN_SANS = ["Segoe UI", "Noto Sans", "Helvetica Neue", "Noto Sans CJK JP", "DejaVu Sans"]
_HAN_SERIF = [
    "Noto Serif CJK SC",
    "Noto Serif SC",
    "Source Han Serif SC",
    "Songti SC",
    "STZhongsong",
    "SimSun",
]
_HAN_SANS = ["Noto Sans CJK SC", "Source Han Sans SC", "Microsoft YaHei UI", "Microsoft YaHei", "PingFang SC"]
_TRADITIONAL_SERIF = ["Noto Serif CJK TC", "Noto Serif TC", "Source Han Serif TC", "Songti TC", "PMingLiU"]
_TRADITIONAL_SANS = [
    "Noto Sans CJK TC",
    "Noto Sans TC",
    "Source Han Sans TC",
    "Microsoft JhengHei UI",
    "Microsoft JhengHei",
    "PingFang TC",
]


def has_han(text: str) -> bool:
    return _HAN.search(text) is not None


@dataclass(frozen=True)
class Lettering:
    """A text style, in design units."""

    size: int
    serif: bool = False
    bold: bool = False
    tracking: float = 0.0
    han: bool = False
    family: str = ""
    """Tried before the game's own."""

    @property
    def leading(self) -> float:
        return self.size * 1.42

    def for_story(self) -> "Lettering":
        """In the size and font that the player has chosen for reading."""
        return replace(self, size=round(self.size * look.text_scale), family=look.font)

    def suited_to(self, text: str) -> "Lettering":
        return _for_han(self) if not self.han and has_han(text) else self

    def fitted_to(self, text: str, width: float, lines: int) -> "Lettering":
        """A little smaller, if that saves `text` from being cut short."""
        sizes = (replace(self, size=self.size - less) for less in range(4))
        return next((each for each in sizes if len(each.wrap(text, width)) <= lines), self)

    def font(self) -> QFont:
        return QFont(_font(self, look.traditional))

    def width(self, text: str) -> float:
        return _width(self, text, look.traditional)

    def elided(self, text: str, width: float) -> str:
        return _elided(self, text, width, look.traditional)

    def wrap(self, text: str, width: float, most: int | None = None) -> tuple[str, ...]:
        """The lines of `text`; beyond `most` lines, the last one is elided."""
        lines = _wrap(self.suited_to(text), text, width, look.traditional)
        if most is None or len(lines) <= most:
            return lines
        return (*lines[: most - 1], self.elided(" ".join(lines[most - 1 : most + 1]), width))

    def height(self, text: str, width: float) -> float:
        return len(self.wrap(text, width)) * self.leading

    def draw(
        self, painter: QPainter, x: float, middle: float, text: str, colour: QColor, align: float = 0
    ) -> float:
        """Draw one line centred on `middle`, and return its right edge. `align` is 0 left, 1 right."""
        width = self.width(text)
        left = x - width * align
        painter.setFont(_font(self.suited_to(text), look.traditional))
        painter.setPen(legible(colour))
        painter.drawText(QPointF(left, middle + self.size * 0.37), text)
        return left + width

    def draw_wrapped(
        self,
        painter: QPainter,
        x: float,
        top: float,
        width: float,
        text: str,
        colour: QColor,
        most: int | None = None,
        align: float = 0,
    ) -> float:
        """Draw a paragraph, and return its bottom."""
        style = self.suited_to(text)
        for line in self.wrap(text, width, most):
            style.draw(painter, x + width * align, top + self.leading / 2, line, colour, align)
            top += self.leading
        return top


@lru_cache(maxsize=256)
def _for_han(style: Lettering) -> Lettering:
    return replace(style, han=True)


@lru_cache(maxsize=256)
def _font(style: Lettering, traditional: bool) -> QFont:
    han, latin = (_HAN_SERIF, _LATIN_SERIF) if style.serif else (_HAN_SANS, _LATIN_SANS)
    if traditional:
        han = (_TRADITIONAL_SERIF if style.serif else _TRADITIONAL_SANS) + han
    own = han + latin if style.han else latin + han
    font = QFont()
    font.setFamilies([style.family, *own] if style.family else own)
    font.setPixelSize(style.size)
    font.setBold(style.bold)
    font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, style.tracking + (1 if style.han else 0))
    # Hinted widths hold at one size only, and this text is measured once and then scaled.
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


@lru_cache(maxsize=4096)
def _width(style: Lettering, text: str, traditional: bool) -> float:
    return QFontMetricsF(_font(style.suited_to(text), traditional)).horizontalAdvance(text)


@lru_cache(maxsize=2048)
def _elided(style: Lettering, text: str, width: float, traditional: bool) -> str:
    metrics = QFontMetricsF(_font(style.suited_to(text), traditional))
    return metrics.elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, width)


@lru_cache(maxsize=2048)
def _wrap(style: Lettering, text: str, width: float, traditional: bool) -> tuple[str, ...]:
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    lines = []
    for paragraph in filter(str.strip, text.splitlines()):
        layout = QTextLayout(paragraph, _font(style, traditional))
        layout.setTextOption(option)
        layout.beginLayout()
        units = paragraph.encode("utf-16-le", "replace")  # Qt counts UTF-16 units; Python, code points.
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            start = line.textStart() * 2
            lines.append(units[start : start + line.textLength() * 2].decode("utf-16-le").rstrip())
        layout.endLayout()
    return tuple(lines)


BODY = Lettering(23)
SMALL = Lettering(19)
NOTE = Lettering(17)
CAPTION = Lettering(19, bold=True, tracking=1.5)
NAME = Lettering(26, serif=True, bold=True)
HEADING = Lettering(40, serif=True, bold=True, tracking=1)
