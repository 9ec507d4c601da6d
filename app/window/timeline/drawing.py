"""One frame of the map: only what is in view, in as much detail as there is room for."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from math import ceil, floor

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QPainter

from app.translations import tr
from app.window.kit.palette import ACCENT, CAUTION, GOOD, MUTED, PLAYER, TEXT, mixed
from app.window.thumbnails import Thumbnails
from app.window.timeline import cards
from app.window.timeline.camera import Camera
from app.window.timeline.cards import TAG_HEIGHT, Form, Tag
from app.window.timeline.chart import Chart, Line
from app.window.timeline.rails import Grid, draw_rails
from app.window.timeline.stamps import Stamp, Stamps
from app.window.timeline.wording import when

_TAG_COLOURS = {"here": ACCENT, "flag": CAUTION, "branch": MUTED, "bookmark": PLAYER, "compare": GOOD}
_AROUND_DOT = QRectF(-24, -24, 48, 48)
_WIDEST_TAG, _WIDEST_CAPTION = 240, 480
_MOST_MARKS, _MOST_SIGNS = 300, 40
"""Of one kind in view. More would only hide each other."""


@dataclass
class Highlights:
    selected: int
    hovered: int | None = None
    matches: Collection[int] = ()
    pinned: int | None = None
    """The turn that another is being chosen to compare with."""
    pinned_lines: Sequence[Line] = field(default_factory=list)


@lru_cache(maxsize=1024)
def _tag_width(tag: Tag) -> int:
    return ceil(tag.width(_WIDEST_TAG))


class MapFrame:
    """`painter` works in device pixels, of which a design unit has `scale`."""

    def __init__(
        self,
        painter: QPainter,
        scale: float,
        chart: Chart,
        camera: Camera,
        highlights: Highlights,
        stamps: Stamps,
    ) -> None:
        self._painter, self._scale, self._chart, self._stamps = painter, scale, chart, stamps
        self._highlights, self._form = highlights, camera.form
        self._across, self._down = camera.pitch
        self._captioned = self._down >= 24 and self._across >= 130
        corner, size = camera.to_view(0, 0) * scale, (camera.size * scale).toSize()
        self._grid = Grid(
            corner.x(), corner.y(), self._across * scale, self._down * scale, size.width(), size.height()
        )
        if self._form:
            self._seen = camera.seen(self._form.width / 2 + 16, self._form.height / 2 + 16)
        else:
            self._seen = camera.seen(16, 16)
            self._seen.setLeft(camera.seen(_WIDEST_CAPTION if self._captioned else _WIDEST_TAG).left())

    def draw(self, thumbnails: Thumbnails, *, focused: bool) -> None:
        self._draw_rails()
        highlights = self._highlights
        if self._form:
            self._draw_cards(self._form, thumbnails)
        else:
            self._draw_dots()
        self._ring(highlights.hovered, TEXT, 0.3)
        self._ring(highlights.selected, TEXT, 1 if focused else 0.55)
        if self._form:
            self._draw_card_tags(self._form)
        else:
            self._draw_signs()

    def _draw_rails(self) -> None:
        chart, scale = self._chart, self._scale
        curved = self._across >= 90 and self._down >= 14
        bend = round(min(14, self._down * 0.45) * scale) if curved else 0
        width = max(1, round(min(3, self._across / 5) * scale))
        rails = partial(draw_rails, self._painter, self._grid, bend=bend)
        rails(chart.lines, cards.rail_colour(), width, path=False)
        rails(chart.lit_lines, mixed(cards.well_colour(), ACCENT, 0.2), width + 2 * round(4 * scale))
        rails(self._highlights.pinned_lines, GOOD, width + 2 * round(2.5 * scale))
        rails(chart.lit_lines, ACCENT, width + 2 * round(0.6 * scale))

    def _draw_cards(self, form: Form, thumbnails: Thumbnails) -> None:
        chart, matches, box = self._chart, self._highlights.matches, form.face.adjusted(-9, -9, 9, 9)
        for turn in self._turns():
            lit = turn in chart.lit
            draw = partial(cards.draw_card, form=form, node=chart.nodes[turn], thumbnails=thumbnails, lit=lit)
            stamp = self._stamps.if_time((form, turn), box, draw) or self._stamps.get(
                (form, "blank", lit), box, partial(cards.draw_blank, form=form, lit=lit)
            )
            stamp.press(self._painter, *self._point(turn))
            if turn in matches:
                self._ring(turn, GOOD, 1)
            elif matches and turn != self._highlights.selected:
                veil = self._stamps.get((form, "veil"), box, partial(cards.draw_veil, form=form))
                veil.press(self._painter, *self._point(turn))

    def _draw_dots(self) -> None:
        chart, painter, grid = self._chart, self._painter, self._grid
        radius = max(3, min(7, round(min(self._down, self._across) * 0.24)))
        if self._down >= 11 and self._across * self._down >= 520:
            dots = self._dot(radius, cards.rail_colour()), self._dot(radius, ACCENT)
            for turn in self._turns():
                dots[turn in chart.lit].press(painter, grid.x(chart.lanes[turn]), grid.y(chart.depths[turn]))
        for turns, colour in (
            (chart.endings, CAUTION),
            (chart.bookmarks, PLAYER),
            (self._highlights.matches, GOOD),
            ((chart.here,), ACCENT),
        ):
            dot, shown = self._dot(radius + 1, colour, solid=True), self._in_view(turns)
            for turn in shown[:: len(shown) // _MOST_MARKS + 1]:
                dot.press(painter, *self._point(turn))

    def _draw_card_tags(self, form: Form) -> None:
        """Where you are and the branch's name on a card's top edge; the rest on its bottom edge."""
        for turn in self._turns():
            if not (tags := self._tags(turn)):
                continue
            x, y = self._point(turn)
            for side, kinds in ((-1, ("here", "branch")), (1, ("flag", "bookmark", "compare"))):
                row = [tag for tag in tags if tag.icon in kinds]
                left, right = 10 - form.width / 2, form.width / 2 - 4
                middle = y + round(side * (form.height / 2 + (9 if form is cards.SLIP else 5)) * self._scale)
                for order, tag in enumerate(row, 1):
                    width = min(_tag_width(tag), int(right - left) - 60 * (len(row) - order))
                    self._tag(tag, width, x + round(left * self._scale), middle)
                    left += width + 5

    def _draw_signs(self) -> None:
        """Beside the dots, the most telling first. One that would cover another is left out."""
        chart, scale, captioned = self._chart, self._scale, self._captioned
        pinned = () if self._highlights.pinned is None else (self._highlights.pinned,)
        kinds = ((chart.here,), pinned, chart.endings, chart.names, chart.bookmarks)
        groups = (self._in_view(turns) for turns in (*kinds, () if captioned else chart.arrivals))
        taken: list[QRect] = []
        signed = set()
        for turn in dict.fromkeys(turn for group in groups if len(group) <= _MOST_SIGNS for turn in group):
            x, y = self._point(turn)
            x += round(20 * scale)
            room = self._room(turn) if captioned else self._room_to_edge(turn) // 30 * 30
            tags = self._tags(turn)
            if not tags and self._room(turn) < 130:
                continue
            for tag in tags or [Tag("", f"{when(chart.nodes[turn])}  {chart.nodes[turn].place}")]:
                width = min(_tag_width(tag), room if tags else self._room(turn))
                height = round(min(TAG_HEIGHT, self._down - 1 if captioned else TAG_HEIGHT) * scale)
                box = QRect(x, y - height // 2, round(width * scale), height)
                if width < min(_tag_width(tag), 70) or any(map(box.intersects, taken)):
                    break
                self._tag(tag, width, x, y)
                taken.append(box)
                signed.add(turn)
                x, room = x + round((width + 5) * scale), room - width - 5
        for turn in self._turns() if captioned else ():
            if turn not in signed:
                self._caption(turn)

    def _caption(self, turn: int) -> None:
        (x, y), width, lit = self._point(turn), self._room(turn), turn in self._chart.lit
        draw = partial(cards.draw_caption, node=self._chart.nodes[turn], width=width, lit=lit)
        if stamp := self._stamps.if_time(("caption", turn, width), QRectF(0, -13, width, 26), draw):
            stamp.press(self._painter, x + round(20 * self._scale), y)

    def _room(self, turn: int) -> int:
        """Before the next dot in its row or the edge, in coarse steps so that moving can reuse stamps."""
        chart = self._chart
        depth, lane = chart.position(turn)
        after = chart.between(depth, lane + 1, lane + (_WIDEST_CAPTION + 40) / self._across)
        room = (chart.lanes[after[0]] - lane) * self._across - 36 if after else _WIDEST_CAPTION
        return int(min(room, _WIDEST_CAPTION, self._room_to_edge(turn)) // 30 * 30)

    def _room_to_edge(self, turn: int) -> int:
        """Never less than one sign needs: that is better cut off by the edge than always changing."""
        pixels = self._grid.width - self._grid.x(self._chart.lanes[turn])
        return max(int(pixels / self._scale) - 24, _WIDEST_TAG)

    def _tags(self, turn: int) -> list[Tag]:
        chart, tags = self._chart, []
        if turn == chart.here:
            tags.append(Tag("here", tr("You are here")))
        if turn == self._highlights.pinned:
            tags.append(Tag("compare", ""))
        if ending := chart.nodes[turn].ending:
            tags.append(Tag("flag", "" if self._form is cards.SLIP else ending))
        if turn in chart.names:
            tags.append(Tag("branch", chart.names[turn]))
        if turn in chart.bookmarks:
            # Among dots the sign takes the caption's place, so it must say which turn this is.
            node = chart.nodes[turn]
            tags.append(
                Tag(
                    "bookmark",
                    chart.bookmarks[turn] or ("" if self._form else f"{when(node)}  {node.summary}"),
                )
            )
        return tags

    def _tag(self, tag: Tag, width: int, x: int, y: int) -> None:
        draw = partial(cards.draw_tag, tag=tag, width=width, colour=_TAG_COLOURS.get(tag.icon, MUTED))
        box = QRectF(0, -TAG_HEIGHT / 2, width, TAG_HEIGHT)
        if stamp := self._stamps.if_time((tag, width), box, draw):
            stamp.press(self._painter, x, y)

    def _ring(self, turn: int | None, colour: QColor, strength: float) -> None:
        if turn is not None and self._in_view((turn,)):
            box = self._form.face.adjusted(-13, -13, 13, 13) if self._form else _AROUND_DOT
            draw = partial(cards.draw_ring, form=self._form, colour=colour, strength=strength)
            stamp = self._stamps.get(("ring", self._form, colour.rgb(), strength), box, draw)
            stamp.press(self._painter, *self._point(turn))

    def _dot(self, radius: int, colour: QColor, *, solid: bool = False) -> Stamp:
        reach = radius * 1.3 + 1
        draw = partial(cards.draw_dot, radius=radius, colour=colour, solid=solid)
        box = QRectF(-reach, -reach, 2 * reach, 2 * reach)
        return self._stamps.get(("dot", radius, colour.rgb(), solid), box, draw)

    def _point(self, turn: int) -> tuple[int, int]:
        return self._grid.x(self._chart.lanes[turn]), self._grid.y(self._chart.depths[turn])

    def _turns(self) -> Iterator[int]:
        seen, chart = self._seen, self._chart
        for depth in range(max(0, ceil(seen.top())), min(len(chart.rows), floor(seen.bottom()) + 1)):
            yield from chart.between(depth, seen.left(), seen.right())

    def _in_view(self, turns: Collection[int]) -> list[int]:
        seen, lanes, depths = self._seen, self._chart.lanes, self._chart.depths
        left, top, right, bottom = seen.left(), seen.top(), seen.right(), seen.bottom()
        return [turn for turn in turns if top <= depths[turn] <= bottom and left <= lanes[turn] <= right]
