"""The column of the player's errands."""

from collections.abc import Awaitable, Callable, Sequence
from datetime import timedelta
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeySequence, QPainter, QShortcut

from app.translations import phrase, tr
from app.window import hotkeys
from app.window.advice import ADVICE
from app.window.daily import errand_form
from app.window.daily.errand_cards import ErrandCard, errand_cards
from app.window.daily.lists import LiveList
from app.window.journal.page import JournalPage
from app.window.kit.announcing import announce
from app.window.kit.buttons import Button, Choice, MenuButton
from app.window.kit.canvas import Canvas, bounds, place
from app.window.kit.cards import draw_vacancy
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import CAPTION, NOTE, SMALL
from app.window.kit.palette import EMPHASIS, MUTED
from app.window.kit.shapes import draw_well
from app.window.library.exporting import export_errands
from app.window.play.buttons import PanelButton
from app.window.sheets.confirm import Confirm
from app.window.shell import Shell
from engine.errors import ErrorCode, GameError
from engine.limits import MAX_ERRAND_LENGTH
from engine.view.daily import ErrandView

_VIEWS = {False: phrase("Open ones"), True: phrase("Finished")}
_SNOOZES = {
    phrase("10 minutes"): timedelta(minutes=10),
    phrase("An hour"): timedelta(hours=1),
    phrase("Tomorrow"): timedelta(days=1),
}
_PADDING, _HEAD, _ROW, _FOOT = 20, 72, 56, 62
_TOLD_IN_THE_FORM: tuple[ErrorCode, ...] = ("too_many_errands", "unknown_errand")
_WORDING_FAULTS = {
    "bad_time": phrase(
        "A time needs an hour as well as a day, and must lie ahead. "
        "Try “tomorrow at 9” or “the 1st of every month at 10”."
    ),
    "empty_line": phrase("Write what you want to remember first."),
    "line_too_long": phrase(
        "That is too long. Shorten it to {longest} characters, or make two errands of it."
    ),
}


