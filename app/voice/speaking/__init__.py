"""Speech out. Importing this and making a `Speaker` are cheap: nothing heavy loads until it is asked for."""

import asyncio
import logging
from collections.abc import Collection, Mapping, Sequence
from typing import Literal

from PySide6.QtCore import QObject, Signal

from app.voice.speaking.casting import Casting
from app.voice.speaking.clip import Clip
from app.voice.speaking.engines import ServerEngine, SystemEngine
from app.voice.speaking.outlet import Outlet
from app.voice.speaking.studio import Studio
from app.voice.speaking.terms import (
    INTERFACE,
    NARRATOR,
    EngineName,
    Reason,
    Silenced,
    Voice,
    choice_key,
    plain,
)
from engine.connecting import ModelEndpoint
from engine.errors import GameError
from engine.view.voice import SpokenView, VoiceView

__all__ = [
    "INTERFACE",
    "NARRATOR",
    "EngineName",
    "Reason",
    "Silenced",
    "Speaker",
    "Voice",
    "choice_key",
    "plain",
]

log = logging.getLogger(__name__)


class Speaker(QObject):
    """Says one line at a time. Call it from the window's thread, with its asyncio loop set. No call blocks.

    `lang` is the story's or the interface's tag. Words in the other language get that language's voice.
    Several speakers may exist at once, and they share the system's engine.
    """

    started = Signal()
    """The line has begun to sound."""
    finished = Signal()
    """The line is over, had nothing to read, or failed. Not sent for one that is stopped or replaced."""
    failed = Signal(str)
    """A `Reason`, just before `finished`. It is sent for every line that fails, so tell the player once."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._casting, self._outlet = Casting(), Outlet()
        self._source: Literal["off", "built_in"] | ModelEndpoint = "off"
        self._studio: Studio | None = None
        self._saying: asyncio.Task[None] | None = None
        self._logged: set[Reason] = set()

    def use(self, engine: Literal["off", "built_in"] | ModelEndpoint) -> None:
        """A change stops the line. It is off at first, and an engine starts when it is first needed."""
        if engine == self._source:
            return
        self.forget()
        self._source, self._studio = engine, None
        if engine == "built_in":
            self._studio = Studio(SystemEngine(self._casting), self._outlet.check)
        elif engine != "off":
            self._studio = Studio(ServerEngine(engine, self._casting), self._outlet.check)

    def choose(self, voices: Mapping[str, str]) -> None:
        """`Settings.voices`: a `Voice.id` for each `choice_key`. A server takes any name as an id."""
        if voices != self._casting.choices:
            self._casting.choices = dict(voices)
            self._recast()

    def introduce(self, cast: Sequence[VoiceView], company: Collection[str] = ()) -> None:
        """Give it `Game.voices`, so that who gets which voice does not depend on who speaks first.

        `company` has the keys of those who must differ from each other before anyone else does.
        """
        self._casting.introduce(cast, company)
        self._recast()

    def set_volume(self, percent: int) -> None:
        """It applies to the line that is sounding too."""
        self._outlet.set_volume(percent)

    def say(self, line: SpokenView, lang: str, voice: str | None = None) -> None:
        """Cuts off the line before. For text, pass `plain(text)`. Does nothing while speech is off.

        For a preview, `voice` stands in for the player's choice, and "" for having made none.
        """
        self.stop()
        if studio := self._studio:
            if ready := studio.ready(line, lang) if voice is None else None:
                self._outlet.cue(ready)
            self._saying = asyncio.get_event_loop().create_task(self._say(studio, line, lang, voice, ready))

    def prepare(self, lines: Sequence[SpokenView], lang: str) -> None:
        """The next lines, soonest first. They replace those given before, and `say` goes ahead of them."""
        if self._studio:
            self._studio.prepare(lines, lang)

    def stop(self) -> None:
        """At once. What has been prepared is kept."""
        if self._saying:
            self._saying.cancel()
        self._saying = None
        self._outlet.stop()

    @property
    def is_speaking(self) -> bool:
        """From `say` until `finished` or `stop`, so also while the line is being made."""
        return self._saying is not None

    @property
    def loudness(self) -> float:
        """Of this instant, from 0 to 1, whatever the volume. Cheap enough for every frame."""
        return self._outlet.loudness

    async def voices(self, lang: str) -> list[Voice]:
        """Those of the engine in use, or none while speech is off. Raises `Silenced`."""
        return list((await self._studio.engine.repertoire(lang)).all) if self._studio else []

    async def trouble(self, lang: str) -> Reason | None:
        """Why a line would not be heard, as far as can be told without saying one or asking a server."""
        try:
            if studio := self._studio:
                await studio.engine.repertoire(lang)
                await self._outlet.check()
        except Silenced as silence:
            return self._noted(silence)
        return None

    def forget(self) -> None:
        """Stops, and drops every line that was made or asked for. For when a story is left or erased."""
        self.stop()
        if self._studio:
            self._studio.forget()

    def close(self) -> None:
        """It waits for nothing, not even an engine that has hung."""
        self.use("off")

    def _recast(self) -> None:
        if self._studio:
            self._studio.recast()

    def _noted(self, silence: Silenced) -> Reason:
        if silence.reason not in self._logged:
            self._logged.add(silence.reason)
            log.warning("Speech is silent: " + silence.reason)
        return silence.reason

    async def _say(
        self, studio: Studio, line: SpokenView, lang: str, voice: str | None, ready: Clip | None
    ) -> None:
        reason: Reason | None = None
        try:
            if clip := ready or await studio.clip(line, lang, voice):
                await self._outlet.play(clip, self.started.emit)
        except Silenced as silence:
            reason = self._noted(silence)
        except GameError as error:
            reason = error.code
        except Exception:
            reason = "internal"
            log.exception("Speech failed")
        self._saying = None
        if reason:
            self.failed.emit(reason)
        if not self._saying:
            self.finished.emit()
