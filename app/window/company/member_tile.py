"""One of the company, as a card and in words. None of them assumes anyone's gender."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from app.translations import phrase, tr
from app.window.company.colours import colours_of
from app.window.company.faces import Faces
from app.window.feelings.wording import CLOSENESS, feeling_in_words
from app.window.journal.wording import feelings_in_words
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import Lettering
from app.window.kit.look import look, quiet
from app.window.kit.palette import CAUTION, EMPHASIS, MUTED, NIGHT, TEXT, WHITE, faded, gradient
from app.window.kit.shapes import polygon, rounded
from app.window.kit.tiles import Tile
from engine.view.play import Band, CompanionView

_NAME, _LINE = Lettering(22, serif=True, bold=True), Lettering(19)
_FONDNESS: dict[Band, str] = {
    "deep": phrase("Devoted to {names}"),
    "strong": phrase("Fond of {names}"),
    "growing": phrase("Gets on with {names}"),
    "slight": phrase("Civil to {names}"),
    "faint": phrase("Cool toward {names}"),
}
_MARGIN, _PLATE, _BESIDE_THE_ICON = 8, 42, 30
_WORDS_ROOM, _WIDEST_BESIDE = 290, 155


def listed(names: Sequence[str]) -> str:
    return tr(", ").join(names)


@dataclass
class MemberTile(Tile):
    """An upright card has the face above the words, and a flat one beside them."""

    member: CompanionView
    company: Sequence[CompanionView]
    faces: Faces
    scale: float = 1
    """Of its words."""

    def _regard(self) -> str:
        """How they see the player. Nothing, if the same would be said of another."""

        def sentence(name: str, member: CompanionView) -> str:
            return feelings_in_words(name, member.relationship).split("\n")[0]

        alike = sum(sentence("", each) == sentence("", self.member) for each in self.company)
        return "" if alike > 1 else sentence(self.member.called, self.member)

    def _lines(self) -> Iterator[tuple[str, str, QColor]]:
        """An icon, words and their colour."""
        member, feeling = self.member, self.member.feeling
        if feeling:
            words = (
                tr("Here") if self.company else "",
                feeling_in_words(feeling),
                tr("Tired") * feeling.tired,
            )
            yield f"face_{feeling.state}", " · ".join(filter(None, words)), EMPHASIS
        else:
            yield "home", tr("Away"), MUTED
        closeness = tr(CLOSENESS[feeling.closeness]) if feeling else ""
        if feeling and feeling.ruptured:
            yield "warning", tr("There is a rift between you."), CAUTION
        elif regard := " · ".join(filter(None, (closeness, self._regard()))):
            yield "heart", regard, TEXT
        toward = [
            tr(words, names=listed(names))
            for band, words in _FONDNESS.items()
            if (names := [each.called for each in self.company if member.fond_of.get(each.id) == band])
        ]
        if toward:
            yield "people", "\n".join(toward), quiet()

    def spoken(self) -> str:
        return "\n".join((self.member.name, *(words for _, words, _ in self._lines())))

    def draw(self, painter: QPainter, face: QRectF, *, selected: bool) -> None:
        inside = face.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        if face.height() > face.width():
            spare = max(0.9 * inside.width(), inside.height() - _WORDS_ROOM * self.scale)
            picture = QRectF(inside.left(), inside.top(), inside.width(), min(1.15 * inside.width(), spare))
            plate = QRectF(inside.left() + 6, picture.bottom() - _PLATE / 2, inside.width() - 12, _PLATE)
            words = QRectF(plate.left(), plate.bottom() + 14, plate.width(), 0)
        else:
            picture = QRectF(inside.left(), inside.top(), _WIDEST_BESIDE, _WIDEST_BESIDE / 0.75)
            words = QRectF(
                picture.right() + 14, inside.top() + _PLATE + 8, inside.right() - picture.right() - 18, 0
            )
            width = min(words.width(), max(170, _NAME.width(self.member.name) + 64))
            plate = QRectF(words.left(), inside.top() + 2, width, _PLATE)
        words.setBottom(inside.bottom())
        self._draw_face(painter, picture, plate)
        self._draw_lines(painter, words)

    def _draw_face(self, painter: QPainter, picture: QRectF, plate: QRectF) -> None:
        colours, frame = colours_of(self.company, self.member.id), rounded(picture, 12)
        wash = gradient(
            0, picture.top(), 0, picture.bottom(), faded(colours[-1], 0.12), faded(colours[0], 0.5)
        )
        painter.fillPath(frame, wash)
        self.faces.draw(painter, picture, self.member.sprite, 12)
        if not self.member.present:
            painter.fillPath(frame, faded(NIGHT, 0.62))
        if look.high_contrast:
            colours = tuple(colour.darker(210) for colour in colours)
        left, top, right, bottom = plate.left(), plate.top(), plate.right(), plate.bottom()
        shape = polygon((left + 14, top), (right, top), (right - 14, bottom), (left, bottom))
        painter.fillPath(shape, gradient(left, 0, right, 0, *colours))
        name = _NAME.elided(self.member.name, plate.width() - 40)
        _NAME.draw(painter, plate.center().x(), plate.center().y(), name, WHITE, 0.5)

    def _draw_lines(self, painter: QPainter, area: QRectF) -> None:
        top, width, is_flat = area.top(), area.width() - _BESIDE_THE_ICON, area.width() > area.height() * 2
        style = replace(_LINE, size=round(_LINE.size * self.scale))
        for icon, words, colour in self._lines():
            if (most := int((area.bottom() - top) // style.leading)) < 1:
                return
            draw_icon(painter, icon, area.left() + 11, top + style.leading / 2, MUTED, 21)
            text = words.replace("\n", " · ") if is_flat else words
            top = style.draw_wrapped(painter, area.left() + _BESIDE_THE_ICON, top, width, text, colour, most)
            top += 3 if is_flat else 12
