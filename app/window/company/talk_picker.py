"""Choosing what the company are to talk about."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window.company.member_tile import listed
from app.window.feelings.wording import quoted
from app.window.kit.buttons import Button
from app.window.kit.canvas import bounds, place
from app.window.kit.cards import Card, CardList, Heading
from app.window.kit.fields import Field
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import Lettering
from app.window.kit.look import look
from app.window.kit.palette import GOOD, MUTED, TEXT, TINT, faded
from app.window.kit.shapes import rounded
from app.window.sheets.overlay import Overlay
from engine.limits import MAX_LABEL_LENGTH
from engine.view.company import TalkingPoint, WatchKind

_TITLE, _DETAIL = Lettering(21, serif=True, bold=True), Lettering(17)
# An icon, a heading, and the least width of a card.
_KINDS: dict[WatchKind, tuple[str, str, int]] = {
    "skit": ("quill", phrase("Written scenes"), 300),
    "situation": ("sun", phrase("Situations"), 300),
    "memory": ("book", phrase("Shared memories"), 600),
    "topic": ("clue", phrase("Topics"), 200),
}
_HEAD, _FOOT = 156, 104


@dataclass
class PointCard(Card):
    point: TalkingPoint

    @property
    def _title(self) -> str:
        title = self.point.title
        return quoted(title) if self.point.kind == "memory" else title[:1].upper() + title[1:]

    def spoken(self) -> str:
        return ", ".join(filter(None, (self._title, listed(self.point.people), tr("Seen") * self.point.seen)))

    def across(self, width: float) -> int:
        return max(1, int(width // (_KINDS[self.point.kind][2] * look.text_scale)))

    def face(self, area: QRectF) -> QRectF:
        return area.adjusted(5, 5, -5, -5)

    @property
    def _most_lines(self) -> int:
        return 2 if self.point.kind == "memory" else 1

    def height(self, width: float) -> float:
        title, detail = _TITLE.for_story(), _DETAIL.for_story()
        return 32 + self._most_lines * title.leading + detail.leading * bool(self.point.people)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        title, detail = _TITLE.for_story(), _DETAIL.for_story()
        point, face = self.point, self.face(area)
        painter.fillPath(rounded(face, 16), faded(TINT, 0.06 if point.seen else 0.14))
        width = face.width() - 32 - (detail.width(tr("Seen")) + 34) * point.seen
        people = detail.elided(listed(point.people), face.width() - 32)
        taken = len(title.wrap(self._title, width, self._most_lines)) * title.leading
        top = face.center().y() - (taken + detail.leading * bool(people)) / 2
        ink = MUTED if point.seen else TEXT
        bottom = title.draw_wrapped(painter, face.left() + 16, top, width, self._title, ink, self._most_lines)
        detail.draw(painter, face.left() + 16, bottom + detail.leading / 2, people, MUTED)
        if point.seen:
            middle = top + title.leading / 2
            detail.draw(painter, face.right() - 14, middle, tr("Seen"), GOOD, 1)
            draw_icon(painter, "tick", face.right() - detail.width(tr("Seen")) - 28, middle, GOOD, 17)


class TalkPicker(Overlay):
    """A typed topic comes before the selected card."""

    def __init__(
        self, sheet: QWidget, points: Sequence[TalkingPoint], on_pick: Callable[[WatchKind, str], object]
    ) -> None:
        super().__init__(sheet, tr("Let them talk"))
        self._on_pick = on_pick
        self.topic, self.list = Field(self), CardList(self, side_by_side=True)
        self.topic.setMaxLength(MAX_LABEL_LENGTH)
        self.topic.setAccessibleName(tr("Type any topic, or choose one below"))
        self.topic.setPlaceholderText(self.topic.accessibleName())
        self.list.setAccessibleName(tr("What they could talk about"))
        self.cancel_button = Button(self, phrase("Cancel")).on_key("Esc")
        self.begin_button = Button(self, phrase("Begin"), "play", primary=True)
        self.cancel_button.clicked.connect(self.leave)
        self.begin_button.clicked.connect(self._begin)
        self.topic.returnPressed.connect(self._begin)
        self.topic.textEdited.connect(self._follow_typing)
        self.list.chosen.connect(self.topic.clear)
        self.list.chosen.connect(self._begin)
        self.list.pressed.connect(self.topic.clear)
        cards = list(_cards(points))
        unseen = (
            row for row, each in enumerate(cards) if isinstance(each, PointCard) and not each.point.seen
        )
        self._first = next(unseen, 1)
        self.list.show_cards(cards, self._first)
        self.refresh()
        self.present(self.topic)

    def card(self) -> QRectF:
        area = bounds(self)
        card = QRectF(0, 0, min(area.width() - 40, 1340), area.height() - 40 if self.narrow else 940)
        card.moveCenter(area.center())
        return card

    def arrange(self, area: QRectF) -> None:
        card = self.card()
        place(self.topic, card.left() + 36, card.top() + 90, card.width() - 72, 54)
        place(
            self.list, card.left() + 28, card.top() + _HEAD, card.width() - 44, card.height() - _HEAD - _FOOT
        )
        self.cancel_button.put(card.right() - 392, card.bottom() - 84, 170)
        self.begin_button.put(card.right() - 206, card.bottom() - 84, 170)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down and self.topic.hasFocus():
            self.list.setFocus()

    def _follow_typing(self, text: str) -> None:
        self.list.setCurrentRow(-1 if text else self._first)

    def _begin(self) -> None:
        if typed := self.topic.text().strip():
            self.leave()
            self._on_pick("topic", typed)
        elif isinstance(card := self.list.card, PointCard):
            self.leave()
            self._on_pick(card.point.kind, card.point.id)


def _cards(points: Sequence[TalkingPoint]) -> Iterator[Card]:
    for kind, (icon, heading, _width) in _KINDS.items():
        if cards := [PointCard(each) for each in points if each.kind == kind]:
            yield Heading(icon, tr(heading))
            yield from cards
