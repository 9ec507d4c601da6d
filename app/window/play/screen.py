"""Playing a story: what clicks, keys and the wheel do."""

from collections.abc import Awaitable, Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QShortcut, QWheelEvent
from PySide6.QtWidgets import QWidget

from app.settings import Settings
from app.translations import tr
from app.window import hotkeys
from app.window.kit.look import look
from app.window.play.news import News
from app.window.play.place import PlaceKeeper
from app.window.play.presenting import PlayPresenter
from app.window.play.reply import MODIFIER_KEYS
from app.window.play.travel import Wheel, is_open
from app.window.play.turns import Move
from app.window.stage.stage import Stage
from app.window.tasks import Tasks
from app.window.words import is_quiet
from engine.errors import GameError
from engine.game import Game
from engine.view.base import MediaRef
from engine.view.play import PlayerView, ReadingPlace
from engine.view.stage import StageView

_FOR_THE_BARE_PICTURE = [QKeySequence(key) for key in (hotkeys.SCREENSHOT, *hotkeys.FULL_SCREEN)]


def _faces(stage: StageView) -> list[tuple[MediaRef, ...]]:
    return [sprite.layers for sprite in stage.sprites]


class PlayScreen(PlayPresenter):
    """`travelled` fires when the player has stepped to another turn without leaving the screen."""

    turn_started = Signal()
    travelled = Signal()

    def __init__(self, parent: QWidget, stage: Stage, game: Game, tasks: Tasks) -> None:
        super().__init__(parent, stage, game, tasks)
        self._wheel = Wheel()
        self._place = PlaceKeeper(self, game, tasks, self._where)
        self.reader.moved.connect(self._place.notice)
        self.reply.textChanged.connect(self._place.notice)
        self._wordless_move: Move | None = None
        """The last move, unless it was a line."""
        self._edited_line = ""
        """The last move, if it was an edit."""

        self.turns.felt.connect(self._show_face)
        self.turns.beat.connect(self.reader.add)
        self.turns.withdrawn.connect(lambda: self.reader.show_read(()))
        self.turns.committed.connect(self._commit)
        self.turns.failed.connect(self._withdraw)
        self.travel.arrived.connect(self._arrive)
        self.reply.submitted.connect(self._send)
        self.reply.advanced.connect(self._advance)
        self.reply.touched.connect(self._interrupt)
        self.reply.textChanged.connect(self._notice_typing)
        self.reply.touched.connect(self._notice_typing)
        self.pacer.ran_out.connect(self._listen_on)
        self.strip.chosen.connect(self._visit)
        for ticket in self.tickets:
            ticket.clicked.connect(lambda _checked=False, ticket=ticket: self.reply.fill(ticket.suggestion))
        for button, action in (
            (self.send_button, self._send),
            (self.stop_button, self.turns.stop),
            (self.wait_button, self._go_on),
            (self.again_button, partial(self._play, game.regenerate)),
            (self.push_button, partial(self._play, game.push)),
            (self.edit_button, self._begin_edit),
            (self.ribbon.cancel_button, self._cancel_edit),
            (self.ribbon.stop_button, lambda: tasks.start(self._stop_watching())),
            (self.ribbon.wait_button, self._wait),
            (self.ribbon.latest_button, self.travel.go_to_latest),
            (self.strip.bookmark, self.travel.toggle_bookmark),
            (self.menu["auto"], self._toggle_auto),
            (self.menu["skip"], lambda: self.pacer.set_skipping(not self.pacer.skipping)),
            (self.menu["hide"], self._hide_interface),
        ):
            button.clicked.connect(lambda _checked=False, action=action: action())
        self._bind_keys()

    def _bind_keys(self) -> None:
        """On the overlay, so that they work for a button that is folded away."""

        def bind(action: Callable[[], object], *keys: str, repeat: bool = False) -> None:
            shortcut = QShortcut(self.overlay)
            shortcut.setKeys([QKeySequence(key) for key in keys])
            shortcut.setAutoRepeat(repeat)
            shortcut.activated.connect(action)

        reading = {"auto": hotkeys.AUTO, "skip": hotkeys.SKIP, "hide": hotkeys.HIDE}
        for name, key in (hotkeys.PAGE_KEYS | reading).items():
            bind(self.menu[name].click, key)
        bind(self.teller.click, hotkeys.CONNECTION)
        bind(self.meter.click, hotkeys.TOKENS)
        bind(self.strip.bookmark.click, hotkeys.BOOKMARK)
        bind(self._send_or_wait, *hotkeys.WAIT)
        bind(self._escape, hotkeys.STOP)
        bind(partial(self._step, -1), hotkeys.BACK, repeat=True)
        bind(partial(self._step, 1), hotkeys.FORWARD, repeat=True)

    def begin(self, view: PlayerView, *, read: bool) -> None:
        """Show a node that no turn has just reached. One that has been `read` resumes where it was left."""
        self.pacer.set_skipping(False)
        self.drafts.open(view.story)
        self.travel.start_from(view)
        entering = self.view is None or self.view.story != view.story
        self._move_to(view)
        self.teller.open_ended = view.open_ended
        if entering and view.open_ended and not self.teller.model:
            advice = tr("A model will do better. Press {key}.", key=hotkeys.CONNECTION)
            self.toasts.announce([News("plug", tr("Offline: stock lines"), advice)])
        place = self._game.place()
        self._place.start_from(view.story, place)
        partway = next((beat.id for beat in view.beats if beat.id == place.beat), None)
        self._ended = read and view.ending is not None and not partway and place.reworded is None
        if partway:
            self.reader.show_from(view.beats, partway)
        else:
            self.reader.show_read(view.beats if read else ())
            for beat in () if read else view.beats:
                self.reader.add(beat)
        if place.reworded is not None:
            self._begin_edit(place.reworded)

    @property
    def is_at_rest(self) -> bool:
        """Nothing that the player is reading or doing would be cut short by a new node."""
        busy = self.turns.running or self.reader.unread or self.drafts.editing or self.travel.under_way
        return self.view is not None and self.isVisible() and not busy

    def show_unasked(self, view: PlayerView) -> None:
        """Play a node that she made by herself. Whatever is in the box stays there."""
        former = self._announced
        self.begin(view, read=False)
        if former and former.story == view.story:
            self._announced = former
            self._sync()

    async def amend(self, change: Callable[[], Awaitable[PlayerView]]) -> None:
        """Move on to a node that is not a turn. A line that was being reworded joins the draft."""
        if self.turns.running:
            raise GameError("busy", "A turn is being told.")
        await self.leave()
        view, typed = await change(), self.reply.text()
        reworded = self.drafts.editing and self.view and typed != self.view.line
        self.begin(view, read=True)
        if reworded:
            self.reply.put_text(" ".join(filter(None, (self.reply.text(), typed))))

    def make(self, move: Move) -> None:
        """Play a move that was chosen on a sheet. Like a line, it does not pass over a warning."""
        self._cancel_edit()
        if not self.reader.turn_to_warning():
            self._play(move)

    def pause_watching(self) -> None:
        self._watching_runs = False
        self._sync()

    def apply(self, settings: Settings) -> None:
        """Runs after any setting has changed, and the look with it."""
        self.reader.speed, self.pacer.pause = settings.text_speed, settings.auto_pause
        self._shows_marks = settings.feeling_marks

    async def leave(self) -> None:
        """Before another story, node or the title is shown, and before the game closes."""
        self._watching_runs = False
        await self.turns.stopped()
        await self.travel.stopped()
        await self.drafts.flush()
        await self._place.flush()
        self._sync()

    def retry(self) -> None:
        """Make the last move again. A line is taken as it now stands in the box."""
        self.reply.setFocus()
        if self._wordless_move:
            self._play(self._wordless_move)
            return
        if self._edited_line and not self.drafts.editing:
            self._begin_edit(self._edited_line)
        self._send()

    def _where(self) -> tuple[str, ReadingPlace] | None:
        view, page = self.view, self.reader.page
        if view is None or self.turns.running:
            return None
        beat = page.beat.id if page and self.reader.unread else None
        reworded = self.reply.text() if self.drafts.editing else None
        return view.story, ReadingPlace(node=view.node, beat=beat, reworded=reworded)

    def _move_to(self, view: PlayerView) -> None:
        self.view = self._announced = view
        self._line, self._edited_line, self._wordless_move, self._ended = "", "", None, False
        self._watching_runs = False
        self.toasts.clear()
        self._tasks.start(self._count_tokens())

    def _arrive(self, view: PlayerView, from_the_top: bool) -> None:
        self._move_to(view)
        self.travelled.emit()
        self.reader.show_read(view.beats, from_the_top=from_the_top)

    async def _count_tokens(self) -> None:
        if self.view and is_open(self._game, self.view.story):
            self.meter.spending = await self._game.spending()
            self.rearrange()
            self.meter.update()

    def _interrupt(self) -> bool:
        """Stop Skip and fold the menu. Returns whether there was anything to stop."""
        busy = self.pacer.skipping or self.menu["more"].isChecked()
        self.pacer.set_skipping(False)
        self.menu["more"].setChecked(False)
        return busy

    def _advance(self) -> None:
        if self._interrupt() or self.drafts.editing:
            return
        if self.reader.unread:
            self.reader.advance()
        elif self.in_the_past:
            self.travel.step(1)
        elif self.view and self.view.ending and not self.turns.running:
            self._ended = True
            self._sync()
        else:
            self._listen_on()

    def _listen_on(self) -> None:
        if self._listens_on:
            self._play(self._game.wait)

    def _notice_typing(self) -> None:
        if self.view and self.view.watching:
            self._sync()

    def _toggle_auto(self) -> None:
        self._watching_runs = True
        self.pacer.set_auto(not self.pacer.auto)

    async def _stop_watching(self) -> None:
        self.pause_watching()
        await self.turns.stopped()
        if self.view and self.view.watching:
            self._play(self._game.stop_watching)

    def _step(self, steps: int) -> None:
        if not steps or self.turns.running or self.drafts.editing:
            return
        self._interrupt()
        if steps < 0:
            self.pacer.set_auto(False)
        if steps < 0 and self._ended:
            self._ended = False
            self._sync()
        elif (
            steps > 0 and self.view and self.view.ending and not (self.reader.unread or self.travel.under_way)
        ):
            self._advance()
        else:
            self.travel.step(steps)

    def _visit(self, node: str) -> None:
        self._interrupt()
        if not self.turns.running and not self.drafts.editing:
            self._take_focus()
            self.travel.go_to(node)

    def _send(self) -> None:
        line = self.reply.text().strip()
        if self.drafts.editing:
            if line and not self.travel.under_way:
                move = self.turns.saying(line, in_place_of_the_last=True)
                self.drafts.end_edit()
                self._play(move, line)
                self._edited_line = line
        elif self.turns.running or self.pacer.skipping or (self.view and self.view.ending) or not line:
            self._advance()
        elif self._has_an_answer:
            # The engine would give it unseen, ahead of this line. So the line waits in the box.
            self._play(self._game.wait)
        # Answering early passes over the unread beats, but nobody should act without seeing a warning.
        elif not self.travel.under_way and not self.reader.turn_to_warning():
            move = self.turns.saying(line)
            self.drafts.send(line)
            self._play(move, line)

    @property
    def _has_an_answer(self) -> bool:
        presence = self._presence
        return presence is not None and presence.owes_reply and not (is_quiet(presence) or self.in_the_past)

    def _send_or_wait(self) -> None:
        if self.drafts.editing or self.reply.text().strip():
            self._send()
        else:
            self._wait()

    def _go_on(self) -> None:
        if self.in_the_past:
            self._advance()
        else:
            self._wait()

    def _wait(self) -> None:
        if self.reader.unread or (self.view and self.view.ending):
            self._advance()
        else:
            self._play(self._game.wait)

    def _begin_edit(self, reworded: str = "") -> None:
        if self.view and self.view.line and not self.travel.under_way:
            self.drafts.begin_edit(self.view.line, reworded)
            self.reply.setFocus()
            self._sync()

    def _cancel_edit(self) -> None:
        self.drafts.end_edit()
        self.reply.setFocus()
        self._sync()

    def _escape(self) -> None:
        if self._interrupt():
            self._take_focus()
        elif self.turns.running:
            self.turns.stop()
        elif self.drafts.editing:
            self._cancel_edit()
        else:
            self._take_focus()

    def _play(self, move: Move, line: str = "") -> None:
        if not self.turns.running and not self.travel.under_way:
            self._interrupt()
            self._announce_news()
            self._line, self._edited_line, self._wordless_move = line, "", None if line else move
            self._face, self._watching_runs = None, True
            self.turns.start(move)
            self.turn_started.emit()
            self.reply.setFocus()
            self.reader.show_read(())

    def _show_face(self, stage: StageView) -> None:
        self._face = stage
        if self.view and _faces(stage) != _faces(self.view.stage) and not look.reduced_motion:
            self.reader.hold()
        self._sync()

    def _commit(self, view: PlayerView) -> None:
        self.view, self._edited_line = view, ""
        self.drafts.told(view.line)
        self._place.notice()
        self.travel.start_from(view)
        self._sync()
        self._tasks.start(self._count_tokens())

    def _withdraw(self, _error: GameError) -> None:
        self._line, self._watching_runs = "", False
        self.drafts.give_back()
        self.reader.show_read(self.view.beats if self.view else ())
        self._show_interface()
        if self._edited_line:
            self._begin_edit(self._edited_line)
        self._tasks.start(self._count_tokens())

    def _hide_interface(self) -> None:
        self._interrupt()
        self.setFocus()
        self.overlay.hide()
        self._sync()

    def _show_interface(self) -> None:
        if self.overlay.isHidden():
            self.overlay.show()
            self._sync()
            self._take_focus()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() not in MODIFIER_KEYS:
            pressed = event.type() == QEvent.Type.KeyPress
            if self.overlay.isHidden() and QKeySequence(event.keyCombination()) not in _FOR_THE_BARE_PICTURE:
                if pressed and not event.isAutoRepeat():
                    self._show_interface()
                    # Someone who starts to type means the letter too.
                    plain = not event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier
                    if plain and event.text().isprintable() and self.reply.hasFocus():
                        self.reply.insertPlainText(event.text().strip())
                # Accepting the override keeps the key from every shortcut in the window.
                event.accept()
                return True
            if pressed:
                self.pacer.set_skipping(False)
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.overlay.isHidden():
            self._show_interface()
        elif event.button() == Qt.MouseButton.LeftButton:
            self._take_focus()
            self._advance()
        elif (
            event.button() in (Qt.MouseButton.RightButton, Qt.MouseButton.MiddleButton)
            and not self._interrupt()
        ):
            self._hide_interface()

    def wheelEvent(self, event: QWheelEvent) -> None:
        steps = self._wheel.steps(event)
        if not self.overlay.isHidden():
            self._step(steps)
        elif steps:
            self._show_interface()
