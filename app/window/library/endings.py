"""The gallery of endings."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.translations import phrase, tr
from app.window.dates import local_day
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import NAME, SMALL, Lettering
from app.window.kit.look import quiet
from app.window.kit.palette import ACCENT, EMPHASIS, GROUND, MUTED, TEXT, TINT, faded, gradient
from app.window.kit.shapes import circle, polyline, rounded, stroke
from app.window.kit.tiles import Tile, TileGrid
from app.window.library.ending_viewer import EndingViewer
from app.window.sheets.wide_sheet import WideSheet
from app.window.shell import Shell
from app.window.thumbnails import Thumbnails
from engine.view.stories import EndingGallery, ReachedEnding

_PACK = Lettering(30, serif=True, bold=True)
_COUNT = Lettering(23, bold=True, tracking=1)
_WORDS_HEIGHT = 84


@dataclass
class _PackHeading(Tile):
    HEADING = True
    gallery: EndingGallery

    def spoken(self) -> str:
        return f"{self.gallery.title}, {self._count()}"

    def draw(self, painter: QPainter, face: QRectF, *, selected: bool) -> None:
        middle, endings = face.center().y(), self.gallery.endings
        _COUNT.draw(painter, face.right() - 4, middle, self._count(), EMPHASIS, 1)
        track = QRectF(0, middle - 3, face.width() * 0.22, 6)
        track.moveRight(face.right() - _COUNT.width(self._count()) - 24)
        painter.fillPath(rounded(track, 3), faded(TINT, 0.35))
        _PACK.draw(painter, 2, middle, _PACK.elided(self.gallery.title, track.left() - 24), TEXT)
        track.setWidth(track.width() * sum(map(bool, endings)) / len(endings))
        painter.fillPath(rounded(track, 3), ACCENT)

    def _count(self) -> str:
        endings = self.gallery.endings
        return tr("{shown} of {all}", shown=sum(map(bool, endings)), all=len(endings))


@dataclass
class _EndingTile(Tile):
    number: int
    reached: ReachedEnding | None
    thumbnails: Thumbnails

    def spoken(self) -> str:
        number = tr("Ending {number}", number=self.number)
        if self.reached is None:
            return f"{number}, {tr('Not reached yet')}"
        return f"{number}, {self.reached.ending.title}, {local_day(self.reached.reached_at)}"

    def draw(self, painter: QPainter, face: QRectF, *, selected: bool) -> None:
        picture = face.adjusted(8, 8, -8, -_WORDS_HEIGHT)
        upper, lower = picture.bottom() + 28, picture.bottom() + 61
        SMALL.draw(painter, 18, lower, tr("Ending {number}", number=self.number), MUTED)
        if self.reached:
            self.thumbnails.draw(painter, picture, self.reached.ending.picture, 12, icon="flag")
            NAME.draw(painter, 18, upper, NAME.elided(self.reached.ending.title, face.width() - 36), TEXT)
            SMALL.draw(painter, face.right() - 18, lower, local_day(self.reached.reached_at), MUTED, 1)
            return
        x, y = picture.center().x(), picture.center().y()
        painter.fillPath(rounded(picture, 12), faded(GROUND, 0.6))
        for edge, near in ((picture.left() + 16, x - 50), (picture.right() - 16, x + 50)):
            fading = gradient(edge, 0, near, 0, faded(MUTED, 0), faded(MUTED, 0.5))
            stroke(painter, polyline((edge, y), (near, y)), fading, 1.6)
        painter.fillPath(circle(x, y, 38), faded(TINT, 0.2))
        draw_icon(painter, "lock", x, y - 1, faded(MUTED, 0.85), 36)
        Lettering(22, serif=True).draw(painter, 18, upper, tr("Not reached yet"), quiet())


class EndingsSheet(WideSheet):
    def __init__(self, shell: Shell, galleries: list[EndingGallery]) -> None:
        super().__init__(shell, phrase("Endings"))
        tiles: list[Tile] = []
        self._reached: dict[int, ReachedEnding] = {}
        """By their place in the grid."""
        for gallery in galleries:
            tiles.append(_PackHeading(gallery))
            for number, reached in enumerate(gallery.endings, 1):
                if reached:
                    self._reached[len(tiles)] = reached
                tiles.append(_EndingTile(number, reached, shell.thumbnails))
        self.grid = TileGrid(self)
        self.grid.show_tiles(tiles, 1)
        self.grid.setVisible(bool(tiles))
        self.viewer = EndingViewer(self, shell.thumbnails)
        self.viewer.hide()
        self.setFocusProxy(self.grid if tiles else self.close_button)
        self.grid.chosen.connect(self._open)
        self.grid.clicked.connect(lambda index: self._open(index.row()))
        self.viewer.back_button.clicked.connect(lambda: self._show_viewer(False))
        self.viewer.previous_button.clicked.connect(lambda: self._step(-1))
        self.viewer.next_button.clicked.connect(lambda: self._step(1))
        self.viewer.return_button.clicked.connect(self._return)

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        page = self.page()
        columns = max(2, int(page.width() // 340))
        shape = 0.62 if self.narrow else 0.7
        self.grid.put(page, columns, page.width() / columns * shape + _WORDS_HEIGHT)
        self.grid.setAccessibleName(tr("Endings"))
        self.viewer.setGeometry(self.rect())

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        if not self.grid.tiles:
            remark = tr("The installed packs go on for as long as you like.")
            self.draw_nothing_here(painter, "flag", tr("No endings to find"), remark)

    def _open(self, place: int) -> None:
        if place in self._reached:
            self.grid.setCurrentRow(place)
            self.viewer.present(self._reached[place], alone=len(self._reached) == 1)
            if self.viewer.isHidden():
                self._show_viewer(True)

    def _step(self, step: int) -> None:
        places = list(self._reached)
        self._open(places[(places.index(self.grid.currentRow()) + step) % len(places)])

    def _show_viewer(self, shown: bool) -> None:
        """What it covers is hidden, which keeps Tab and Esc within it."""
        self.viewer.setVisible(shown)
        self.grid.setVisible(not shown)
        self.close_button.setVisible(not shown)
        (self.viewer.back_button if shown else self.grid).setFocus()

    def _return(self) -> None:
        shell, reached = self._shell, self._reached[self.grid.currentRow()]
        if reached.story:
            shell.go(partial(shell.enter_story, partial(shell.game.open, reached.story, reached.node)))
