"""Where the parts of the new story sheet lie. One that is not shown gives its room to the others."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from app.window.kit.tiles import GAP

PACK_HEIGHT = 76
_FORM_HEIGHT = 270
"""From the captions of the two fields to the note under the languages."""
_FOOTER, _NOTE, _CAPTION = 76, 40, 48
_GREETING, _EXTRAS, _BETWEEN = 104, 76, 16
_POSTER_WIDTH, _TIMES = 656, 72


@dataclass(frozen=True)
class Plan:
    poster: QRectF
    packs: QRectF
    times: QRectF
    greeting: QRectF
    extras: QRectF
    personas: QRectF
    form: QRectF


def plan_page(
    page: QRectF, *, narrow: bool, packs: int, personas: int, greeting: bool, extras: bool, note: bool
) -> Plan:
    """`packs` and `personas` are how many are listed."""
    left = page.left() if narrow else page.left() + _POSTER_WIDTH + 44
    width = page.right() - left
    form = QRectF(left, page.bottom() - _FOOTER - _NOTE * note - _FORM_HEIGHT, width, _FORM_HEIGHT)
    floor, extras_room = form.top() - 20, (_EXTRAS + _BETWEEN) * extras
    least = extras_room + (_GREETING + _BETWEEN) * greeting + _CAPTION
    wanted = 132 if personas <= 2 else 170 if greeting else 280 if extras else 366
    top = floor - wanted - least if narrow else page.top() - 8 * (not greeting and not extras)
    # In a wide window the greeting has whatever the personas can spare.
    spare = max(0, floor - top - least - wanted) * greeting
    greeting_area = QRectF(left, top, width, (_GREETING + spare) * greeting)
    extras_area = QRectF(left, greeting_area.bottom() + _BETWEEN * greeting, width, _EXTRAS)
    below = top + least + spare
    above_times = _BETWEEN if narrow else _CAPTION + 8
    needed, whole, peeking = (packs + 1) // 2, *((1, 1.4) if narrow else (3, 2.5))
    lines = needed if needed <= whole else peeking
    listed = max(0, lines * (PACK_HEIGHT + 2 * GAP) - 2 * GAP + 2)
    bottom = (top - 18 if narrow else page.bottom()) - (listed + 18 if packs else 0) - _TIMES - above_times
    poster = QRectF(page.left(), page.top(), page.width() if narrow else _POSTER_WIDTH, bottom - page.top())
    pack_area = QRectF(poster.left(), poster.bottom() + 18, poster.width(), listed)
    times = QRectF(
        poster.left(), (pack_area if packs else poster).bottom() + above_times, poster.width(), _TIMES
    )
    return Plan(
        poster, pack_area, times, greeting_area, extras_area, QRectF(left, below, width, floor - below), form
    )
