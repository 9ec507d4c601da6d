"""The map with everything around it, arranged for a wide window or a narrow one."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window import hotkeys
from app.window.kit.announcing import announce
from app.window.kit.buttons import Button
from app.window.kit.canvas import Canvas, bounds, place
from app.window.kit.lettering import SMALL
from app.window.kit.look import look
from app.window.kit.palette import ACCENT, GOOD, MUTED, faded
from app.window.kit.shapes import focus_ring, rounded, stroke
from app.window.shell import Shell
from app.window.timeline.cards import well_colour
from app.window.timeline.chart import Chart
from app.window.timeline.landmarks import Landmarks
from app.window.timeline.map_view import MapView
from app.window.timeline.minimap import Minimap
from app.window.timeline.preview import Preview
from app.window.timeline.tools import SIDE, Tool

_PANE, _LANDMARKS, _MINIMAP, _INSET, _ACTIONS = 470, 310, 72, 7, 70


class Explorer(Canvas):
    def __init__(self, parent: QWidget, shell: Shell, chart: Chart) -> None:
        super().__init__(parent)
        self.news = ""
        """Shown in place of the hint until the selection moves."""
        self._well = self._status = QRectF()
        self.map = MapView(self, chart, shell.thumbnails)
        self.minimap = Minimap(self, self.map)
        self.landmarks_button = Tool(self, phrase("Landmarks"), "flag").on_key(hotkeys.LANDMARKS)
        self.landmarks = Landmarks(self, self.map)
        self.out_button = Tool(self, phrase("Zoom out"), "minus")
        self.in_button = Tool(self, phrase("Zoom in"), "plus")
        self.whole_button = Tool(self, phrase("Whole story"), "expand")
        self.here_button = Tool(self, phrase("Where I am"), "target")
        self.preview = Preview(self, shell, self.map)
        self.bookmark_button = Tool(self, phrase("Bookmark"), "bookmark").on_key(hotkeys.BOOKMARK)
        self.name_button = Tool(self, phrase("Name branch"), "pencil").on_key(hotkeys.NAME_BRANCH)
        self.compare_button = Tool(self, phrase("Compare"), "compare").on_key(hotkeys.COMPARE)
        self.export_button = Tool(self, phrase("Export to here"), "export").on_key(hotkeys.EXPORT)
        self.go_button = Button(self, phrase("Go on from here"), "rewind", primary=True)
        self.cancel_button = Button(self, phrase("Cancel"))
        self.pick_button = Button(self, phrase("Compare with this"), "compare", primary=True)
        self.landmarks_button.setCheckable(True)
        for widget in (self.landmarks, self.cancel_button, self.pick_button):
            widget.hide()
        self.landmarks_button.toggled.connect(self._show_landmarks)
        self.out_button.clicked.connect(lambda: self.map.zoom_by(-1))
        self.in_button.clicked.connect(lambda: self.map.zoom_by(1))
        self.whole_button.clicked.connect(self.map.show_whole)
        self.here_button.clicked.connect(self.map.return_here)
        self.map.selection_changed.connect(self._follow_selection)
        self.map.focus_changed.connect(self.update)
        self.map.chosen.connect(lambda: (self.pick_button if self.picking else self.go_button).click())
        self.setFocusProxy(self.map)
        self._follow_selection()

    @property
    def picking(self) -> bool:
        return self.map.highlights.pinned is not None

    def pick_against(self, turn: int | None) -> None:
        """With a turn, choosing on the map compares instead of going there."""
        self.map.pin(turn)
        for button in (self.cancel_button, self.pick_button):
            button.setVisible(self.picking)
        for button in (self.go_button, self.compare_button):
            button.setVisible(not self.picking)
        self._follow_selection()
        self.refresh()
        if self.picking:
            announce(self, self._hint())

    def tell(self, news: str) -> None:
        self.news = news
        announce(self, news)
        self.update()

    def show_marks(self) -> None:
        """After a name or a bookmark has changed."""
        self._follow_selection()
        self.map.describe()
        self.map.update()
        self.minimap.refresh()
        self.preview.refresh()
        if self.landmarks.isVisible():
            self.landmarks.fill()

    def arrange(self, area: QRectF) -> None:
        area, listing = area.adjusted(10, 4, -10, -10), self.landmarks_button.isChecked()
        if self.narrow:
            self._status = QRectF(area.left(), area.bottom() - 46, area.width(), 56)
            pane = QRectF(area.left(), area.bottom() - 470, area.width(), 414)
            tools = QRectF(area.left(), pane.top() - SIDE - 12, area.width(), SIDE)
            self._well = QRectF(area.left(), area.top(), area.width(), tools.top() - area.top() - 12)
        else:
            pane = QRectF(area.right() - _PANE, area.top(), _PANE, area.height())
            tools = QRectF(area.left(), area.bottom() - SIDE - 3, area.width() - _PANE - 22, SIDE)
            self._well = QRectF(tools.left(), area.top(), tools.width(), area.height() - SIDE - 18)
            self._well.adjust(_LANDMARKS * listing, 0, 0, 0)
        inner = self._well.adjusted(_INSET, _INSET, -_INSET, -_INSET)
        place(self.map, inner.left(), inner.top(), inner.width() - _MINIMAP, inner.height())
        place(self.minimap, inner.right() - _MINIMAP, inner.top(), _MINIMAP, inner.height())
        after = self._put_tools(tools)
        reading = pane.adjusted(0, 0, 0, -_ACTIONS - 78)
        place(self.preview, reading.left(), reading.top(), reading.width(), reading.height())
        self.preview.setVisible(not (self.narrow and listing))
        if self.narrow:
            self.landmarks.setGeometry(self.preview.geometry())
        else:
            place(self.landmarks, area.left(), area.top(), _LANDMARKS - 8, self._well.height())
            self._status = QRectF(after + 8, tools.top() - 5, tools.right() - after - 8, 56)
        self.landmarks.setAccessibleName(tr("Landmarks"))
        self._put_actions(pane)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        well = rounded(self._well, 18)
        painter.fillPath(well, well_colour())
        if self.map.hasFocus() and look.high_contrast:
            focus_ring(painter, well)
        else:
            stroke(painter, well, faded(ACCENT, 0.6) if self.map.hasFocus() else faded(MUTED, 0.35), 1.4)
        room, text = self._status, self.news or self._hint()
        top = room.center().y() - len(SMALL.wrap(text, room.width(), 2)) * SMALL.leading / 2
        colour = GOOD if self.news or self.picking else MUTED
        SMALL.draw_wrapped(
            painter, room.left(), top, room.width(), text, colour, 2, 0.5 if self.narrow else 1
        )

    def _hint(self) -> str:
        if self.picking:
            return tr("Choose the other turn on the map.")
        return tr("Going back loses nothing: what you do next becomes a new branch.")

    def _put_tools(self, row: QRectF) -> float:
        tools = (self.landmarks_button, self.out_button, self.in_button, self.whole_button, self.here_button)
        widths = [
            SIDE if tool in (self.out_button, self.in_button) else tool.natural_width() for tool in tools
        ]
        gap, left = (row.width() - sum(widths)) / 4 if self.narrow else 10, row.left()
        for tool, width in zip(tools, widths, strict=True):
            tool.put(left, row.top(), width, SIDE)
            left += width + gap
        return left

    def _put_actions(self, pane: QRectF) -> None:
        actions = (self.bookmark_button, self.name_button, self.compare_button, self.export_button)
        shown = [tool for tool in actions if not (self.picking and tool is self.compare_button)]
        words = [tool.word_width() for tool in shown]
        spare, left = (pane.width() + 8 - sum(words)) / len(shown), pane.left()
        for tool, word in zip(shown, words, strict=True):
            tool.put(left, pane.bottom() - _ACTIONS - 68, word + spare - 8, _ACTIONS)
            left += word + spare
        top = pane.bottom() - 52
        self.go_button.put(pane.left(), top, pane.width())
        self.cancel_button.put(pane.left(), top, 140)
        self.pick_button.put(pane.left() + 160, top, pane.width() - 160)

    def _follow_selection(self) -> None:
        turn = self.map.selected
        marked = turn in self.map.chart.bookmarks
        self.bookmark_button.relabel(phrase("Unmark") if marked else phrase("Bookmark"))
        self.arrange(bounds(self))
        self.pick_button.setEnabled(turn != self.map.highlights.pinned)
        if self.news:
            self.tell("")

    def _show_landmarks(self, shown: bool) -> None:
        if shown:
            self.landmarks.fill()
        elif self.landmarks.hasFocus():
            self.map.setFocus()
        self.landmarks.setVisible(shown)
        self.refresh()
        if shown:
            self.landmarks.setFocus()
