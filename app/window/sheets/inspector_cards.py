"""What the inspector lists. Things go by their ids, as their author wrote them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from app.translations import phrase, tr
from app.window.album.wording import CLARITIES
from app.window.kit.cards import Blank, Card, Heading
from app.window.kit.lettering import BODY, NAME, SMALL
from app.window.kit.palette import ACCENT, CAUTION, EMPHASIS, GOOD, MUTED, TEXT, TINT, faded
from app.window.kit.shapes import rounded
from app.window.words import dimension_name
from engine.view.inspection import CheckRecord, Inspection, RecallRecord

_FULL = 100
_MOST_LINES, _MOST_CHARACTERS = 8, 2000
_LEVELS = {
    "critical": phrase("Critical success"),
    "extreme": phrase("Extreme success"),
    "hard": phrase("Hard success"),
    "regular": phrase("Regular success"),
    "failure": phrase("Failure"),
    "fumble": phrase("Fumble"),
}


@dataclass
class Gauge(Card):
    name: str
    figure: float
    full: float = _FULL

    @property
    def _reading(self) -> str:
        return f"{self.figure:.{1 if self.full == _FULL else 2}f}"

    def spoken(self) -> str:
        return f"{self.name}: {self._reading}"

    def across(self, width: float) -> int:
        return 3 if width > 900 else 2

    def height(self, width: float) -> float:
        return 78

    def draw(self, painter: QPainter, area: QRectF) -> None:
        BODY.draw(painter, 20, 28, self.name, TEXT)
        NAME.draw(painter, area.right() - 20, 28, self._reading, EMPHASIS, 1)
        bar = QRectF(20, 52, area.width() - 40, 8)
        painter.fillPath(rounded(bar, 4), faded(TINT, 0.35))
        bar.setWidth(bar.width() * min(1, abs(self.figure) / self.full))
        painter.fillPath(rounded(bar, 4), ACCENT if self.figure >= 0 else CAUTION)


@dataclass
class Fact(Card):
    name: str
    detail: str
    colour: QColor

    def spoken(self) -> str:
        return f"{self.name}: {self.detail}"

    def across(self, width: float) -> int:
        return 2 if width > 900 else 1

    def height(self, width: float) -> float:
        return 76

    def draw(self, painter: QPainter, area: QRectF) -> None:
        BODY.draw(painter, 20, 24, BODY.elided(self.name, area.width() - 40), TEXT)
        SMALL.draw(painter, 20, 54, SMALL.elided(self.detail, area.width() - 40), self.colour)


@dataclass
class Passage(Card):
    text: str
    note: str = ""

    def spoken(self) -> str:
        return "\n".join(filter(None, (self.text, self.note)))

    def height(self, width: float) -> float:
        lines = BODY.wrap(self.text[:_MOST_CHARACTERS], width - 40, _MOST_LINES)
        return len(lines) * BODY.leading + SMALL.height(self.note, width - 40) + 24

    def draw(self, painter: QPainter, area: QRectF) -> None:
        width = area.width() - 40
        top = BODY.draw_wrapped(painter, 20, 12, width, self.text[:_MOST_CHARACTERS], TEXT, _MOST_LINES)
        SMALL.draw_wrapped(painter, 20, top, width, self.note, EMPHASIS)


def story_cards(inspection: Inspection) -> list[Card]:
    gauges = (Gauge(dimension_name(name), figure) for name, figure in inspection.relationship.items())
    return [
        *_section("heart", tr("Relationship"), gauges),
        *_section("target", tr("Checks on this branch"), map(_check, inspection.checks)),
        *_section("lock", tr("Secrets still hidden"), map(Passage, inspection.hidden)),
        *_section("book", tr("World book entries now active"), map(Passage, inspection.lore)),
    ]


def world_cards(inspection: Inspection) -> list[Card]:
    state = inspection.state
    flags = (Fact(flag, tr("Raised"), GOOD) for flag in state["progress"]["flags"])
    return [
        *_section("flag", tr("Flags"), flags),
        *_section("gauge", tr("Clocks"), (_clock(*each) for each in state["clocks"]["dials"].items())),
        *_section("bag", tr("Items as they truly are"), map(_item, state["items"]["by_id"].values())),
    ]


def memory_cards(inspection: Inspection) -> list[Card]:
    cards = (card for record in inspection.recalled for card in _reasons(record))
    return _section("book", tr("Recalled this turn, and why"), cards)


def _reasons(record: RecallRecord) -> list[Card]:
    if record.words:
        cause = tr("Shares the words: {words}", words=", ".join(record.words))
    elif record.by_meaning:
        cause = ""
    else:
        cause = tr("Asked for directly") if record.relevance else tr("Brought up unasked")
    notes = (
        f"#{record.memory}",
        tr(CLARITIES[record.clarity]),
        cause,
        tr("Near in meaning") if record.by_meaning else "",
        "" if record.known_to_player else tr("Hidden from the album"),
    )
    factors = {
        tr("Relevance"): record.relevance,
        tr("Freshness"): record.recency,
        tr("Strength of feeling"): record.feeling,
        tr("Same company"): record.company,
        tr("Fits the mood"): record.mood,
    }
    return [
        Passage(": ".join(filter(None, (record.speaker, record.text))), " · ".join(filter(None, notes))),
        *(Gauge(name, figure, 1) for name, figure in factors.items()),
    ]


def _section(icon: str, title: str, cards: Iterable[Card]) -> list[Card]:
    return [Heading(icon, title), *(list(cards) or [Blank(tr("None"))])]


def _check(check: CheckRecord) -> Fact:
    details = (
        tr("Passed") if check.passed else tr("Not passed"),
        tr("Rolled {roll}", roll=str(check.roll)),
        tr(_LEVELS[check.level]),
        tr("Pushed") if check.pushed else "",
    )
    return Fact(
        f"{check.id} · {check.skill}", " · ".join(filter(None, details)), GOOD if check.passed else CAUTION
    )


def _clock(name: str, dial: Mapping[str, Any]) -> Fact:
    filled = tr("Segments filled: {count}", count=str(dial["filled"]))
    if dial["fired"]:
        return Fact(name, " · ".join((filled, tr("Has struck"))), CAUTION)
    return Fact(name, filled, MUTED)


def _item(item: Mapping[str, Any]) -> Fact:
    truth = item["truth"]
    details = (
        truth["holder"] and tr("Held by {who}", who=truth["holder"]),
        truth["place"] and tr("Lies in {place}", place=truth["place"]),
        "" if truth["holder"] or truth["place"] else tr("Nowhere"),
        truth["owner"] and tr("Owned by {who}", who=truth["owner"]),
        truth["hidden"] and tr("Hidden"),
    )
    return Fact(
        item["name"] or item["id"], " · ".join(filter(None, details)), CAUTION if truth["hidden"] else MUTED
    )
