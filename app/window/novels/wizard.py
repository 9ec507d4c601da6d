"""The wizard: its steps, the anchor above whichever is open, and the way on below it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window.kit.announcing import announce
from app.window.kit.buttons import Button, put_in_line
from app.window.kit.canvas import Canvas, bounds, place, repaint
from app.window.kit.emblems import draw_cover
from app.window.kit.lettering import SMALL
from app.window.kit.palette import EMPHASIS, MUTED
from app.window.novels import wording
from app.window.novels.anchor import AnchorBar
from app.window.novels.casting import CastingStep
from app.window.novels.chapters import ChaptersStep
from app.window.novels.contradictions import ContradictionsStep
from app.window.novels.desk import Desk
from app.window.novels.lines import LinesStep
from app.window.novels.pictures import PicturesStep
from app.window.novels.rail import StepTab
from app.window.novels.refining import RefiningCard
from app.window.novels.roster import RosterStep
from app.window.novels.scenes import ScenesStep
from app.window.novels.step import Step, tab_through_focusable
from app.window.novels.waiting import Waiting
from app.window.progress import working
from app.window.sheets.wide_sheet import InnerSheet
from app.window.shell import Step as Way

_STEPS: dict[str, tuple[Callable[[QWidget, Desk], Step], str, str]] = {
    "chapters": (ChaptersStep, phrase("Chapters"), "bookmark"),
    "people": (RosterStep, phrase("People"), "people"),
    "lines": (LinesStep, phrase("Lines"), "help"),
    "scenes": (ScenesStep, phrase("Scenes"), "eye"),
    "contradictions": (ContradictionsStep, phrase("Contradictions"), "compare"),
    "pictures": (PicturesStep, phrase("Pictures"), "picture"),
    "casting": (CastingStep, phrase("Meet"), "heart"),
}
_RAIL = 256


class WizardSheet(InnerSheet):
    connecting = Signal(list)
    """The player wants a model for these people."""

    def __init__(self, desk: Desk, back: Way, step: str) -> None:
        super().__init__(desk.shell, phrase("Step into a novel"), back)
        self.desk = desk
        # An overlay disables the sheet's children, so what changes beneath one must be a level down.
        self.wizard = Wizard(self, desk, step)
        self.close_button.raise_()
        self.setFocusProxy(self.wizard.anchor.slider if step == "chapters" else self.wizard.step)

    @property
    def is_working(self) -> bool:
        return self.desk.is_reading or any(card.is_running for card in self.findChildren(RefiningCard))

    def leave(self) -> None:
        super().leave()
        self.desk.close()
        self.wizard.step.leave()
        for card in self.findChildren(RefiningCard):
            card.abandon()

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        self.wizard.setGeometry(self.rect())


class Wizard(Canvas):
    def __init__(self, sheet: WizardSheet, desk: Desk, step: str) -> None:
        super().__init__(sheet)
        self._sheet, self._desk, self.at, self._news = sheet, desk, step, ""
        self.tabs = {name: StepTab(self, label, icon) for name, (_, label, icon) in _STEPS.items()}
        self.anchor = AnchorBar(self, desk.anchor, desk.novel.chapters)
        self.step = Step(self, desk)
        self.next_button = Button(self, phrase("Next step"), "right")
        self.model_button = Button(self, phrase("Let a model read along"), "quill")
        self.meet_button = Button(self, phrase("Choose whom to meet"), "onward", primary=True)
        self.play_button = Button(self, phrase("Play"), "play", primary=True, size=24)
        self._ways = (self.next_button, self.model_button, self.meet_button, self.play_button)
        for name, tab in self.tabs.items():
            tab.clicked.connect(partial(self._open, name))
        self.next_button.clicked.connect(lambda: self._go_on(self._names[self._names.index(self.at) + 1]))
        self.meet_button.clicked.connect(lambda: self._go_on("casting"))
        self.model_button.clicked.connect(self._refine)
        self.play_button.clicked.connect(self._play)
        self.anchor.chosen.connect(desk.move_anchor)
        self.anchor.proposed.connect(self._offer)
        self.anchor.confirmed.connect(self._confirm)
        desk.turned.connect(self._follow_desk)
        desk.stirred.connect(self._offer)
        desk.settled.connect(self._reload)
        desk.read()

    @property
    def status(self) -> str:
        desk = self._desk
        if desk.is_reading:
            return tr("Reading the book… {percent}%", percent=int(desk.share * 100))
        if self._news:
            return self._news
        if desk.waiting:
            return tr("Saving your changes: {count} to go", count=desk.waiting)
        if isinstance(self.step, CastingStep) and (chosen := self.step.chosen):
            return tr("You will meet: {names}", names=wording.names(chosen))
        return tr("Every change is kept as you make it.")

    def arrange(self, area: QRectF) -> None:
        page, tabs = self._sheet.page(), [self.tabs[name] for name in self._names]
        ways = [button for button in self._ways if not button.isHidden()]
        foot = QRectF(page.left(), page.bottom() - 52, page.width(), 54)
        if self.narrow:
            put_in_line(tabs, QRectF(page.left() - 6, page.top() - 12, page.width() + 12, 72), 0)
            place(self.anchor, page.left(), page.top() + 70, page.width(), 154)
            self.step.put(page.adjusted(0, 238, 0, -104))
            put_in_line(ways, foot)
        else:
            for index, tab in enumerate(tabs):
                tab.put(page.left() - 12, page.top() + 300 + index * 62, _RAIL + 6, 56)
            place(self.anchor, page.left() + _RAIL + 20, page.top() - 4, page.width() - _RAIL - 20, 100)
            self.step.put(page.adjusted(_RAIL + 20, 112, 0, -76))
            put_in_line(ways, foot.adjusted(foot.width() - self._ways_width(), 0, 0, 0))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        page, novel, ink = self._sheet.page(), self._desk.novel, EMPHASIS if self._news else MUTED
        if self.narrow:
            SMALL.draw(
                painter, page.left() + 2, page.bottom() - 80, SMALL.elided(self.status, page.width()), ink
            )
            return
        cover = QRectF(page.left(), page.top(), _RAIL - 20, 276)
        draw_cover(painter, cover, novel.title, self._desk.anchor / novel.chapters)
        status = SMALL.elided(self.status, page.width() - self._ways_width() - 24)
        SMALL.draw(painter, page.left() + 2, page.bottom() - 25, status, ink)

    @property
    def _names(self) -> list[str]:
        has_pictures = self._desk.illustrations or self.at == "pictures"
        return [name for name in _STEPS if name != "pictures" or has_pictures]

    def _ways_width(self) -> float:
        return sum(max(220, each.natural_width() + 20) for each in self._ways if not each.isHidden())

    def _open(self, name: str) -> None:
        self.at = name
        self._show_step()
        self._focus_step()

    def _go_on(self, name: str) -> None:
        """Whoever moves the slider and goes on means it to be set."""
        self.anchor.commit()
        self._open(name)

    def _confirm(self) -> None:
        if self.at == "chapters":
            self._open("casting")
        else:
            self._focus_step()

    def _follow_desk(self) -> None:
        desk = self._desk
        if self.at == "pictures" and desk.review and not desk.illustrations:
            self.at = "casting"
        # The chapters need no reading, so the end of it must not cost the player their place among them.
        if isinstance(self.step, ChaptersStep) and not desk.moving_to:
            self._offer()
        else:
            self._show_step()
        self.update()
        if desk.review:
            announce(self, tr("Read as far as chapter {number}.", number=desk.anchor))

    def _show_step(self) -> None:
        desk, former, focused = self._desk, self.step, self.window().focusWidget()
        had_focus = focused is not None and (focused is former or former.isAncestorOf(focused))
        is_ready = desk.review or (self.at == "chapters" and not desk.moving_to)
        self.step, self._news = (_STEPS[self.at][0] if is_ready else Waiting)(self, desk), ""
        if is_ready:
            self.step.setAccessibleName(self.tabs[self.at].caption)
        self.step.told.connect(self._tell)
        self.step.confirmed.connect(self.play_button.click)
        if isinstance(self.step, ChaptersStep):
            self.step.proposed.connect(self._propose)
        self._offer()
        self.step.show()
        if had_focus:
            self._focus_step()
        former.leave()
        former.hide()
        former.setParent(None)
        former.deleteLater()
        above = (self._sheet.close_button, *self.tabs.values(), *self.anchor.controls)
        tab_through_focusable([*above, *self.step.controls, *self._ways])

    def _focus_step(self) -> None:
        first = self.anchor.slider if self.at == "chapters" else self.step.first
        (self.step if first.isHidden() else first).setFocus()

    def _offer(self) -> None:
        review, is_last = self._desk.review, self.at == "casting"
        for name, tab in self.tabs.items():
            tab.setChecked(name == self.at)
            tab.setVisible(name in self._names)
        self.tabs["lines"].show_count(review.quarantined if review else 0)
        self.tabs["contradictions"].show_count(review.contradictions if review else 0)
        self.next_button.setVisible(not is_last and self._names[-2] != self.at)
        self.meet_button.setVisible(not is_last)
        can_play = isinstance(self.step, CastingStep) and bool(self.step.chosen) and self.anchor.is_set
        for button in (self.model_button, self.play_button):
            button.setVisible(is_last)
            button.setEnabled(can_play)
        self.play_button.setAccessibleDescription(self.status)
        self.arrange(bounds(self))
        # It runs at every key and every bit of progress, so only the status line is painted again.
        repaint(self, self._sheet.page().adjusted(0, self._sheet.page().height() - 100, 0, 0))

    def _reload(self) -> None:
        self.step.reload()

    def _tell(self, news: str) -> None:
        self._news = news
        self._offer()

    def _propose(self, chapter: int) -> None:
        self.anchor.propose(chapter)
        self.anchor.slider.setFocus()

    def _refine(self) -> None:
        if isinstance(self.step, CastingStep):
            chosen = self.step.chosen
            connect = partial(self._sheet.connecting.emit, [person.id for person in chosen])
            RefiningCard(self._sheet, self._desk, chosen, connect)

    def _play(self) -> None:
        desk, shell = self._desk, self._desk.shell

        async def play(people: list[str]) -> None:
            with working(shell, tr("Bringing them out of the book…")):
                lead, *company = await desk.in_turn(partial(desk.novels.install, desk.novel.id, people))
            begin = partial(shell.game.new, lead.id, desk.novel.lang, company=[pack.id for pack in company])
            await shell.enter_story(begin, read=False)

        if isinstance(self.step, CastingStep):
            shell.go(partial(play, [person.id for person in self.step.chosen]))
