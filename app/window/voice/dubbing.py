"""Says a reader's pages as they come up, and has Auto and the speaker's mouth follow."""

from itertools import islice

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from app.translations import tr
from app.voice.speaking import INTERFACE, NARRATOR, plain
from app.window.play.pacing import Pacer
from app.window.play.pages import Page
from app.window.play.reader import Reader
from app.window.preferences import Preferences
from app.window.stage.stage import Stage
from app.window.voice.page_words import spoken_on
from app.window.voice.speech import Speech, Utterance
from engine.view.voice import SpokenView

_PREPARED_LINES, _OPEN_FROM = 3, 0.25
_COMING_AND_GOING = (QEvent.Type.Show, QEvent.Type.Hide, QEvent.Type.WindowDeactivate)


class Dubbing(QObject):
    """Only a page that is yet to be read speaks by itself, unless self-voicing reads them all."""

    _fell_behind = Signal()

    def __init__(
        self,
        screen: QWidget,
        reader: Reader,
        pacer: Pacer,
        stage: Stage,
        speech: Speech,
        preferences: Preferences,
    ) -> None:
        super().__init__(screen)
        self._screen, self._reader, self._pacer, self._stage = screen, reader, pacer, stage
        self._speech, self._preferences = speech, preferences
        self._due: list[Page] = []
        self._page: Page | None = None
        self._is_voiced = False
        """The page has a voice, so the mouth stays shut before and after it."""
        # Pages turn several times on the way to another node, and the screen may come up after them.
        # Unlike a timer, a queued call comes ahead of the repaint.
        self._is_behind = False
        self._fell_behind.connect(self._catch_up, Qt.ConnectionType.QueuedConnection)
        self._reader.turned.connect(self._turn)
        self._reader.grew.connect(self._catch_up_soon)
        self._pacer.changed.connect(self._catch_up_soon)
        speech.changed.connect(self._follow)
        speech.failed.connect(self._fall_silent)
        screen.installEventFilter(self)

    def repeat(self) -> None:
        """Narration too, since the player has asked."""
        if page := self._reader.page:
            self._speech.stop(self)
            self._say([page], is_asked=True)

    def stop(self) -> None:
        self._due, self._is_voiced = [], False
        self._speech.stop(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide:
            self._is_voiced = False
            self._speech.stop(self)
        if event.type() in _COMING_AND_GOING:
            self._catch_up_soon()
        return False

    def _turn(self, is_fresh: bool) -> None:
        page, former = self._reader.page, self._page
        self._page, self._is_voiced = page, False
        # A short action gives way to its speech at once, and must not be cut off by it.
        is_led_in = page and former and page.lead_in and page.place == (former.place[0] + 1, 0)
        if not is_led_in:
            self.stop()
        if page and (is_fresh or self._preferences.settings.self_voicing):
            self._due.append(page)
        self._catch_up_soon()

    @property
    def _may_sound(self) -> bool:
        window, page = self._screen.window(), self._reader.page
        if page and page.beat in self._speech.unprompted and not window.isActiveWindow():
            return False
        return window.isVisible() and not window.isMinimized() and not self._pacer.skipping

    def _catch_up_soon(self) -> None:
        if not self._is_behind:
            self._is_behind = True
            self._fell_behind.emit()

    def _catch_up(self) -> None:
        self._is_behind = False
        if not self._may_sound:
            self.stop()
        elif self._screen.isVisible():  # A page that has come up under a sheet waits for it to close.
            due, self._due = self._due, []
            self._say(due)
            self._prepare()

    def _say(self, pages: list[Page], *, is_asked: bool = False) -> None:
        lang, utterances = self._speech.story_lang, []
        for page in pages:
            if self._preferences.settings.self_voicing and (heading := self._heading(page, pages)):
                utterances.append(Utterance(plain(heading, INTERFACE), lang, self))
            if line := self._line(page, is_asked=is_asked):
                utterances.append(Utterance(line, lang, self))
        if utterances:
            self._is_voiced = self._speech.engine is not None
            self._speech.say(utterances)

    def _heading(self, page: Page, among: list[Page]) -> str:
        """What the plate says, after an action that is in view and has not just been read."""
        is_heard = page is not among[0] or self._speech.is_busy_for(self)
        name = tr("Warning") if page.beat.kind == "warning" else page.beat.speaker
        return " ".join(filter(None, ("" if is_heard else page.lead_in, name)))

    def _line(self, page: Page, *, is_asked: bool = False) -> SpokenView | None:
        settings = self._preferences.settings
        if page.beat.kind == "dialogue":
            return spoken_on(page)
        return plain(page.text) if is_asked or settings.speak_narration or settings.self_voicing else None

    def _prepare(self) -> None:
        if self._speech.engine:
            # A line of this page that waits its turn must not lose its place.
            waiting = [self._page] if self._page and self._speech.is_busy_for(self) else []
            lines = filter(None, map(self._line, (*waiting, *self._reader.ahead)))
            self._speech.speaker.prepare(list(islice(lines, _PREPARED_LINES)), self._speech.story_lang)

    def _fall_silent(self) -> None:
        if (now := self._speech.current) and now.owner is self:
            self._is_voiced = False

    def _follow(self) -> None:
        self._pacer.wait_for_voice(self._speech.is_busy_for(self))
        has_voice = self._is_voiced and (self._speech.is_busy_for(self) or self._reader.typing)
        self._stage.follow_voice(self._is_loud if has_voice else None)

    def _is_loud(self) -> bool:
        now = self._speech.current
        is_hers = now is not None and now.owner is self and now.line.voice.key not in (NARRATOR, INTERFACE)
        return is_hers and self._speech.loudness >= _OPEN_FROM
