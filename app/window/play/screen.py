"""Playing a story: what clicks and keys do, and what is shown at each moment of a turn."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from app.settings import Settings
from app.window.kit.canvas import bounds
from app.window.play.controls import PlayControls
from app.window.play.news import news_between
from app.window.play.turns import Move, Turns
from app.window.stage.stage import Stage
from app.window.tasks import Tasks
from engine.errors import GameError
from engine.game import Game
from engine.view.types import PlayerView, StageView


class PlayScreen(PlayControls):
    turn_started = Signal()
    staged = Signal(object)

    def __init__(self, parent: QWidget, stage: Stage, game: Game, tasks: Tasks) -> None:
        super().__init__(parent, stage)
        self._stage, self._game, self._tasks = stage, game, tasks
        self.view: PlayerView | None = None
        self._announced: PlayerView | None = None
        """The last view whose beats were all read. Its news has been shown."""
        self._line = ""
        self._ended = False
        self._wordless_move: Move | None = None
        """The last move, unless it was a line."""

        self.turns = Turns(self, game, tasks)
        self.turns.beat.connect(self.reader.add)
        self.turns.withdrawn.connect(lambda: self.reader.show_read(()))
        self.turns.committed.connect(self._commit)
        self.turns.failed.connect(self._withdraw)
        self.reader.moved.connect(self._sync)
        self.reply.submitted.connect(self._send)
        self.reply.advanced.connect(self._advance)
        self.send_button.clicked.connect(self._send)
        self.stop_button.clicked.connect(self.turns.stop)
        self.wait_button.clicked.connect(self._wait)
        self.again_button.clicked.connect(lambda: self._play(game.regenerate))
        self.push_button.clicked.connect(lambda: self._play(game.push))
        for ticket in self.tickets:
            ticket.clicked.connect(lambda _checked=False, ticket=ticket: self.reply.fill(ticket.suggestion))

    def begin(self, view: PlayerView, *, read: bool) -> None:
        """Show a node that was not reached by a turn. When it has been `read`, show its last page."""
        if self.view and self.view.story != view.story:
            self.reply.clear()
        self.view = self._announced = view
        self._line, self._ended = "", read and view.ending is not None
        self.toasts.clear()
        self.reader.show_read(view.beats if read else ())
        for beat in () if read else view.beats:
            self.reader.add(beat)
        self._tasks.start(self._count_tokens())

    def apply(self, settings: Settings) -> None:
        """Runs after any setting has changed, and the look with it."""
        self.reader.speed = settings.text_speed

    async def leave(self) -> None:
        """Before another story, node or the title is shown, and before the game closes."""
        await self.turns.stopped()

    def retry(self) -> None:
        """Make the last move again. A line is taken as it now stands in the box."""
        self.reply.setFocus()
        if self._wordless_move:
            self._play(self._wordless_move)
        else:
            self._send()

    async def _count_tokens(self) -> None:
        self.meter.spending = await self._game.spending()
        self.refresh()

    def _advance(self) -> None:
        if self.reader.unread:
            self.reader.advance()
        elif self.view and self.view.ending and not self.turns.running:
            self._ended = True
            self._sync()

    def _send(self) -> None:
        line = self.reply.text().strip()
        if self.turns.running or (self.view and self.view.ending) or not line:
            self._advance()
        # Answering early passes over the unread beats, but nobody should act without seeing a warning.
        elif not self.reader.turn_to_warning():
            self.reply.clear()
            self._play(partial(self._game.say, line), line)

    def _wait(self) -> None:
        if self.reader.unread or (self.view and self.view.ending):
            self._advance()
        else:
            self._play(self._game.wait)

    def _play(self, move: Move, line: str = "") -> None:
        if not self.turns.running:
            self._announce()
            self._line, self._wordless_move = line, None if line else move
            self.turns.start(move)
            self.turn_started.emit()
            self.reply.setFocus()
            self.reader.show_read(())

    def _commit(self, view: PlayerView) -> None:
        self.view = view
        self._sync()
        self._tasks.start(self._count_tokens())

    def _withdraw(self, _error: GameError) -> None:
        line, self._line = self._line, ""
        self.reply.give_back(line)
        self.reader.show_read(self.view.beats if self.view else ())
        self._tasks.start(self._count_tokens())

    def _announce(self) -> None:
        if self.view and self._announced:
            self.toasts.announce(news_between(self._announced, self.view))
        self._announced = self.view

    def _sync(self) -> None:
        view = self.view
        if view is None:
            return
        running, unread, page = self.turns.running, self.reader.unread, self.reader.page
        settled = not running and not unread
        if settled:
            self._announce()

        scene = self._scene(view, settled)
        self.clock.present(scene)
        self.goal.present(scene.goal)
        if self.isVisibleTo(self.window()):
            self._stage.present(scene, self._game.media)
            self.staged.emit(scene)
        speaker = page.beat.character if page and page.beat.kind == "dialogue" else None
        self._stage.set_speaker(speaker, talking=self.reader.typing)
        self.panel.present(line=self._line, thinking=running, more=unread or (settled and bool(view.ending)))

        focused = self.window().focusWidget()
        answerable = settled and not view.ending
        for index, ticket in enumerate(self.tickets):
            ticket.offer(view.suggestions[index] if answerable and index < len(view.suggestions) else "")
        for widget in (self.panel, self.reply, self.wait_button, self.goal):
            widget.setVisible(not self._ended)
        self.send_button.setVisible(not self._ended and not running)
        self.send_button.setEnabled(not view.ending)
        self.stop_button.setVisible(running)
        self.wait_button.setEnabled(unread or not running)
        self.again_button.setVisible(settled and view.can_regenerate and not self._ended)
        self.push_button.setVisible(answerable and view.can_push)
        self.ending.present(view.ending.title if view.ending else "")
        self.ending.setVisible(self._ended)
        self.arrange(bounds(self))
        if self.isVisible() and not (focused and focused.isVisible() and focused.isEnabled()):
            self._take_focus()

    def _scene(self, view: PlayerView, settled: bool) -> StageView:
        # An ending whose picture is the scene itself keeps its cast and its clock hands.
        if self._ended and view.ending and view.ending.picture not in (None, view.stage.background):
            picture_alone = {"background": view.ending.picture, "dial": (), "sprites": (), "weather": "none"}
            return view.stage.model_copy(update=picture_alone)
        page = self.reader.page
        return page.beat.stage if page and not settled else view.stage

    def _take_focus(self) -> None:
        # At an ending it rests on the card, where one Space too many presses nothing.
        (self.ending if self._ended else self.reply).setFocus()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._take_focus()
            self._advance()

    def showEvent(self, event: QShowEvent) -> None:
        self._sync()
        self._take_focus()
