"""What the play screen shows at each moment of a turn."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window.kit.announcing import announce
from app.window.play.controls import PlayControls
from app.window.play.drafts import Drafts
from app.window.play.heartbeat import height_for
from app.window.play.news import news_between
from app.window.play.pacing import Pacer
from app.window.play.pages import Place
from app.window.play.travel import Travel
from app.window.play.turns import Turns
from app.window.play.wall_clock import WallClock
from app.window.stage.stage import Stage
from app.window.tasks import Tasks
from app.window.words import is_quiet, who_is_thinking
from engine.game import Game
from engine.view.daily import Today
from engine.view.play import PlayerView, PresenceView
from engine.view.stage import BeatView, StageView


def _in_words(suggestions: Sequence[str]) -> str:
    return "\n".join(
        tr("Suggestion {number}: {text}", number=n, text=text) for n, text in enumerate(suggestions, 1)
    )


class PlayPresenter(PlayControls):
    staged = Signal(object)

    def __init__(self, parent: QWidget, stage: Stage, game: Game, tasks: Tasks) -> None:
        super().__init__(parent, stage)
        self._stage, self._game, self._tasks = stage, game, tasks
        self.view: PlayerView | None = None
        self.turns = Turns(self, game, tasks)
        self.pacer = Pacer(self, self.reader)
        self.travel = Travel(self, game, tasks, self.reader)
        self.drafts = Drafts(self, game, tasks, self.reply)
        self.wall_clock = WallClock(self, game, tasks)
        self._announced: PlayerView | None = None
        """The last view whose beats were all read. Its news has been shown."""
        self._spoken: tuple[BeatView, Place] | None = None
        self._offered: list[str] = []
        """The suggestions that were last announced."""
        self._line = ""
        self._is_up = False
        """Unlike `isVisible`, it is false in a window that is minimized."""
        self._face: StageView | None = None
        """The stage as the last line left it, before any words."""
        self._ended, self._shows_marks = False, True
        self._watching_runs = False
        """Whether Auto may play the next turn of a talk. A failure, a rewind or reopening ends that."""
        for signal in (self.reader.moved, self.pacer.changed, self.travel.charted, self.wall_clock.moved):
            signal.connect(self._sync)

    @property
    def in_the_past(self) -> bool:
        return bool(self.travel.ahead) and not self.turns.running

    @property
    def _listens_on(self) -> bool:
        """Whether the company's talk follows the last page. Anything in the box holds it up."""
        busy = self.turns.running or self.in_the_past or self.travel.under_way or self.drafts.editing
        typing = self.reply.text().strip() or self.reply.composing
        return bool(self.view and self.view.watching and not (busy or typing))

    @property
    def _today(self) -> Today | None:
        """An earlier moment keeps its own time."""
        return self.wall_clock.today(self.view) if self.view and not self.in_the_past else None

    @property
    def _presence(self) -> PresenceView | None:
        return today.presence if (today := self._today) else self.view.presence if self.view else None

    def arrange(self, area: QRectF) -> None:
        self.presence.present(self._presence, self.view.lead if self.view else "")
        super().arrange(area)
        self.reply.hint(self._hint())

    def _hint(self) -> str:
        if self.drafts.editing:
            return tr("Say it another way…")
        if self.reader.unread or (self.view and self.view.ending):
            return tr("Click, or press Space, to read on…")
        if self.view and (presence := self._presence) and not self.in_the_past:
            if is_quiet(presence):
                return tr("Leave {name} a note…", name=self.view.lead)
            if presence.owes_reply and not self.turns.running:
                return tr("Press Continue for {name}'s answer…", name=self.view.lead)
        if self.view and self.turns.running:
            return who_is_thinking(self.view)
        if self._listens_on:
            return tr("Press Space to listen on, or type to cut in…")
        return tr("Try something else…") if self.in_the_past else tr("Say something, or do something…")

    def _announce_news(self) -> None:
        if self.view and self._announced and self.view is not self._announced:
            self.toasts.announce(news_between(self._announced, self.view))
        self._announced = self.view

    def _speak_page(self) -> None:
        page, former = self.reader.page, self._spoken
        if page is None:
            self._spoken = None
        elif self.isVisible() and not self.pacer.skipping and former != (page.beat, self.reader.place):
            self._spoken, plate = (page.beat, self.reader.place), self.panel.plate
            lead_in = "" if former and former[0].text.strip() == page.lead_in else page.lead_in
            who = f"{plate.name}:" if plate else ""
            announce(self.panel, " ".join(filter(None, (lead_in, who, page.text))))

    def _sync(self) -> None:
        view = self.view
        if view is None:
            return
        running, unread, page = self.turns.running, self.reader.unread, self.reader.page
        settled = not running and not unread
        watched = self.overlay.isVisible() and not self.window().isMinimized()
        self.pacer.follow(
            watched=watched, more_coming=running, goes_on=self._watching_runs and self._listens_on
        )
        self.wall_clock.follow(view if self._is_up and not self.in_the_past else None)
        self._speak_page()
        if settled:
            self._announce_news()

        scene = self._scene(view, settled)
        if today := self._today:
            scene = scene.model_copy(update={"time": today.time})
        self.clock.present(scene)
        self.goal.present(scene.goal)
        self.on_stage = len(scene.sprites)
        if self.isVisibleTo(self.window()):
            self._stage.present(scene, self._game.media, daily=view.presence is not None)
            self.staged.emit(scene)
        speaker = page.beat.character if page and page.beat.kind == "dialogue" else None
        self._stage.set_speaker(speaker, talking=self.reader.typing and not self.reader.held)
        more = unread or (settled and bool(view.ending or view.watching)) or self.in_the_past
        self.panel.company = view.company
        marks = {sprite.character: sprite.mark for sprite in scene.sprites if self._shows_marks}
        self.panel.present(line=self._line, player=view.player, more=more, past=self.in_the_past, marks=marks)
        warning = page is not None and page.beat.kind == "warning"
        # Her feelings show once the words that moved them have been read.
        known = self._announced or view
        closeness = height_for(
            next((each for each in known.company if each.id == speaker), known).relationship
        )
        self.panel.heartbeat.present(closeness, thinking=running, warning=warning)

        focused = self.window().focusWidget()
        self._offer(view, settled)
        self.rearrange()
        if self.isVisible() and not (focused and focused.isVisible() and focused.isEnabled()):
            self._take_focus()

    def _offer(self, view: PlayerView, settled: bool) -> None:
        running, editing, past = self.turns.running, self.drafts.editing, self.in_the_past
        free = settled and not editing and not self._ended
        answerable = free and not view.ending
        suggestions = view.suggestions[: len(self.tickets)] if answerable and not view.watching else ()
        for index, ticket in enumerate(self.tickets):
            ticket.offer(suggestions[index] if index < len(suggestions) else "")
        offered = [ticket.suggestion for ticket in self.tickets if ticket.suggestion]
        if self.isVisible() and offered != self._offered:
            self._offered = offered
            announce(self, _in_words(offered))
        for widget in (self.panel, self.reply, self.wait_button, self.goal):
            widget.setVisible(not self._ended)
        self.reply.mark(editing=editing, han=view.lang != "en")
        self.send_button.setVisible(not self._ended and not running)
        self.send_button.setEnabled(editing or not view.ending)
        self.stop_button.setVisible(running)
        self.wait_button.setEnabled(not editing and (self.reader.unread or not running))
        self.wait_button.relabel(*((phrase("Forward"), "right") if past else (phrase("Continue"), "onward")))
        self.again_button.setVisible(free and view.can_regenerate)
        self.edit_button.setVisible(free and bool(view.line and view.parent))
        self.push_button.setVisible(answerable and view.can_push)
        watching = None if running and self._line else view.watching
        self.ribbon.present(
            "editing" if editing else "past" if past else "watching" if watching else None,
            can_wait=answerable,
            watched=watching.title if watching else "",
        )
        self.is_daily = view.presence is not None
        self.menu["go_on"].setEnabled(view.can_go_on and not view.ending)
        self.ending.present(view)
        self.ending.setVisible(self._ended)
        self.strip.present(self.travel.trail)
        self.menu["auto"].setChecked(self.pacer.auto)
        self.menu["skip"].setChecked(self.pacer.skipping)

    def _scene(self, view: PlayerView, settled: bool) -> StageView:
        # An ending whose picture is the scene itself keeps its cast and its clock hands.
        if self._ended and view.ending and view.ending.picture not in (None, view.stage.background):
            picture_alone = {"background": view.ending.picture, "dial": (), "sprites": (), "weather": "none"}
            return view.stage.model_copy(update=picture_alone)
        page = self.reader.page
        if self._face and (self.reader.held if page else self.turns.running):
            return self._face
        return page.beat.stage if page and not settled else view.stage

    def _take_focus(self) -> None:
        # At an ending it rests on the card, where one Space too many presses nothing.
        (self if self.overlay.isHidden() else self.ending if self._ended else self.reply).setFocus()

    async def _warm_up(self) -> None:
        """It would slow the reading of the pictures, so they go first."""
        await self._stage.caught_up()
        self._game.warm_up()

    def showEvent(self, event: QShowEvent) -> None:
        self._is_up = True
        if not event.spontaneous():
            self.overlay.show()
            if self.view:
                self._tasks.start(self._warm_up())
            self.travel.rechart()  # A sheet may have named the branch or moved a bookmark.
        self._sync()
        self._take_focus()

    def hideEvent(self, event: QHideEvent) -> None:
        self.menu["more"].setChecked(False)
        self._is_up = False
        self.wall_clock.follow(None)
        self.pacer.follow(watched=False, more_coming=self.turns.running)
