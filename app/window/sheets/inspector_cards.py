"""What the inspector lists. Things go by their ids, as their author wrote them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from app.translations import phrase, tr
from app.window.journal.cards import Blank, Card, Heading
from app.window.kit.lettering import BODY, NAME, SMALL
from app.window.kit.palette import ACCENT, CAUTION, EMPHASIS, GOOD, MUTED, TEXT, TINT, faded
from app.window.kit.shapes import rounded
from app.window.words import dimension_name
from engine.view.types import CheckRecord, Inspection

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

    def spoken(self) -> str:
        return f"{self.name}: {self.figure:.1f}"

    def across(self, width: float) -> int:
        return 3 if width > 900 else 2

    def height(self, width: float) -> float:
        return 78

    def draw(self, painter: QPainter, area: QRectF) -> None:
        BODY.draw(painter, 20, 28, self.name, TEXT)
        NAME.draw(painter, area.right() - 20, 28, f"{self.figure:.1f}", EMPHASIS, 1)
        bar = QRectF(20, 52, area.width() - 40, 8)
        painter.fillPath(rounded(bar, 4), faded(TINT, 0.35))
        bar.setWidth(bar.width() * min(1, abs(self.figure) / _FULL))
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

    def spoken(self) -> str:
        return self.text

    def height(self, width: float) -> float:
        return len(BODY.wrap(self.text[:_MOST_CHARACTERS], width - 40, _MOST_LINES)) * BODY.leading + 24

    def draw(self, painter: QPainter, area: QRectF) -> None:
        BODY.draw_wrapped(painter, 20, 12, area.width() - 40, self.text[:_MOST_CHARACTERS], TEXT, _MOST_LINES)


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
