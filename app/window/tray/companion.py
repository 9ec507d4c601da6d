"""Companion mode: the open story in a small window. Its turns are the play screen's, which follows unseen."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QCoreApplication, QEvent, QRectF, Signal
from PySide6.QtGui import QCloseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QLineEdit
from shiboken6 import isValid

from app.translations import phrase, tr
from app.window.advice import advice_for
from app.window.kit.canvas import bounds, place, unit
from app.window.kit.fields import Field, dress_editor, style_sheet
from app.window.kit.lettering import BODY
from app.window.kit.palette import ACCENT, GROUND, MUTED, faded
from app.window.play.pacing import Pacer
from app.window.play.reader import Reader
from app.window.play.screen import PlayScreen
from app.window.shell import Shell
from app.window.stage.stage import Stage
from app.window.tray.bubble import Bubble
from app.window.tray.cards import CardStack
from app.window.tray.floating import Floating
from app.window.tray.icon import has_tray
from app.window.tray.reminders import Reminders
from app.window.tray.round_button import RoundButton
from app.window.tray.whereabouts import Whereabouts
from app.window.words import is_quiet
from engine.errors import GameError
from engine.limits import MAX_LINE_LENGTH
from engine.view.play import PlayerView
from engine.view.stage import BeatView

_MARGIN, _ROW, _BUTTON = 28, 92, 76


class _Line(Field):
    def resizeEvent(self, event: QResizeEvent) -> None:
        QLineEdit.resizeEvent(self, event)
        dress_editor(self)
        self.setFont(replace(BODY, size=max(1, round(33 * unit(self)))).font())


class Companion(Floating):
    """`dismissed` is the window manager's close."""

    dismissed = Signal()

    def __init__(self, shell: Shell, play: PlayScreen, reminders: Reminders, view: PlayerView) -> None:
        super().__init__(shell.data_dir)
        self._shell, self._play, self.view = shell, play, view
        self._beats_told = 0
        self._sent = self._trouble = ""
        self.reader = Reader(self)
        self.pacer = Pacer(self, self.reader)
        self.pacer.auto = True
        self.stage = Stage(self, shell.tasks)
        self.whereabouts = Whereabouts(self)
        self.bubble = Bubble(self, self.reader)
        self.line = _Line(self)
        self.line.setMaxLength(MAX_LINE_LENGTH)
        self.send_button = RoundButton(self, phrase("Send"), "send", primary=True)
        self.cards = CardStack(self, reminders, 1, zoom=1.42, lines=3)
        self.tray_button = RoundButton(self, phrase("To the tray"), "minus")
        self.window_button = RoundButton(self, phrase("Full window"), "expand")
        self.tray_button.setVisible(has_tray())
        for layer in (self.stage, self.whereabouts):
            layer.setGeometry(self.rect())
        self.rim.raise_()

        self.line.returnPressed.connect(self._send)
        self.send_button.clicked.connect(self._send_or_stop)
        self.reader.moved.connect(self._sync)
        play.turns.beat.connect(self._add)
        play.turns.withdrawn.connect(self._withdraw)
        play.turns.committed.connect(self._commit)
        play.turns.failed.connect(self._fail)
        reminders.changed.connect(self.refresh)
        shell.preferences.changed.connect(self._apply_preferences)
        self._apply_preferences()
        self.line.setFocus()

    @property
    def is_at_rest(self) -> bool:
        return not (self.reader.unread or self._play.turns.running)

    @property
    def unsent(self) -> str:
        return self.line.text().strip()

    def retire(self) -> None:
        if self._sent:  # Should its turn now fail, the full window gets the line back.
            typed = self._play.reply.text()
            self._play.drafts.send(self._sent)
            self._play.reply.put_text(typed)
        self.hide()
        self.deleteLater()

    def present(self, view: PlayerView, *, read: bool, beat: BeatView | None = None) -> None:
        """With a `beat` of the view's, reading goes on from there."""
        self.view, self._trouble = view, ""
        if beat and beat in view.beats:
            self.reader.show_from(view.beats, beat.id)
            return
        self.reader.show_read(view.beats if read else ())
        for each in () if read else view.beats:
            self.reader.add(each)

    def arrange(self, area: QRectF) -> None:
        self.setWindowTitle(self.view.lead)
        width, top = area.width() - 2 * _MARGIN, area.bottom() - _MARGIN - _ROW
        right = area.right() - _MARGIN - _BUTTON
        self.window_button.put(right, _MARGIN, _BUTTON, _BUTTON)
        self.tray_button.put(right - _BUTTON - 10, _MARGIN, _BUTTON, _BUTTON)
        place(self.line, _MARGIN, top, width - _ROW - 10, _ROW)
        self.send_button.put(area.right() - _MARGIN - _ROW - 2, top - 2, _ROW + 4, _ROW + 4)
        self.line.setAccessibleName(tr("Your line"))
        self.line.setPlaceholderText(
            tr("Go on in the full window.") if self.view.ending else tr("Say something…")
        )
        self.bubble.fit(width)
        self.bubble.setVisible(bool(self.bubble.text))
        if self.bubble.text:
            top -= self.bubble.natural_height() + 16
            place(self.bubble, _MARGIN, top, width, self.bubble.natural_height())
            self.bubble.refresh()
        self.cards.put(_MARGIN, top - 4 - 12 * (not self.bubble.text), width, 1, upward=True)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        painter.fillRect(area, GROUND)

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous():
            event.ignore()
            self.dismissed.emit()

    def _apply_preferences(self) -> None:
        settings = self._shell.preferences.settings
        self.reader.speed, self.pacer.pause = settings.text_speed, settings.auto_pause
        ground, edge = GROUND.name(), faded(MUTED, 0.6).name(GROUND.NameFormat.HexArgb)
        self.setStyleSheet(
            f"{style_sheet()} QLineEdit {{ background: {ground}; border-color: {edge}; border-radius: 19px;"
            f" padding: 0 12px; }} QLineEdit:focus {{ border-color: {ACCENT.name()}; }}"
        )
        QCoreApplication.sendEvent(self, QEvent(QEvent.Type.LanguageChange))

    def _sync(self) -> None:
        view, page, running = self.view, self.reader.page, self._play.turns.running
        self.pacer.follow(watched=not self._trouble, more_coming=running)
        self.stage.present(
            page.beat.stage if page and not self.is_at_rest else view.stage,
            self._shell.game.media,
            daily=view.presence is not None,
        )
        speaker = page.beat.character if page and page.beat.kind == "dialogue" else None
        self.stage.set_speaker(speaker, talking=self.reader.typing)
        self.whereabouts.present(view.lead, view.presence, is_speaking=bool(speaker) and not self.is_at_rest)
        thinking = tr("{name} is thinking…", name=view.lead) if running and page is None else ""
        self.bubble.lead, self.bubble.is_trouble = view.lead, bool(self._trouble)
        self.bubble.aside = self._trouble or thinking
        self.send_button.relabel(*((phrase("Stop"), "stop") if running else (phrase("Send"), "send")))
        self.line.setReadOnly(view.ending is not None)
        self.arrange(bounds(self))

    def _send_or_stop(self) -> None:
        if self._play.turns.running:
            self._play.turns.stop()
        else:
            self._send()

    def _send(self) -> None:
        line, play, self._trouble = self.line.text().strip(), self._play, ""
        if not line or play.turns.running or self.view.ending:
            self.reader.advance()
            self._sync()
        elif not self.reader.turn_to_warning():
            self._sent = line
            self.line.clear()
            play.reader.show_read(())
            play.turns.start(partial(self._say, line))
            play.turn_started.emit()
            self._withdraw()

    async def _say(
        self, line: str, on_beat: Callable[[BeatView], None], on_withdraw: Callable[[], None]
    ) -> PlayerView:
        game, presence = self._shell.game, self.view.presence
        if presence and presence.owes_reply and not is_quiet((await game.today()).presence):
            # The engine would give her answer unseen, ahead of this line. So the line waits in the box.
            if isValid(self):
                self._give_back()
            return await game.wait(on_beat, on_withdraw)
        return await game.say(line, on_beat, on_withdraw)

    def _give_back(self) -> None:
        self.line.setText(" ".join(filter(None, (self._sent, self.line.text()))))
        self._sent = ""

    def _add(self, beat: BeatView) -> None:
        self._beats_told += 1
        self.reader.add(beat)

    def _withdraw(self) -> None:
        self._beats_told = 0
        self.reader.show_read(())

    def _commit(self, view: PlayerView) -> None:
        told, self._beats_told, self._sent = self._beats_told, 0, ""
        if told == len(view.beats):
            self.view = view
            self._sync()
        else:  # The turn began before this window was opened.
            self.present(view, read=False)

    def _fail(self, error: GameError) -> None:
        self._give_back()
        self._beats_told = 0
        self.present(self.view, read=True)
        if error.code != "cancelled":
            self._trouble = tr(
                "{trouble}. The full window says more.", trouble=tr(advice_for(error).happened)
            )
            self._sync()
