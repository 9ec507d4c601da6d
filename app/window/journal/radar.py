"""The six feelings as a haze. It is drawn from their bands alone, with no edge or scale to measure by."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import cos, pi, sin, tau

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QRadialGradient

from app.translations import tr
from app.window.journal.wording import feelings_in_words
from app.window.kit.canvas import SMOOTH
from app.window.kit.cards import Card
from app.window.kit.lettering import NAME, Lettering
from app.window.kit.look import look
from app.window.kit.palette import ACCENT, EMPHASIS, MUTED, TEXT, TINT, faded
from app.window.kit.shapes import circle, polygon, polyline, stroke
from app.window.words import band_name, dimension_name
from engine.view.play import BANDS, Band

_LEAD, _BAND, _SUMMARY = Lettering(22), Lettering(21), Lettering(26, serif=True)
_HAZE_PIXELS, _VEILS, _SPILL = 160, 32, 1.3
_LABEL_ROOM = 88


def _towards(turn: float, reach: float) -> tuple[float, float]:
    return reach * sin(tau * turn), -reach * cos(tau * turn)


def _outline(levels: Sequence[int], steps: int = 12) -> list[tuple[float, float]]:
    """Within the unit circle, easing from each feeling to the next."""
    points = []
    for axis, level in enumerate(levels):
        rise = levels[(axis + 1) % len(levels)] - level
        for step in range(steps):
            eased = level + rise * (1 - cos(pi * step / steps)) / 2
            points.append(
                _towards((axis + step / steps) / len(levels), 0.28 + 0.72 * eased / (len(BANDS) - 1))
            )
    return points


@lru_cache(maxsize=4)
def _haze(levels: tuple[int, ...], core: int, rim: int) -> QImage:
    """Thin veils of many sizes add up to a blur, and enlarging the small picture softens it further."""
    image = QImage(_HAZE_PIXELS, _HAZE_PIXELS, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    outline = _outline(levels)
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        painter.translate(_HAZE_PIXELS / 2, _HAZE_PIXELS / 2)
        painter.scale(_HAZE_PIXELS / 2 / _SPILL, _HAZE_PIXELS / 2 / _SPILL)
        for veil in range(1, _VEILS + 1):
            size = _SPILL - 0.7 * veil / _VEILS
            shape = polygon(*((x * size, y * size) for x, y in outline))
            painter.fillPath(shape, QColor(0, 0, 0, 1 + veil * 3 // 4))
        colours = QRadialGradient(0, 0, _SPILL)
        colours.setColorAt(0.1, QColor.fromRgba(core))
        colours.setColorAt(0.8, QColor.fromRgba(rim))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(QRectF(-_SPILL, -_SPILL, 2 * _SPILL, 2 * _SPILL), colours)
    return image


@dataclass
class Feelings(Card):
    lead: str
    bands: Mapping[str, Band]
    selectable = False

    @property
    def _title(self) -> str:
        return tr("How {name} feels about you", name=self.lead)

    def spoken(self) -> str:
        each = (f"{dimension_name(name)}: {band_name(band)}" for name, band in self.bands.items())
        return "\n".join((self._title, feelings_in_words(self.lead, self.bands), *each))

    def _radius(self, width: float) -> float:
        return min(175, (width / 2 - 136) / sin(tau / 6))

    def height(self, width: float) -> float:
        lines = _SUMMARY.wrap(feelings_in_words(self.lead, self.bands), width - 24, 6)
        return 64 + 2 * (self._radius(width) + _LABEL_ROOM) + len(lines) * _SUMMARY.leading + 12

    def draw(self, painter: QPainter, area: QRectF) -> None:
        width, radius = area.width() - 24, self._radius(area.width())
        _LEAD.draw(painter, area.center().x(), area.top() + 18, _LEAD.elided(self._title, width), MUTED, 0.5)
        middle = area.top() + 46 + _LABEL_ROOM + radius
        words, top = feelings_in_words(self.lead, self.bands), middle + radius + _LABEL_ROOM + 18
        _SUMMARY.draw_wrapped(painter, area.left() + 12, top, width, words, TEXT, 6, 0.5)
        painter.save()
        painter.translate(area.center().x(), middle)
        self._draw_radar(painter, radius)
        painter.restore()

    def _draw_radar(self, painter: QPainter, radius: float) -> None:
        guide = faded(MUTED, 0.6 if look.high_contrast else 0.24)
        painter.fillPath(circle(0, 0, radius), faded(TINT, 0.08))
        stroke(painter, circle(0, 0, radius), guide)
        for axis in range(len(self.bands)):
            stroke(painter, polyline((0, 0), _towards(axis / len(self.bands), radius)), guide, 1)
        levels, reach = tuple(map(BANDS.index, self.bands.values())), radius * _SPILL
        painter.drawImage(
            QRectF(-reach, -reach, 2 * reach, 2 * reach), _haze(levels, ACCENT.rgba(), TINT.rgba())
        )
        for axis, (feeling, band) in enumerate(self.bands.items()):
            x, y = _towards(axis / len(self.bands), radius)
            painter.fillPath(circle(x, y, 3), MUTED)
            x, y = (
                (x + (66 if x > 0 else -66), y * 1.2 + (22 if y > 0 else -22))
                if abs(x) > 1
                else (0, y + (46 if y > 0 else -46))
            )
            NAME.draw(painter, x, y - 15, dimension_name(feeling), TEXT, 0.5)
            _BAND.draw(painter, x, y + 16, band_name(band), EMPHASIS, 0.5)
