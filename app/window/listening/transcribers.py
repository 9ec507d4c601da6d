"""The transcriber that the settings name."""

from functools import partial

from app.voice.listening.faults import Unheard
from app.voice.listening.models import DEFAULT_MODEL
from app.voice.listening.recording import Heard, Recording
from app.voice.listening.whisper import Whisper
from app.window.listening.server import TRANSCRIPTION, saved_server
from app.window.preferences import Preferences
from engine.connecting import ModelEndpoint


class Transcribers:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._whisper = Whisper()

    async def prepare(self) -> None:
        """Runs while the player speaks. Raises what `hear` would, so that they need not finish in vain."""
        if self._preferences.settings.listening == "local":
            await self._whisper.load(self._model)
        else:
            await self._endpoint()

    async def hear(self, recording: Recording, lang: str) -> Heard:
        """Only after `load_listening`."""
        from app.voice.listening.hearing import Transcriber, ask_server, hear

        settings = self._preferences.settings
        transcriber: Transcriber
        if settings.listening == "local":
            transcriber = partial(self._whisper.transcribe, self._model)
        else:
            transcriber = partial(ask_server, await self._endpoint())
        return await hear(recording, lang, transcriber, with_tone=settings.hear_tone)

    def rest(self) -> None:
        """Give back the model's memory."""
        self._whisper.stop()

    @property
    def _model(self) -> str:
        return self._preferences.settings.listening_model or DEFAULT_MODEL

    async def _endpoint(self) -> ModelEndpoint:
        if (saved := saved_server(self._preferences.settings)) is None:
            raise Unheard("no_server")
        return await self._preferences.endpoint(TRANSCRIPTION, saved)
