"""The ledger's curves. Each has a strip and a name of its own, so that colour tells nothing."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.translations import phrase, tr
from app.window.dates import short_date
from app.window.feelings.causes import cause_phrase
from app.window.feelings.wording import EMOTIONS
from app.window.kit.cards import Blank, Card, Heading
from app.window.kit.lettering import BODY, NAME, Lettering
from app.window.kit.palette import ACCENT, EMPHASIS, MUTED, PLAYER, TEXT, TINT, faded
from app.window.kit.shapes import circle, polygon, polyline, rounded, stroke
from engine.view.feelings import Ledger

_NAME, _FIGURE = Lettering(21), Lettering(17)
_LABEL_ROOM, _SCALE_ROOM = 196, 54
_MEASURES = {
    "valence": phrase("Mood"),
    "arousal": phrase("Energy"),
    "fatigue": phrase("Fatigue"),
    "flutter": phrase("Flutter"),
    "drift": phrase("Openness"),
}


def measure_name(measure: str) -> str:
    return tr(EMOTIONS[measure][0] if measure in EMOTIONS else _MEASURES[measure])


def figure(measure: str, value: float, sign: str = "") -> str:
    decimals = 2 if measure in ("valence", "arousal", "fatigue", "drift") else 1 if 0 < abs(value) < 1 else 0
    return f"{value:{sign}z.{decimals}f}".replace("-", "−")


@dataclass
class Curve(Card):
    measure: str
    values: Sequence[float]
    marked: Callable[[], int]
    """The index of the reading to point out."""
    least: int = 0
    most: int = 100

    def spoken(self) -> str:
        first, last, low, high = (
            figure(self.measure, value)
            for value in (self.values[0], self.values[-1], min(self.values), max(self.values))
        )
        course = tr(
            "from {first} to {last}, between {low} and {high}", first=first, last=last, low=low, high=high
        )
        return f"{measure_name(self.measure)}: {course}"

    def height(self, width: float) -> float:
        return 84

    def draw(self, painter: QPainter, area: QRectF) -> None:
        plot, marked = area.adjusted(_LABEL_ROOM, 14, -_SCALE_ROOM, -14), self.marked()
        _NAME.draw(painter, 20, 28, _NAME.elided(measure_name(self.measure), _LABEL_ROOM - 28), TEXT)
        NAME.draw(painter, 20, 58, figure(self.measure, self.values[marked]), EMPHASIS)
        painter.fillPath(rounded(plot, 6), faded(TINT, 0.1))
        for value in (self.least, self.most):
            y = self._level(plot, value) + (7 if value == self.most else -7)
            _FIGURE.draw(painter, plot.right() + 10, y, str(value).replace("-", "−"), MUTED)
        step, zero = plot.width() / max(1, len(self.values) - 1), self._level(plot, 0)
        points = [(plot.left() + n * step, self._level(plot, value)) for n, value in enumerate(self.values)]
        colour = ACCENT if self.measure in EMOTIONS else PLAYER
        stroke(painter, polyline((plot.left(), zero), (plot.right(), zero)), faded(MUTED, 0.4), 1)
        painter.fillPath(polygon((plot.left(), zero), *points, (points[-1][0], zero)), faded(colour, 0.22))
        stroke(painter, polyline(*points), colour, 2.4)
        x, y = points[marked]
        stroke(painter, polyline((x, plot.top()), (x, plot.bottom())), faded(TEXT, 0.5), 1)
        painter.fillPath(circle(x, y, 4.5), TEXT)

    def _level(self, plot: QRectF, value: float) -> float:
        return plot.bottom() - plot.height() * (value - self.least) / (self.most - self.least)


@dataclass
class Tally(Card):
    cause: str
    count: int
    most: int

    def spoken(self) -> str:
        return f"{self.cause}: {self.count}"

    def height(self, width: float) -> float:
        return BODY.height(self.cause, width - 110) + 32

    def draw(self, painter: QPainter, area: QRectF) -> None:
        bottom = BODY.draw_wrapped(painter, 20, 9, area.width() - 110, self.cause, TEXT)
        NAME.draw(painter, area.right() - 20, 26, str(self.count), EMPHASIS, 1)
        painter.fillPath(
            rounded(QRectF(20, bottom + 4, (area.width() - 40) * self.count / self.most, 5), 2.5), TINT
        )


def overview_cards(
    lead: str, ledger: Ledger, days: Mapping[str, date], marked: Callable[[], int]
) -> Iterator[Card]:
    if curve := ledger.curve:
        turns = tr("Turns {first} to {last}", first=curve[0].turn, last=curve[-1].turn)
        lived = [days[each.node] for each in curve if each.node in days]
        span = " – ".join(dict.fromkeys(map(short_date, (*lived[:1], *lived[-1:]))))
        yield Heading("gauge", " · ".join(filter(None, (turns, span))))
        for emotion in EMOTIONS:
            if any(levels := [each.emotions.get(emotion, 0) for each in curve]):
                yield Curve(emotion, levels, marked)
        yield Curve("valence", [each.valence for each in curve], marked, -1, 1)
        yield Curve("arousal", [each.arousal for each in curve], marked, -1, 1)
        yield Curve("fatigue", [each.fatigue for each in curve], marked, 0, 1)
        if any(flutter := [each.flutter for each in curve]):
            yield Curve("flutter", flutter, marked)
    yield Heading("target", tr("Causes, by how often"))
    for what, count in ledger.causes.items():
        yield Tally(cause_phrase(what, lead), count, max(ledger.causes.values()))
    if not ledger.causes:
        yield Blank(tr("There is nothing to tell yet."))
