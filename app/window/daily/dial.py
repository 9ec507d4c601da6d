"""Her day as a ring of 24 hours, with noon at the top, around the sky as it is now."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from math import cos, radians, sin
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen

from app.window.kit.icons import draw_icon
from app.window.kit.lettering import Lettering
from app.window.kit.look import look
from app.window.kit.palette import (
    ACCENT,
    GROUND,
    MUTED,
    NIGHT,
    PETAL,
    TEXT,
    TINT,
    WHITE,
    faded,
    gradient,
    mixed,
)
from app.window.kit.shapes import circle, glow, polygon, polyline, stroke
from app.window.words import STATES
from engine.view.daily import BlockView, Today

_RADIUS, _OUTER, _INNER, _SKY = 200, 166, 132, 120
"""It is drawn at this size, and scaled."""
_TIME, _HOUR = Lettering(54, serif=True, bold=True, tracking=1), Lettering(16, tracking=0.5)
_UNKNOWN = Lettering(20, bold=True)
_LEAST_MARKED_HOURS, _SEAM_HOURS = 0.65, 0.04
_SUNRISE, _SUNSET = 6, 18
# By hour: the top of the sky, and its horizon.
_SKIES = (
    (0, "#141238", "#35307A"),
    (4.5, "#141238", "#35307A"),
    (6, "#4A4A9C", "#FFAE9C"),
    (8, "#5590E0", "#CDE6FF"),
    (16, "#5590E0", "#CDE6FF"),
    (18, "#5B449C", "#FF9E8A"),
    (19.5, "#141238", "#35307A"),
    (24, "#141238", "#35307A"),
)
_SLOPES = {"spring": "#7FB89A", "summer": "#3F8F78", "autumn": "#C98558", "winter": "#E6E8FF"}
_FAR = ((-125, 8), (-92, -16), (-70, -2), (-38, -34), (-6, -4), (18, -18), (44, 2), (82, -26), (125, 10))
_SUN, _MOON = QColor("#FFE9B0"), QColor("#F4F0FF")


def hours(clock: str) -> float:
    hour, minute = map(int, clock.split(":"))
    return hour + minute / 60


def stretches(blocks: Sequence[BlockView]) -> list[BlockView]:
    """Neighbours that look alike are one, so that the unknown does not give away where its parts meet."""
    runs = (list(run) for _, run in groupby(blocks, lambda block: (block.availability, block.doing)))
    return [run[0].model_copy(update={"end": run[-1].end}) for run in runs]


def draw_dial(painter: QPainter, area: QRectF, today: Today) -> None:
    now, scale = hours(today.time), min(area.width(), area.height()) / 2 / _RADIUS
    painter.save()
    painter.translate(area.center())
    painter.scale(scale, scale)
    _draw_sky(painter, now, today.season)
    _TIME.draw(painter, 0, 56, today.time, WHITE, 0.5)
    always_free = BlockView(start="00:00", end="24:00", availability="free", doing="")
    for block in stretches(today.blocks) or [always_free]:
        _draw_block(painter, block, is_now=block.start <= today.time < block.end)
    _draw_hours(painter, now)
    hand = polyline(_at(now, _SKY + 2), _at(now, _OUTER + 8))
    stroke(painter, hand, GROUND, 8)
    stroke(painter, hand, TEXT, 3.5)
    head = circle(*_at(now, _OUTER + 14), 8)
    glow(painter, head, ACCENT, 0.8)
    painter.fillPath(head, ACCENT)
    stroke(painter, head, TEXT, 2.2)
    painter.restore()


def _at(hour: float, radius: float) -> tuple[float, float]:
    return -radius * sin(radians(hour * 15)), radius * cos(radians(hour * 15))


def _sector(start: float, end: float) -> QPainterPath:
    outer, inner = (QRectF(-radius, -radius, 2 * radius, 2 * radius) for radius in (_OUTER, _INNER))
    angle, sweep = 270 - start * 15, (start - end) * 15
    path = QPainterPath(QPointF(*_at(start, _OUTER)))
    path.arcTo(outer, angle, sweep)
    path.arcTo(inner, angle + sweep, -sweep)
    path.closeSubpath()
    return path


def _draw_block(painter: QPainter, block: BlockView, *, is_now: bool) -> None:
    start, end = hours(block.start), hours(block.end)
    seam = min(_SEAM_HOURS, (end - start) / 4)
    shape, (x, y) = _sector(start + seam, end - seam), _at((start + end) / 2, (_OUTER + _INNER) / 2)
    has_room = end - start >= _LEAST_MARKED_HOURS
    if block.availability is None:
        painter.fillPath(shape, faded(TINT, 0.1))
        edge = faded(MUTED, 1 if look.high_contrast else 0.6)
        painter.strokePath(shape, QPen(QBrush(edge), 1.3, Qt.PenStyle.DashLine))
        _UNKNOWN.draw(painter, x, y, "?" * has_room, MUTED, 0.5)
        return
    _, icon, colour = STATES[block.availability]
    # The light look's colours are meant for ink, and a whole ring of one would outweigh the page.
    is_washed = look.light and not look.high_contrast
    if is_now:
        glow(painter, shape, colour, 0.15 if is_washed else 0.45)
    strength = 1 if is_now or look.high_contrast else 0.8
    painter.fillPath(shape, faded(colour, strength - 0.55 * is_washed))
    if has_room:
        draw_icon(painter, icon, x, y, colour if is_washed else GROUND, 21)


def _draw_hours(painter: QPainter, now: float) -> None:
    for hour in range(24):
        if hour % 3:
            stroke(painter, polyline(_at(hour, _OUTER + 9), _at(hour, _OUTER + 15)), faded(MUTED, 0.55), 1.4)
        elif min((hour - now) % 24, (now - hour) % 24) > 0.45:
            _HOUR.draw(painter, *_at(hour, _OUTER + 20), f"{hour:02}", MUTED, 0.5)


def _draw_sky(painter: QPainter, now: float, season: str) -> None:
    earlier, later = next(pair for pair in pairwise(_SKIES) if now <= pair[1][0])
    share = (now - earlier[0]) / (later[0] - earlier[0])
    top, horizon = (mixed(QColor(a), QColor(b), share) for a, b in zip(earlier[1:], later[1:], strict=True))
    disc, light = circle(0, 0, _SKY), min(1.0, horizon.lightnessF() ** 2 * 1.25)
    painter.fillPath(disc, gradient(0, -_SKY, 0, 0, top, horizon))
    scatter = Random(0)
    for _ in range(26):
        x, y = _at(scatter.uniform(6, 18), scatter.uniform(30, _SKY - 6))
        painter.fillPath(circle(x, y, scatter.uniform(0.6, 1.5)), faded(WHITE, 1 - 1.7 * light))
    is_day = _SUNRISE <= now < _SUNSET
    x, y = _at(now if is_day else now + 12, 84)
    body = circle(x, y - 10, 14)
    glow(painter, body, _SUN if is_day else PETAL, 0.7 if is_day else 0.2, 16)
    painter.fillPath(
        body if is_day else body.subtracted(circle(x + 7, y - 15, 12)), _SUN if is_day else _MOON
    )
    slope = mixed(mixed(NIGHT, horizon, 0.4), QColor(_SLOPES[season]), 0.2 + 0.65 * light)
    far = polygon(*_FAR, (_SKY, _SKY), (-_SKY, _SKY))
    painter.fillPath(far.intersected(disc), gradient(0, -34, 0, 40, slope, mixed(slope, top, 0.75)))
    near = QPainterPath(QPointF(-_SKY, 26))
    near.cubicTo(-60, -2, 10, 34, _SKY, 10)
    near.lineTo(_SKY, _SKY)
    near.lineTo(-_SKY, _SKY)
    painter.fillPath(near.intersected(disc), gradient(0, 10, 0, _SKY, mixed(NIGHT, top, 0.35), NIGHT))
    stroke(painter, disc, faded(MUTED, 0.5))
