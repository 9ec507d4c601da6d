"""How the lead is right now, as cards for the relationship page."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from app.translations import phrase, tr
from app.window.feelings import wording
from app.window.feelings.causes import cause_phrase
from app.window.kit.cards import Card, Heading
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import SMALL, Lettering
from app.window.kit.palette import ACCENT, CAUTION, EMPHASIS, MUTED, PLAYER, TEXT, TINT, faded
from app.window.kit.shapes import circle, glow, polyline, rounded, stroke
from engine.view.feelings import ROMANTIC, Temper
from engine.view.play import FeelingView

_FEELING, _TEXT, _DETAIL = Lettering(36, serif=True, bold=True), Lettering(22), Lettering(19)
_STEP, _STEP_REACHED = Lettering(17), Lettering(17, bold=True)
_BESIDE_THE_FACE, _BESIDE_THE_ICON = 128, 58
_HURTS = {
    "resentment": phrase("{name} holds something against you."),
    "fear": phrase("{name} is wary of you."),
}


@dataclass
class Now(Card):
    lead: str
    feeling: FeelingView

    @property
    def _day(self) -> str:
        tired = tr("Tired") if self.feeling.tired else ""
        mood = "" if self.feeling.paused_by else tr(wording.MOODS[self.feeling.mood])
        return " · ".join(filter(None, (mood, tired)))

    def spoken(self) -> str:
        return f"{self.lead}: {wording.feeling_in_words(self.feeling)}\n{self._day}"

    def height(self, width: float) -> float:
        room, words = width - _BESIDE_THE_FACE - 16, wording.feeling_in_words(self.feeling)
        return 44 + _FEELING.for_story().height(words, room) + _TEXT.for_story().height(self._day, room)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        feeling, middle, room = self.feeling, area.center().y(), area.width() - _BESIDE_THE_FACE - 16
        painter.fillPath(circle(64, middle, 42), faded(ACCENT, 0.16))
        draw_icon(
            painter, "pause" if feeling.paused_by else f"face_{feeling.state}", 64, middle, EMPHASIS, 58
        )
        top = _FEELING.for_story().draw_wrapped(
            painter, _BESIDE_THE_FACE, 20, room, wording.feeling_in_words(feeling), TEXT
        )
        _TEXT.for_story().draw_wrapped(painter, _BESIDE_THE_FACE, top + 2, room, self._day, MUTED)


@dataclass
class Note(Card):
    icon: str
    text: str
    detail: str = ""
    ink: QColor = field(default_factory=lambda: TEXT)
    leads_to: str | None = None

    @property
    def node(self) -> str | None:
        return self.leads_to

    def spoken(self) -> str:
        return "\n".join(filter(None, (self.text, self.detail)))

    def height(self, width: float) -> float:
        room = width - _BESIDE_THE_ICON - 16
        return 26 + _TEXT.for_story().height(self.text, room) + _DETAIL.for_story().height(self.detail, room)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        room, style = area.width() - _BESIDE_THE_ICON - 16, _TEXT.for_story()
        if self.leads_to:
            painter.fillPath(rounded(self.face(area), 16), faded(TINT, 0.1))
        draw_icon(
            painter, self.icon, 30, 13 + style.leading / 2, CAUTION if self.ink is CAUTION else MUTED, 22
        )
        top = style.draw_wrapped(painter, _BESIDE_THE_ICON, 13, room, self.text, self.ink)
        ink = PLAYER if self.leads_to else MUTED
        _DETAIL.for_story().draw_wrapped(painter, _BESIDE_THE_ICON, top, room, self.detail, ink)


@dataclass
class Track(Card):
    closeness: str

    def spoken(self) -> str:
        return tr("Closeness: {stage}", stage=tr(wording.CLOSENESS[self.closeness]))

    def height(self, width: float) -> float:
        return 72 + SMALL.leading

    def draw(self, painter: QPainter, area: QRectF) -> None:
        reached, step = (
            list(wording.CLOSENESS).index(self.closeness),
            (area.width() - 12) / len(wording.CLOSENESS),
        )
        for index, name in enumerate(wording.CLOSENESS.values()):
            x, is_here = 6 + (index + 0.5) * step, index == reached
            colour = ACCENT if index <= reached else faded(MUTED, 0.55)
            if index:
                stroke(
                    painter,
                    polyline((x - step + 20, 34), (x - 20, 34)),
                    colour,
                    3 if index <= reached else 1.2,
                )
            if index <= reached:
                painter.fillPath(circle(x, 34, 8), colour)
            stroke(painter, circle(x, 34, 14 if is_here else 8), colour, 1.8)
            if is_here:
                glow(painter, circle(x, 34, 14), ACCENT, 0.5)
            (_STEP_REACHED if is_here else _STEP).draw(
                painter, x, 72, tr(name), TEXT if is_here else MUTED, 0.5
            )


def state_cards(lead: str, temper: Temper) -> list[Card]:
    return [
        Now(lead, temper.feeling),
        *_reasons(lead, temper),
        *_between_you(lead, temper),
        *_history(temper),
    ]


def _reasons(lead: str, temper: Temper) -> Iterator[Card]:
    feeling, cause = temper.feeling, temper.cause
    if by := feeling.paused_by:
        yield Note(
            "hourglass", wording.who_paused(by, lead), wording.why_paused(by, temper.pause_reason, lead)
        )
    elif cause:
        what = "words" if temper.romance_bar and cause.what in ROMANTIC else cause.what
        text = f"{cause.time} · {cause_phrase(what, lead)}"
        yield Note("rewind", text, wording.quoted(cause.quote), leads_to=cause.node)
    if feeling.ruptured:
        hint = tr("Let a little time pass, then apologise.")
        yield Note("warning", tr("There is a rift between you."), hint, CAUTION)
    for hurt in () if feeling.ruptured else temper.hurts:
        yield Note("cloud", tr(_HURTS[hurt], name=lead), tr("An apology may help."), CAUTION)
    if feeling.awkward:
        hint = tr("An apology would ease it, or giving {name} some room.", name=lead)
        yield Note("cloud", tr("Things are awkward for now."), hint, CAUTION)


def _between_you(lead: str, temper: Temper) -> Iterator[Card]:
    yield Heading("knot", tr("Between you"))
    yield Track(temper.feeling.closeness)
    if temper.address.casefold() in ("", "you", "你"):
        yield Note("person", tr("{name} has no name for you yet.", name=lead))
    else:
        yield Note("person", tr("{name} calls you “{address}”.", name=lead, address=temper.address))
    if bar := temper.romance_bar:
        hint = tr("The character's form can give an age, for stories begun after that.")
        yield Note("book", tr(wording.BARS[bar], name=lead), hint if bar == "lead_unknown" else "", MUTED)
        return
    firsts = " · ".join(tr(wording.FIRSTS[first]) for first in temper.firsts)
    yield Note("heart", tr(wording.STANDINGS[temper.feeling.romance], name=lead), firsts)


def _history(temper: Temper) -> Iterator[Card]:
    if temper.ways:
        yield Heading("quill", tr("Learnt from you"))
    for way, liking in temper.ways.items():
        yield Note(
            "minus" if liking == "dropped" else "tick", tr(wording.WAYS[way]), tr(wording.LIKINGS[liking])
        )
    if temper.changes:
        yield Heading("pencil", tr("Changes to the character, newest first"))
    for fields in reversed(temper.changes):
        yield Note("again", wording.sheet_fields(fields))
