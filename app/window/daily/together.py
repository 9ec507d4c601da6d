"""The column of what the days have brought: anniversaries, habits, and what she has shared."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.translations import Language, tr
from app.window.album.paper import YELLOWED, draw_shadow, draw_tape, lot
from app.window.album.wording import as_a_sentence
from app.window.daily.wording import days_away
from app.window.dates import dated
from app.window.kit.cards import Card, Heading
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import CAPTION, Lettering
from app.window.kit.look import look
from app.window.kit.palette import EMPHASIS, INK, MUTED, ORCHID, PETAL, ROSE, TEXT, TINT, WHITE, faded
from app.window.kit.shapes import polyline, rounded, stroke
from engine.view.daily import SharedView, Today

_WORDS, _NOTE, _LEAF = Lettering(20), Lettering(17), Lettering(22, serif=True, bold=True)
_LABEL, _HAND = Lettering(17, bold=True), Lettering(20, serif=True, bold=True)
_BESIDE_A_LEAF, _PAPER_MARGIN = 76, 32
_MOST_ANNIVERSARIES = 3


@dataclass
class Aside(Card):
    """Stands where there is nothing yet."""

    text: str
    selectable = False

    def spoken(self) -> str:
        return self.text

    def height(self, width: float) -> float:
        return _NOTE.height(self.text, width - 24) + 8

    def draw(self, painter: QPainter, area: QRectF) -> None:
        _NOTE.draw_wrapped(painter, 12, 0, area.width() - 24, self.text, MUTED)


@dataclass
class AnniversaryCard(Card):
    name: str
    number: int
    when: str
    is_today: bool

    def spoken(self) -> str:
        return f"{self.name}, {self.when}"

    def height(self, width: float) -> float:
        return 40 + _WORDS.height(self.name, width - _BESIDE_A_LEAF - 12)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        leaf = QRectF(14, 10, 46, 48)
        painter.fillPath(rounded(leaf, 7), ROSE if self.is_today else ORCHID)
        painter.fillPath(rounded(leaf.adjusted(0, 11, 0, 0), 6), PETAL)
        _LEAF.draw(painter, leaf.center().x(), leaf.top() + 29, str(self.number), INK, 0.5)
        room = area.width() - _BESIDE_A_LEAF - 12
        bottom = _WORDS.draw_wrapped(painter, _BESIDE_A_LEAF, 7, room, self.name, TEXT)
        _NOTE.draw(painter, _BESIDE_A_LEAF, bottom + 13, self.when, EMPHASIS if self.is_today else MUTED)


@dataclass
class HabitCard(Card):
    text: str

    def spoken(self) -> str:
        return self.text

    def height(self, width: float) -> float:
        return 18 + _WORDS.height(self.text, width - 60)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        draw_icon(painter, "tick", 26, 23, MUTED, 20)
        _WORDS.draw_wrapped(painter, 48, 9, area.width() - 60, self.text, TEXT)


@dataclass
class SharedCard(Card):
    """News is told, and so has no paper. A chapter and her writing are kept on a slip."""

    shared: SharedView
    when: str

    @property
    def _label(self) -> str:
        kinds = {"news": tr("News"), "chapter": tr("A chapter"), "writing": tr("In writing")}
        return self.shared.title or kinds[self.shared.kind]

    @property
    def _style(self) -> Lettering:
        return (_WORDS if self.shared.kind == "news" else _HAND).for_story()

    def _room(self, width: float) -> tuple[float, float]:
        """For the label, and for the words."""
        room = width - 2 * _PAPER_MARGIN
        return room - _NOTE.width(self.when) - 12, room

    def spoken(self) -> str:
        return f"{self._label}, {self.when}: {self.shared.text}"

    def height(self, width: float) -> float:
        label, words = self._room(width)
        return 62 + _LABEL.height(self._label, label) + self._style.height(self.shared.text, words)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        kind, paper, (label, words) = (
            self.shared.kind,
            area.adjusted(12, 14, -12, -12),
            self._room(area.width()),
        )
        if kind == "news":
            painter.fillPath(rounded(paper, 14), faded(TINT, 0.14))
            heading, note, ink = EMPHASIS, MUTED, TEXT
        else:
            draw_shadow(painter, paper)
            painter.fillPath(rounded(paper, 4), YELLOWED if kind == "chapter" else WHITE)
            draw_tape(painter, paper.center().x(), paper.top(), ORCHID, lot(self.shared.text, "tape") * 8 - 4)
            heading, note, ink = ROSE.darker(150), INK, INK
        top = _LABEL.draw_wrapped(painter, _PAPER_MARGIN, 30, label, self._label, heading) + 6
        _NOTE.draw(painter, area.right() - _PAPER_MARGIN, 42, self.when, note, 1)
        is_ruled = kind == "writing" and not look.high_contrast
        for line in range(len(self._style.wrap(self.shared.text, words)) * is_ruled):
            y = top + (line + 1) * self._style.leading
            stroke(painter, polyline((_PAPER_MARGIN, y), (_PAPER_MARGIN + words, y)), faded(ROSE, 0.18), 1)
        self._style.draw_wrapped(painter, _PAPER_MARGIN, top, words, self.shared.text, ink)


def together_cards(lead: str, today: Today, language: Language) -> Iterator[Card]:
    yield Heading("heart", tr("Days to mark"))
    for each in today.anniversaries[:_MOST_ANNIVERSARIES]:
        when = f"{dated(each.on, language)} · {days_away(each.on, today.day, language)}"
        yield AnniversaryCard(as_a_sentence(each.name), each.on.day, when, each.on == today.day)
    if not today.anniversaries:
        yield Aside(tr("None is coming up."))
    yield Heading("again", tr("Habits"))
    yield from (HabitCard(habit) for habit in today.habits)
    if not today.habits:
        yield Aside(tr("An errand that you have done three times becomes a habit."))
    yield Heading("quill", tr("What {name} has shared", name=CAPTION.elided(lead, 160)))
    yield from (SharedCard(each, days_away(each.on, today.day, language)) for each in today.shared)
    if not today.shared:
        yield Aside(tr("Nothing yet. Ask what {name} has been up to, and it will be kept here.", name=lead))
