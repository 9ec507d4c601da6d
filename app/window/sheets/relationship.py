"""How the lead feels about the player, as a radar of bands. There are no figures to show."""

from math import cos, sin, tau

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QRadialGradient

from app.translations import phrase, tr
from app.window.kit.canvas import bounds
from app.window.kit.lettering import BODY, NAME, SMALL
from app.window.kit.palette import ACCENT, EMPHASIS, MUTED, TEXT, TINT, faded
from app.window.kit.shapes import circle, glow, polygon, polyline, stroke
from app.window.sheets.sheet import Sheet
from app.window.shell import Shell
from app.window.stage.stage import Stage
from app.window.words import band_name, dimension_name
from engine.view.types import BANDS, PlayerView

_RADIUS = 200


class RelationshipSheet(Sheet):
    SIZE = (760, 900)

    def __init__(self, stage: Stage, view: PlayerView) -> None:
        super().__init__(stage, phrase("Relationship"))
        self._lead, self._bands = view.lead, view.relationship
        self.setAccessibleDescription(
            "\n".join(f"{dimension_name(name)}: {band_name(band)}" for name, band in self._bands.items())
        )

    def card(self) -> QRectF:
        # To one side, so that she stays in view.
        card = super().card()
        card.moveLeft(max(30, bounds(self).center().x() - 920))
        return card

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        body = self.body()
        heading = BODY.elided(tr("How {name} feels about you", name=self._lead), body.width())
        BODY.draw(painter, body.left() + 8, body.top() + 14, heading, MUTED)
        scale = "  ›  ".join(map(band_name, BANDS))
        SMALL.draw(painter, body.center().x(), body.bottom() - 14, scale, faded(MUTED, 0.8), 0.5)

        painter.translate(body.center() + QPointF(0, 4))
        for ring in range(len(BANDS), 0, -1):
            web = self._outline([ring] * len(self._bands))
            painter.fillPath(web, faded(TINT, 0.05))
            stroke(painter, web, faded(MUTED, 0.5 if ring == len(BANDS) else 0.18))
        levels = [BANDS.index(band) + 1 for band in self._bands.values()]
        shape, wash = self._outline(levels), QRadialGradient(0, 0, _RADIUS)
        wash.setColorAt(0, faded(ACCENT, 0.75))
        wash.setColorAt(1, faded(TINT, 0.5))
        glow(painter, shape, ACCENT, 0.5, 20)
        painter.fillPath(shape, wash)
        stroke(painter, shape, EMPHASIS, 2)
        for axis, (dimension, band) in enumerate(self._bands.items()):
            stroke(painter, polyline((0, 0), self._point(axis, len(BANDS))), faded(MUTED, 0.2))
            painter.fillPath(circle(*self._point(axis, levels[axis]), 5), TEXT)
            x, y = self._point(axis, len(BANDS) + 1.3)
            NAME.draw(painter, x * 1.16, y - 15, dimension_name(dimension), TEXT, 0.5)
            BODY.draw(painter, x * 1.16, y + 18, band_name(band), EMPHASIS, 0.5)

    def _point(self, axis: int, level: float) -> tuple[float, float]:
        angle, reach = tau * axis / len(self._bands), _RADIUS * level / len(BANDS)
        return reach * sin(angle), -reach * cos(angle)

    def _outline(self, levels: list[int]) -> QPainterPath:
        return polygon(*(self._point(axis, level) for axis, level in enumerate(levels)))


async def show_relationship(shell: Shell) -> None:
    shell.show_sheet(RelationshipSheet(shell.stage, shell.game.view()))
