"""One entry of the ledger, as a card."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from math import inf

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from app.translations import phrase, tr
from app.window.dates import day_and_time
from app.window.feelings import wording
from app.window.feelings.causes import cause_phrase
from app.window.feelings.curves import figure, measure_name
from app.window.kit.cards import Card
from app.window.kit.lettering import Lettering
from app.window.kit.palette import EMPHASIS, MUTED, PLAYER, TEXT, TINT, faded
from app.window.kit.shapes import polyline, rounded, stroke
from engine.view.feelings import Entry, EntryKind

_WHEN, _WHY, _DETAIL = Lettering(18), Lettering(23, serif=True, bold=True), Lettering(20)
_MARGIN = 20
KINDS: dict[EntryKind, str] = {
    "stirred": phrase("Stirred"),
    "eased": phrase("Eased"),
    "got_over": phrase("Got over it"),
    "woke": phrase("A new day"),
    "voided": phrase("An entry was voided"),
    "paused": phrase("Feelings paused"),
    "resumed": phrase("Feelings resumed"),
    "moment": phrase("A shared moment"),
    "standing": phrase("How you stand"),
    "first": phrase("A first"),
    "refused": phrase("Turned down"),
    "sheet": phrase("The character was changed"),
    "flagged": phrase("Out of voice"),
    "exception": phrase("An exception"),
    "errand": phrase("An errand"),
    "habit": phrase("A habit"),
    "drifted": phrase("A slow change"),
}
_DRIFTS = {"opened": phrase("{name} opened up a little"), "closed": phrase("{name} closed up a little")}
_ACTORS = {
    "player": phrase("By you"),
    "self": phrase("By {name}"),
    "storyteller": phrase("By the storyteller"),
    "author": phrase("By the author"),
    "engine": phrase("By the rules"),
}
_FAULTS = {
    "assistant": phrase("Sounded like an assistant"),
    "repeat": phrase("Repeated an earlier line"),
    "never": phrase("Used a word that {name} never does"),
}


@dataclass
class EntryCard(Card):
    lead: str
    entry: Entry
    on: date | None = None

    @property
    def node(self) -> str:
        return self.entry.node

    def _why_and_quote(self) -> tuple[str, str]:
        entry, lead, quote = self.entry, self.lead, wording.quoted(self.entry.quote)
        match entry.kind:
            case "paused" | "resumed":
                return "", wording.why_paused(entry.by, entry.what, lead)
            case "voided":
                return "", cause_phrase(entry.what, lead)
            case "standing":
                return tr(wording.STANDINGS[entry.what], name=lead), quote
            case "first":
                return tr(wording.FIRSTS[entry.what]), quote
            case "refused":
                return tr(wording.BARS[entry.what], name=lead), quote
            case "sheet":
                return wording.sheet_fields(entry.what.split()), quote
            case "errand":
                outcome, _, words = entry.what.partition(": ")
                return cause_phrase(f"errand_{outcome}", lead), wording.quoted(words)
            case "habit":
                return tr("Has become a habit"), wording.quoted(entry.what)
            case "drifted":
                return tr(_DRIFTS[entry.what], name=lead), ""
            case "flagged":
                fault, _, words = entry.what.partition(": ")
                return tr(_FAULTS[fault], name=lead), wording.quoted(words)
        return cause_phrase(entry.what or entry.reason, lead), quote

    def _paragraphs(self, width: float = inf) -> Iterator[tuple[Lettering, str, QColor]]:
        entry, (why, quote) = self.entry, self._why_and_quote()
        facts = (
            tr("Voided") if entry.voided else "",
            tr("Turn {number}", number=entry.turn),
            day_and_time(self.on, f"{entry.time:%H:%M}"),
            tr(KINDS[entry.kind]) if why else "",
            tr(_ACTORS[entry.by], name=self.lead),
            tr("Out of your sight")
            if entry.reason == "event" and not entry.witnessed and entry.kind != "voided"
            else "",
        )
        yield _WHEN, " · ".join(filter(None, facts)), MUTED
        yield _WHY.for_story(), why or tr(KINDS[entry.kind]), TEXT
        yield _DETAIL.for_story(), quote, PLAYER
        yield _DETAIL.for_story(), "\n".join(self._changes(width - 2 * _MARGIN)), EMPHASIS

    def _changes(self, width: float) -> list[str]:
        """In lines that keep each name with its figure."""
        lines: list[str] = []
        for name, by in self.entry.changes.items():
            change = f"{measure_name(name)} {figure(name, by, '+')}"
            if lines and _DETAIL.for_story().width(longer := f"{lines[-1]} · {change}") < width:
                lines[-1] = longer
            else:
                lines.append(change)
        return lines

    def spoken(self) -> str:
        return "\n".join(text for _, text, _ in self._paragraphs() if text)

    def face(self, area: QRectF) -> QRectF:
        return area.adjusted(2, 5, -2, -5)

    def height(self, width: float) -> float:
        return 36 + sum(style.height(text, width - 2 * _MARGIN) for style, text, _ in self._paragraphs(width))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        painter.fillPath(rounded(self.face(area), 16), faded(TINT, 0.1))
        top = 18.0
        for style, text, colour in self._paragraphs(area.width()):
            is_struck = self.entry.voided and style is not _WHEN
            for line in style.wrap(text, area.width() - 2 * _MARGIN):
                middle, top = top + style.leading / 2, top + style.leading
                right = style.suited_to(text).draw(
                    painter, _MARGIN, middle, line, MUTED if is_struck else colour
                )
                if is_struck:
                    stroke(painter, polyline((_MARGIN, middle + 1), (right, middle + 1)), MUTED, 1.6)
