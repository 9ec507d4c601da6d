"""The optional pass in which a model reads along: what it would cost and send, and then its progress."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from urllib.parse import urlsplit

from PySide6.QtCore import QRectF
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window.advice import advice_for
from app.window.kit.announcing import announce
from app.window.kit.buttons import Button, put_in_line
from app.window.kit.canvas import place
from app.window.kit.fields import Field
from app.window.kit.lettering import BODY
from app.window.kit.palette import CAUTION, GOOD, TEXT
from app.window.novels import wording
from app.window.novels.controls import take_only_digits
from app.window.novels.desk import Desk
from app.window.novels.step import draw_progress
from app.window.sheets.details import Details, Passage
from app.window.sheets.overlay import Overlay
from app.window.tasks import TaskSlot
from engine.connecting import ModelEndpoint, is_this_computer
from engine.errors import GameError
from engine.view.novels import Estimate, PersonView, Refined

_HEADROOM = 1.2
"""An estimate is rough, and a budget of exactly that would often stop just short."""


class RefiningCard(Overlay):
    SIZE = (920, 720)

    def __init__(
        self, sheet: QWidget, desk: Desk, people: Sequence[PersonView], connect: Callable[[], object]
    ) -> None:
        super().__init__(sheet, tr("Let a model read along"))
        self._desk, self._people, self._model = desk, people, desk.shell.preferences.model
        self._estimating, self._refining = TaskSlot(desk.shell.tasks), TaskSlot(desk.shell.tasks)
        self.estimate: Estimate | None = None
        self.outcome: Passage | None = None
        self.share = 0.0
        self.details, self.budget = Details(self), Field(self)
        take_only_digits(self.budget, 9)
        self.connection_button = Button(self, phrase("Connection"), "plug")
        self.close_button = Button(self, phrase("Close")).on_key("Esc")
        self.stop_button = Button(self, phrase("Stop"), "stop")
        self.start_button = Button(self, phrase("Send and start"), "onward", primary=True)
        self.connection_button.clicked.connect(lambda: connect())
        self.close_button.clicked.connect(self.leave)
        self.stop_button.clicked.connect(self._stop)
        self.start_button.clicked.connect(self._start)
        self.budget.textChanged.connect(lambda text: self.start_button.setEnabled(int(text or 0) > 0))
        self._estimate()
        self.present(self.details)

    @property
    def is_running(self) -> bool:
        return self._refining.running

    def abandon(self) -> None:
        """What has been paid for is kept."""
        self._estimating.stop()
        self._refining.stop()

    def leave(self) -> None:
        self.abandon()
        desk = self._desk
        desk.change(partial(desk.novels.review, desk.novel.id))
        super().leave()

    def card(self) -> QRectF:
        """With no model there is little to say."""
        spare = 0 if self._model else 130
        return super().card().adjusted(0, spare, 0, -spare)

    def arrange(self, area: QRectF) -> None:
        card = self.card()
        self.details.put(card.adjusted(16, 62, -20, -166 if self._model else -90))
        left = card.left() + 38 + BODY.width(tr("Budget in tokens")) + 18
        place(self.budget, left, card.bottom() - 164, 200, 50)
        self.budget.setAccessibleName(tr("Budget in tokens"))
        ways = (self.connection_button, self.close_button, self.stop_button, self.start_button)
        shown = [button for button in ways if not button.isHidden()]
        width = min(card.width() - 60, sum(button.natural_width() + 30 for button in shown))
        put_in_line(shown, QRectF(card.right() - 30 - width, card.bottom() - 86, width, 52), 14)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        card = self.card()
        left, y = card.left() + 38, card.bottom() - 139
        if self.is_running:
            BODY.draw(
                painter,
                left,
                y - 8,
                tr("The model is reading… {percent}%", percent=int(self.share * 100)),
                TEXT,
            )
            draw_progress(painter, QRectF(left, y + 18, card.width() - 76, 8), self.share)
        elif not self.budget.isHidden():
            BODY.draw(painter, left, y, tr("Budget in tokens"), TEXT)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.is_running:
            super().mousePressEvent(event)

    def _estimate(self) -> None:
        desk, ids = self._desk, [person.id for person in self._people]
        self.estimate = None
        if self._model:
            ask = partial(desk.novels.estimate, desk.novel.id, ids, self._model)
            self._estimating.start(partial(desk.in_turn, ask), self._take_estimate, self._fail)
        self._describe()

    def _take_estimate(self, estimate: Estimate) -> None:
        self.estimate = estimate
        if not self.budget.isModified():
            self.budget.setText(str((int(estimate.tokens * _HEADROOM) // 1000 + 1) * 1000))
        self._describe()
        announce(self, self.details.text)

    def _start(self) -> None:
        desk, ids = self._desk, [person.id for person in self._people]
        if self._model:
            budget, self.outcome, self.share = int(self.budget.text()), None, 0
            work = partial(desk.novels.refine, desk.novel.id, ids, self._model, budget, self._advance)
            self._refining.start(partial(desk.in_turn, work), self._finish, self._break_off)
            self._describe()

    def _advance(self, share: float) -> None:
        if self.is_running:
            self.share = share
            self.update()

    def _stop(self) -> None:
        self._refining.stop()
        self.outcome = Passage(tr("What was done is kept. Start again to go on from there."), tr("Stopped"))
        self._estimate()

    def _finish(self, refined: Refined) -> None:
        gains = tr(
            "Lines released: {released} · Memories: {memories} · Descriptions: {sheets} · Tokens: {tokens}",
            released=refined.released,
            memories=refined.memories,
            sheets=refined.sheets,
            tokens=wording.grouped(refined.tokens),
        )
        if refined.stopped == "done":
            self.outcome = Passage(gains, tr("Done"), GOOD)
        else:
            kept = tr("What was done is kept. Start again to go on from there.")
            self.outcome = Passage(f"{gains}\n{kept}", tr("The budget allows no more"), CAUTION)
        self._take_estimate(refined.left)

    def _fail(self, error: GameError) -> None:
        advice, kept = advice_for(error), tr("What was done is kept. Start again to go on from there.")
        # The advice for these speaks of a story and the player's line.
        remedy = (
            "" if error.code in ("model_context", "model_cut_off", "model_refused") else tr(advice.remedy)
        )
        self.outcome = Passage("\n".join((remedy, advice.detail, kept)).strip(), tr(advice.happened), CAUTION)
        self._describe()

    def _break_off(self, error: GameError) -> None:
        self._fail(error)
        self._estimate()

    def _describe(self) -> None:
        can_start = bool(self.estimate and self.estimate.requests) and not self.is_running
        for widget, when in (
            (self.budget, can_start),
            (self.start_button, can_start),
            (self.stop_button, self.is_running),
            (self.connection_button, not self.is_running),
        ):
            if widget.hasFocus() and not when:
                self.details.setFocus()
            widget.setVisible(when)
        self.details.show_rows(list(self._rows()))
        self.refresh()

    def _rows(self) -> Iterator[Passage]:
        if self.outcome:
            yield self.outcome
        else:
            yield Passage(
                tr(
                    "Optional. A model can settle who says the lines that are held back, and write memories"
                    " and a description for: {names}",
                    names=wording.names(self._people),
                )
            )
        if not self._model:
            remark = tr(
                "Connect one under Connection, and you come back here. You can also play without one."
            )
            yield Passage(remark, tr("No model is connected"), CAUTION)
            return
        yield Passage(_cost(self.estimate), tr("Estimate"))
        yield Passage(_what_is_sent(self._model, self._desk.anchor), tr("What is sent, and where"))


def _cost(estimate: Estimate | None) -> str:
    if estimate is None:
        return tr("Working it out…")
    spent = [
        tr("Spent on this book so far: {tokens} tokens.", tokens=wording.grouped(estimate.spent))
    ] * bool(estimate.spent)
    if not estimate.requests:
        return "\n".join((tr("Nothing is left to do for them at this anchor."), *spent))
    cost = tr(
        "About {tokens} tokens. Requests: {requests}",
        tokens=wording.grouped(estimate.tokens),
        requests=estimate.requests,
    )
    work = tr(
        "Lines: {lines} · Scenes: {scenes} · Descriptions: {sheets}",
        lines=estimate.lines,
        scenes=estimate.scenes,
        sheets=estimate.sheets,
    )
    return "\n".join((cost, work, *spent))


def _what_is_sent(model: ModelEndpoint, anchor: int) -> str:
    host = urlsplit(model.url).hostname or ""
    where = (
        phrase("Passages up to the end of chapter {number} go to {model}, on this computer.")
        if is_this_computer(host)
        else phrase(
            "Passages up to the end of chapter {number} go to {model} at {host}, which may charge for them."
        )
    )
    return "\n".join(
        (tr(where, number=anchor, model=model.model, host=host), tr("Nothing is sent until you start."))
    )
