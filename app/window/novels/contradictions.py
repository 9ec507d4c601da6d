"""Statements that cannot both be true, side by side."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window.kit.buttons import Button
from app.window.kit.lettering import NAME, NOTE
from app.window.kit.palette import CAUTION, GOOD, TEXT
from app.window.kit.shapes import draw_well, rounded, stroke
from app.window.novels import wording
from app.window.novels.controls import Answer, Arrow
from app.window.novels.desk import Desk
from app.window.novels.rows import BookText, bring_mark_into_view
from app.window.novels.step import Step, draw_remark
from app.window.sheets.details import Details
from engine.view.novels import ClaimView, ContradictionView

_SIDES = 2


class ContradictionsStep(Step):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, desk)
        self.found: list[ContradictionView] | None = None
        self._at = self._turns = 0
        self.earlier_button = Arrow(self, phrase("Previous contradiction"), "left").on_key("Ctrl+PgUp")
        self.later_button = Arrow(self, phrase("Next contradiction"), "right").on_key("Ctrl+PgDown")
        self.more_button = Button(self, phrase("Other versions"), "again", size=19)
        self.sides = [(Details(self), Answer(self, cap=str(key)).on_key(str(key))) for key in (1, 2)]
        self.first = self.sides[0][0]
        self.earlier_button.clicked.connect(lambda: self._turn(-1))
        self.later_button.clicked.connect(lambda: self._turn(1))
        self.more_button.clicked.connect(self._show_others)
        for side, (_, button) in enumerate(self.sides):
            button.clicked.connect(partial(self._uphold, side))
        self._describe()
        self.reload()

    @property
    def lead(self) -> str:
        return tr(
            "Optional. The novel outranks a setting book, which outranks an adaptation."
            " Between equals, neither counts until you choose."
        )

    @property
    def current(self) -> ContradictionView | None:
        return self.found[self._at] if self.found else None

    @property
    def heading(self) -> str:
        if not (current := self.current):
            return ""
        return f"{current.who.name} · {tr(wording.ATTRIBUTES[current.attribute])}"

    @property
    def standing(self) -> str:
        if not (self.found and (current := self.current)):
            return ""
        by = {"": tr("Waiting for you"), "rank": tr("Settled by rank"), "player": tr("Settled by you")}
        return " · ".join((tr("{shown} of {all}", shown=self._at + 1, all=len(self.found)), by[current.by]))

    def reload(self) -> None:
        self.ask(partial(self.desk.novels.contradictions, self.desk.novel.id), self._show)

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        inside = self.inside()
        self.earlier_button.put(inside.right() - 106, inside.top() + 4, 46, 46)
        self.later_button.put(inside.right() - 46, inside.top() + 4, 46, 46)
        width = self.more_button.natural_width()
        self.more_button.put(inside.right() - 122 - width, inside.top() + 4, width, 46)
        for (details, button), well in zip(self.sides, self._wells(), strict=True):
            details.put(well.adjusted(0, 0, 0, -62))
            details.setAccessibleName(f"{self.heading}\n{self.standing}")
            button.put(well.left() + 18, well.bottom() - 62, well.width() - 36, 46)
            bring_mark_into_view(details)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        inside = self.inside()
        if current := self.current:
            room = inside.width() - 130 - self.more_button.natural_width() * self.more_button.isVisible()
            NAME.draw(painter, inside.left() + 2, inside.top() + 14, NAME.elided(self.heading, room), TEXT)
            NOTE.draw(
                painter, inside.left() + 2, inside.top() + 46, self.standing, GOOD if current.by else CAUTION
            )
            for claims, well in zip(self._versions(), self._wells(), strict=False):
                draw_well(painter, well)
                if self._is_upheld(claims):
                    stroke(painter, rounded(well, 18), GOOD, 2)
        elif self.found is not None:
            remark = tr("Nothing that is said of anyone up to the anchor goes against anything else.")
            draw_remark(painter, inside, "tick", tr("No contradictions"), remark)

    def _wells(self) -> tuple[QRectF, QRectF]:
        room = self.inside().adjusted(0, 72, 0, 0)
        across, down = (0, room.height() / 2 + 8) if self.narrow else (room.width() / 2 + 10, 0)
        return room.adjusted(0, 0, -across, -down), room.adjusted(across, down, 0, 0)

    def _versions(self) -> list[list[ClaimView]]:
        """The claims by what they say, beginning with the two that are shown."""
        by_value: dict[str, list[ClaimView]] = {}
        for claim in self.current.claims if self.current else ():
            by_value.setdefault(claim.value, []).append(claim)
        versions = list(by_value.values())
        start = self._turns % len(versions) if versions else 0
        return versions[start:] + versions[:start]

    def _is_upheld(self, claims: list[ClaimView]) -> bool:
        return self.current is not None and any(claim.id == self.current.upheld for claim in claims)

    def _show(self, found: list[ContradictionView]) -> None:
        """Those that wait come first, and then keep their places as they are settled."""
        places = {each.claims[0].id: index for index, each in enumerate(self.found or ())}
        self.found = sorted(
            found, key=lambda each: (places.get(each.claims[0].id, len(places)), bool(each.by))
        )
        self._at = max(0, min(self._at, len(found) - 1))
        self._describe()

    def _describe(self) -> None:
        versions = self._versions()
        for arrow in (self.earlier_button, self.later_button):
            self.offer(arrow, when=len(self.found or ()) > 1)
        self.offer(self.more_button, when=len(versions) > _SIDES)
        for side, (details, button) in enumerate(self.sides):
            claims = versions[side] if side < len(versions) else []
            self.offer(details, when=bool(claims))
            self.offer(button, when=bool(claims))
            details.show_rows([BookText.of(claim.excerpt, _source_of(claim)) for claim in claims])
            if claims:
                button.primary = self._is_upheld(claims)
                message = phrase("Upheld: {value}") if button.primary else phrase("Uphold: {value}")
                button.say(" — ".join((tr(message, value=claims[0].value), _source_of(claims[0]))))
        self.refresh()

    def _turn(self, step: int) -> None:
        self._at, self._turns = (self._at + step) % len(self.found or [None]), 0
        self._describe()
        self.tell(f"{self.heading} · {self.standing}")

    def _show_others(self) -> None:
        self._turns += 1
        self._describe()

    def _uphold(self, side: int) -> None:
        desk = self.desk
        desk.change(partial(desk.novels.uphold, desk.novel.id, self._versions()[side][0].id))


def _source_of(claim: ClaimView) -> str:
    return f"{tr(wording.SOURCES[claim.source])} · {wording.chapter_name(claim.excerpt.chapter)}"
