"""Everything that is said aloud, one line at a time, by the engine that the settings name."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from app.voice.speaking import INTERFACE, EngineName, Speaker
from app.window.preferences import Preferences
from engine.view.play import PlayerView
from engine.view.stage import BeatView
from engine.view.voice import SpokenView, VoiceView


@dataclass(frozen=True)
class Utterance:
    line: SpokenView
    lang: str
    owner: object
    """Whoever may cut it off without cutting off the others."""
    voice: str | None = None
    """For a preview."""
    is_for_the_system: bool = False
    """The server has failed at it."""


class Speech(QObject):
    """`changed` follows any change of what is being said, and `failed` gives a reason of `advice_on_silence`.

    The interface is always read by the system's engine, so that nothing typed into a form reaches a server.
    """

    changed = Signal()
    failed = Signal(str)

    def __init__(
        self, parent: QObject, preferences: Preferences, story: Callable[[], PlayerView | None]
    ) -> None:
        super().__init__(parent)
        self._preferences, self._story = preferences, story
        self._chosen, self._system = Speaker(self), Speaker(self)
        self._queue: list[Utterance] = []
        """The first is being said."""
        self._is_overtaken = self._is_muted = False
        self._in_use: object = None
        self._company: Collection[str] = ()
        self.unprompted: Sequence[BeatView] = ()
        """What she last said of her own accord."""
        for speaker in (self._chosen, self._system):
            speaker.finished.connect(self._go_on)
            speaker.failed.connect(partial(self._fail, speaker))
        preferences.changed.connect(self._apply)
        self._apply()

    @property
    def engine(self) -> EngineName | None:
        """What the story's lines are said by."""
        settings = self._preferences.settings
        if settings.speech == "server" and self._preferences.speech_server:
            return "server"
        return "built_in" if settings.speech == "built_in" or settings.self_voicing else None

    @property
    def story_lang(self) -> str:
        story = self._story()
        return story.lang if story else "en" if self._preferences.language == "en" else "zh-CN"

    @property
    def speaker(self) -> Speaker:
        return self._chosen if self.engine == "server" else self._system

    @property
    def current(self) -> Utterance | None:
        return self._queue[0] if self._queue else None

    @property
    def loudness(self) -> float:
        return self._speaker_of(self._queue[0]).loudness if self._queue else 0

    def is_busy_for(self, owner: object) -> bool:
        return any(each.owner is owner for each in self._queue)

    def introduce(self, cast: Sequence[VoiceView], company: Collection[str] | None = None) -> None:
        """With no `company`, it is as it was."""
        self._company = self._company if company is None else company
        for speaker in (self._chosen, self._system):
            speaker.introduce(cast, self._company)

    def overtake(self) -> None:
        """The player has acted, so whatever comes of it does not wait for what is being said."""
        self._is_overtaken = True

    def say(self, fresh: Sequence[Utterance], *, is_patient: bool = False) -> None:
        """After what is being said, unless that is overtaken. What `is_patient` cuts off only its owner's."""
        if not fresh or self._is_muted:
            return
        if self._preferences.speech_server_lacks_key and any(map(_is_of_the_story, fresh)):
            self.failed.emit("key_not_kept")
        if self.engine:
            spared = [each for each in self._queue if is_patient and each.owner is not fresh[0].owner]
            kept, self._is_overtaken = spared if self._is_overtaken else self._queue, False
            self._keep([*kept, *fresh])

    def stop(self, owner: object = None) -> None:
        """With no owner, everything."""
        self._keep([each for each in self._queue if owner is not None and each.owner is not owner])

    def mute(self, is_muted: bool) -> None:
        """While the microphone is open, or it would take down her words as the player's."""
        self._is_muted = is_muted
        if is_muted:
            self.stop()

    def forget(self) -> None:
        self.stop()
        self.unprompted = ()
        for speaker in (self._chosen, self._system):
            speaker.forget()

    def close(self) -> None:
        self._preferences.changed.disconnect(self._apply)
        self.mute(True)
        for speaker in (self._chosen, self._system):
            speaker.close()

    def _apply(self) -> None:
        settings = self._preferences.settings
        server = self._preferences.speech_server if self.engine == "server" else None
        needs_system = self.engine == "built_in" or settings.self_voicing
        if (server, needs_system) != self._in_use:
            self._in_use = server, needs_system
            self.stop()
            self._chosen.use(server or "off")
            self._system.use("built_in" if needs_system else "off")
        for speaker in (self._chosen, self._system):
            speaker.choose(settings.voices)
        self._chosen.set_volume(settings.voice_volume)
        # Someone who cannot see the slider could not find their way back from silence.
        self._system.set_volume(max(settings.voice_volume, 20 * settings.self_voicing))

    def _speaker_of(self, utterance: Utterance) -> Speaker:
        return self.speaker if _is_of_the_story(utterance) else self._system

    def _keep(self, queue: list[Utterance]) -> None:
        former, self._queue = self.current, queue
        if self.current is not former:
            for speaker in (self._chosen, self._system):
                speaker.stop()
            if now := self.current:
                self._speaker_of(now).say(now.line, now.lang, now.voice)
        self.changed.emit()

    def _go_on(self) -> None:
        self._keep(self._queue[1:])

    def _fail(self, speaker: Speaker, reason: str) -> None:
        now = self.current
        if now and now.voice is None and speaker is self._chosen and self._preferences.settings.self_voicing:
            self._queue.insert(1, replace(now, is_for_the_system=True))
        self.failed.emit(reason)


def _is_of_the_story(utterance: Utterance) -> bool:
    return utterance.line.voice.key != INTERFACE and not utterance.is_for_the_system
