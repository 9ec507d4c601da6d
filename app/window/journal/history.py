"""One keepsake taken out of the box: its picture, large, and all that has happened to it."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.translations import tr
from app.window.journal.keepsakes import Keepsake, Snapshot
from app.window.journal.wording import happening_sentence, when_and_where
from app.window.kit.cards import Blank, Card, Heading
from app.window.kit.lettering import BODY, SMALL, Lettering
from app.window.kit.palette import ACCENT, MUTED, TEXT, faded
from app.window.kit.shapes import circle, polyline, stroke
from app.window.thumbnails import Thumbnails
from engine.view.journal import Happening

_TITLE, _CLUE, _DETAIL = Lettering(30, serif=True, bold=True), Lettering(24, serif=True), Lettering(21)
_PICTURE_HEIGHT = 264
_TEXT_LEFT, _SCENE_WIDTH = 48, 112


@dataclass
class _Portrait(Card):
    keepsake: Keepsake
    selectable = False

    def _paragraphs(self) -> list[tuple[Lettering, str]]:
        keepsake = self.keepsake
        return [
            ((_CLUE if isinstance(keepsake, Snapshot) else _TITLE).for_story(), keepsake.text),
            (_DETAIL.for_story(), keepsake.detail),
            (_DETAIL, keepsake.standing),
        ]

    def spoken(self) -> str:
        return self.keepsake.spoken()

    def height(self, width: float) -> float:
        words = sum(style.height(text, width - 24) + 6 for style, text in self._paragraphs() if text)
        return _PICTURE_HEIGHT + 22 + words

    def draw(self, painter: QPainter, area: QRectF) -> None:
        width, top = area.width() - 24, _PICTURE_HEIGHT + 22.0
        self.keepsake.draw_picture(painter, QRectF(12, 6, width, _PICTURE_HEIGHT), 16)
        for (style, text), colour in zip(
            self._paragraphs(), (TEXT, MUTED, self.keepsake.colour), strict=True
        ):
            if text:
                top = style.draw_wrapped(painter, 12, top, width, text, colour, align=0.5) + 6


@dataclass
class _Event(Card):
    thumbnails: Thumbnails
    happening: Happening
    first: bool
    last: bool

    @property
    def node(self) -> str:
        return self.happening.when.node

    @property
    def _sentence(self) -> str:
        return happening_sentence(self.happening.what, self.happening.who)

    def spoken(self) -> str:
        return f"{when_and_where(self.happening.when)} · {self._sentence}"

    def height(self, width: float) -> float:
        return 56 + BODY.height(self._sentence, width - _TEXT_LEFT - _SCENE_WIDTH - 28)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        when, width = self.happening.when, area.width() - _TEXT_LEFT - _SCENE_WIDTH - 28
        thread = polyline((24, 27 if self.first else 0), (24, 27 if self.last else area.bottom()))
        stroke(painter, thread, faded(ACCENT, 0.5), 2)
        painter.fillPath(circle(24, 27, 6), ACCENT)
        SMALL.draw(painter, _TEXT_LEFT, 27, SMALL.elided(when_and_where(when), width), MUTED)
        BODY.draw_wrapped(painter, _TEXT_LEFT, 42, width, self._sentence, TEXT)
        scene = QRectF(area.right() - _SCENE_WIDTH - 14, area.center().y() - 31.5, _SCENE_WIDTH, 63)
        self.thumbnails.draw(painter, scene, when.picture, 8)


def history_cards(keepsake: Keepsake) -> list[Card]:
    history = keepsake.history
    events: list[Card] = [
        _Event(keepsake.thumbnails, each, first=index == 0, last=index == len(history) - 1)
        for index, each in enumerate(history)
    ]
    heading = Heading("book", tr("Its story"))
    return [_Portrait(keepsake), heading, *(events or [Blank(tr("There is nothing to tell yet."))])]