class Errands(Canvas):
    def __init__(self, page: JournalPage, shell: Shell, reload: Callable[[], Awaitable[None]]) -> None:
        super().__init__(page)
        self._page, self._shell, self._reload = page, shell, reload
        self._errands: dict[bool, Sequence[ErrandView]] = {False: (), True: ()}
        self._finished = False
        self.form = errand_form.ErrandForm(self)
        self.list = LiveList(self)
        self.done_button = Button(self, phrase("Done"), "tick", size=19)
        self.edit_button = Button(self, phrase("Edit"), "pencil", size=19)
        self.cancel_button = Button(self, phrase("Call off"), "close", size=19)
        self.snooze_buttons = [PanelButton(self, label, size=18) for label in _SNOOZES]
        self.again_button = Button(self, phrase("Add it again"), "again", size=19)
        self.views = Choice(self, _VIEWS, self._turn_to, size=18, name=phrase("Errands"))
        self.export_button = MenuButton(self, phrase("To calendar"), "export").on_key(hotkeys.EXPORT)
        self._actions = [self.done_button, self.edit_button, self.cancel_button]
        self.form.submitted.connect(lambda: shell.go(self._save))
        self.export_button.clicked.connect(lambda: shell.go(self._export))
        self.list.currentRowChanged.connect(lambda: self.refresh())
        delete = QShortcut(self.list)
        delete.setContext(Qt.ShortcutContext.WidgetShortcut)
        delete.setKeys([QKeySequence(key) for key in hotkeys.DELETE])
        delete.activated.connect(self.cancel_button.click)
        for signal, action in (
            (self.list.chosen, self._take_up),
            (self.edit_button.clicked, self._take_up),
            (self.again_button.clicked, self._take_up),
            (self.done_button.clicked, lambda errand: shell.go(partial(self._finish, errand))),
            (self.cancel_button.clicked, self._ask_to_cancel),
            *(
                (button.clicked, lambda errand, by=by: shell.go(partial(self._snooze, errand, by)))
                for button, by in zip(self.snooze_buttons, _SNOOZES.values(), strict=True)
            ),
        ):
            signal.connect(lambda _=None, action=action: self.errand and action(self.errand))

    @property
    def errand(self) -> ErrandView | None:
        """The selected one."""
        return card.errand if isinstance(card := self.list.card, ErrandCard) else None

    def present(self, still_open: Sequence[ErrandView], finished: Sequence[ErrandView]) -> None:
        self._errands = {False: still_open, True: finished}
        self._list(self.errand.id if self.errand else "")

    def show_ringing(self, texts: Sequence[str]) -> None:
        if self._finished:
            self._turn_to(False)
        self.list.scrollToTop()
        announce(self, f"{tr('Ringing')}: {'; '.join(texts)}")

    def _list(self, selected: str) -> None:
        focused = self.window().focusWidget()
        cards = list(errand_cards(self._errands[self._finished], finished=self._finished))
        ids = [card.errand.id if isinstance(card, ErrandCard) else None for card in cards]
        self.list.renew(cards, ids.index(selected) if selected in ids else None)
        self.refresh()
        if focused and self.isVisible() and self.isAncestorOf(focused) and not focused.isVisible():
            (self.list if cards else self.form.text).setFocus()

    def _turn_to(self, finished: bool) -> None:
        self._finished = finished
        self.list.show_cards(())
        self._list("")

    def _take_up(self, errand: ErrandView) -> None:
        if not errand.closed:
            self.form.begin_edit(errand)
            return
        if self.form.editing:
            self.form.end_edit()
        self.form.fill(errand.text)
        self.form.when.setFocus()

    def _ask_to_cancel(self, errand: ErrandView) -> None:
        cancel = partial(self._shell.go, partial(self._cancel, errand))
        Confirm(self._page, tr("Call off this errand?"), errand.text, phrase("Call off"), cancel)

    async def _save(self) -> None:
        form, game = self.form, self._shell.game
        editing, (text, when) = form.editing, form.typed
        if editing:
            # The engine's own words for a time leave out a snooze, and so are not read back unless changed.
            change = game.edit_errand(editing.id, text, None if when == editing.when else when)
        else:
            change = game.add_errand(text, when, self._shell.preferences.language)
        if saved := await self._make(change):
            if form.editing:
                form.end_edit()
            elif form.typed == (text, when):
                form.fill("")
            self._finished = False
            self._point_out(saved, tr("Set for {when}.", when=saved.when), tr("Kept as a to-do."))
            (self.list if editing else form.text).setFocus()

    async def _snooze(self, errand: ErrandView, by: timedelta) -> None:
        if moved := await self._make(self._shell.game.snooze_errand(errand.id, by)):
            self._point_out(moved, tr("Put off. It will ring {when}.", when=moved.when), "")

    async def _finish(self, errand: ErrandView) -> None:
        if done := await self._make(self._shell.game.finish_errand(errand.id)):
            again = tr("Done. It goes on {when}.", when=done.when)
            self._settle(done, tr("Done: {text}", text=done.text) if done.closed else again)

    async def _cancel(self, errand: ErrandView) -> None:
        if cancelled := await self._make(self._shell.game.cancel_errand(errand.id)):
            self._settle(cancelled, tr("Called off: {text}", text=cancelled.text))

    async def _export(self) -> None:
        if (path := await export_errands(self._shell)) and not self._page.gone:
            self.form.answer(tr("Saved as {file}. Open it with your calendar.", file=path.name))

    async def _make(self, change: Awaitable[ErrandView]) -> ErrandView | None:
        """Returns the errand as it is now listed, unless the change was refused or the page has gone."""
        try:
            changed = await change
        except GameError as error:
            if self._page.gone or error.code not in (*_TOLD_IN_THE_FORM, *_WORDING_FAULTS):
                raise
            self._refuse(error.code)
            await self._reload()
            return None
        self._shell.errands_changed.emit()
        await self._reload()
        listed = (each for errands in self._errands.values() for each in errands if each.id == changed.id)
        return None if self._page.gone else next(listed, changed)

    def _refuse(self, code: ErrorCode) -> None:
        form, advice = self.form, ADVICE[code]
        if code == "unknown_errand":
            form.editing = None  # What was typed stays, to be added afresh.
        if code in _WORDING_FAULTS:
            told = tr(_WORDING_FAULTS[code], longest=MAX_ERRAND_LENGTH)
        else:
            told = tr("{happened}. {remedy}", happened=tr(advice.happened), remedy=tr(advice.remedy))
        form.answer(told, fault=True)
        (form.when if code == "bad_time" else form.text).setFocus()

    def _point_out(self, errand: ErrandView, if_timed: str, otherwise: str) -> None:
        self._list(errand.id)
        self.list.scrollTo(self.list.currentIndex())
        self.form.answer(if_timed if errand.when else otherwise)

    def _settle(self, errand: ErrandView, words: str) -> None:
        if errand.closed and self.form.editing and self.form.editing.id == errand.id:
            self.form.end_edit()
        self.form.answer(words)

    def _list_area(self) -> QRectF:
        rows = 0 if self.errand is None else 1 if self._finished else 2
        return bounds(self).adjusted(_PADDING - 2, _HEAD + errand_form.HEIGHT, -8, -_FOOT - rows * _ROW - 10)

    def arrange(self, area: QRectF) -> None:
        left, right, errand, room = _PADDING, area.right() - _PADDING, self.errand, self._list_area()
        self.views.select(self._finished)
        self.views.put(right - 280, 16, 280, 40)
        place(self.form, left - Button.HALO, _HEAD, right - left + 2 * Button.HALO, errand_form.HEIGHT)
        place(self.list, room.x(), room.y(), room.width(), room.height())
        self.list.setVisible(bool(self.list.cards))
        self.list.setAccessibleName(tr("Finished") if self._finished else tr("Errands"))
        self.list.setAccessibleDescription(_warning())
        top, indent = room.bottom() + 14, SMALL.width(tr("Snooze")) + 22
        for buttons, x, y in ((self._actions, left, top), (self.snooze_buttons, left + indent, top + _ROW)):
            step = (right - x + 14) / len(buttons)
            for index, button in enumerate(buttons):
                button.put(x + index * step, y, step - 14, 42)
                button.setVisible(errand is not None and not self._finished)
        # One that has yet to ring is put off from its own time, which need not be today.
        is_ahead = errand and errand.due and not errand.rang
        self.snooze_buttons[-1].relabel(phrase("A day") if is_ahead else phrase("Tomorrow"))
        for button in self.snooze_buttons:
            button.setAccessibleName(f"{tr('Snooze')}: {button.caption}")
        self.again_button.put(left, top, right - left, 42)
        self.again_button.setVisible(errand is not None and self._finished)
        width = self.export_button.natural_width()
        self.export_button.put(right - width + 8, area.bottom() - _FOOT + 6, width, 44)
        self.export_button.setEnabled(bool(self._errands[False]))
        self.export_button.setAccessibleDescription(_warning())

    def draw(self, painter: QPainter, area: QRectF) -> None:
        draw_well(painter, area.adjusted(1, 1, -1, -1))
        draw_icon(painter, "backlog", _PADDING + 12, 36, EMPHASIS, 22)
        CAPTION.draw(painter, _PADDING + 34, 36, tr("Errands"), EMPHASIS)
        room = self._list_area()
        if not self.list.cards:
            nothing = tr("Nothing on your list. Add an errand above, or just say “remind me” in a story.")
            vacancy = ("tick", tr("Nothing has been finished yet.")) if self._finished else ("pin", nothing)
            draw_vacancy(painter, room, *vacancy)
        elif not self._finished:
            SMALL.draw(painter, _PADDING + 4, room.bottom() + 35 + _ROW, tr("Snooze"), MUTED)
        middle, width = area.bottom() - _FOOT + 28, area.width() - self.export_button.natural_width() - 76
        draw_icon(painter, "warning", _PADDING + 12, middle, MUTED, 20)
        top = middle - NOTE.height(_warning(), width) / 2
        NOTE.draw_wrapped(painter, _PADDING + 34, top, width, _warning(), MUTED)


def _warning() -> str:
    return tr("Reminders fire only while the game is running.")
