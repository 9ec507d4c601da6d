"""The two ways from a line to recordings of it, each at its voice's own rate and pitch."""

import asyncio
from dataclasses import dataclass
from typing import Protocol

from app.voice.speaking.built_in import built_in
from app.voice.speaking.casting import Casting, Part, Repertoire
from app.voice.speaking.reading import Tongue, main_tongue, passages, tongue_of
from app.voice.speaking.terms import Silenced, Voice, choice_key
from engine.connecting import ModelEndpoint, synthesize
from engine.errors import GameError, NotAnApi
from engine.view.voice import VoiceView

_LANGS: dict[Tongue, str] = {"en": "en", "zh": "zh-CN"}
# The protocol cannot list voices. These are OpenAI's first six, which local servers tend to answer to.
_SERVER_VOICES = Repertoire(
    (
        Voice("alloy", "Alloy"),
        Voice("nova", "Nova", "female"),
        Voice("shimmer", "Shimmer", "female"),
        Voice("echo", "Echo", "male"),
        Voice("fable", "Fable", "male"),
        Voice("onyx", "Onyx", "male"),
    ),
    (Voice("ash", "Ash", "male"), Voice("coral", "Coral", "female"), Voice("sage", "Sage", "female")),
)
_NO_SUCH_VOICE = (400, 404, 422, 500)


@dataclass(frozen=True)
class Take:
    """One request to an engine."""

    text: str
    part: Part
    hoped_for: str = ""
    """A voice to try first, which the engine may lack."""


class Engine(Protocol):
    async def repertoire(self, lang: str) -> Repertoire: ...

    async def takes(self, text: str, who: VoiceView, lang: str, voice: str | None) -> list[Take]: ...

    async def record(self, take: Take) -> tuple[bytes, float]:
        """An audio file, and the factor that casting puts on its pitch."""


class SystemEngine:
    def __init__(self, casting: Casting) -> None:
        self._casting = casting

    async def repertoire(self, lang: str) -> Repertoire:
        found = await built_in().repertoire(lang)
        if not found.usual:
            raise Silenced("no_chinese_voice" if tongue_of(lang) == "zh" else "no_english_voice")
        return found

    async def takes(self, text: str, who: VoiceView, lang: str, voice: str | None) -> list[Take]:
        cut, main = await asyncio.to_thread(lambda: (passages(text, lang), main_tongue(text, lang)))
        takes = []
        for tongue, passage in cut:
            its_lang = lang if tongue == tongue_of(lang) else _LANGS[tongue]
            # A name in a script that has no voice should not silence the sentence round it.
            if tongue != main and not (await built_in().repertoire(its_lang)).usual:
                continue
            found = await self.repertoire(its_lang)
            chosen = self._casting.choices.get(choice_key("built_in", its_lang, who.key))
            if voice is not None and its_lang == lang:
                chosen = voice
            # A voice can be uninstalled after it was chosen.
            if chosen and any(each.id == chosen for each in found.all):
                takes.append(Take(passage, Part(chosen)))
            else:
                others = self._casting.chosen_for_company("built_in", its_lang)
                takes.append(Take(passage, self._casting.part(who, found, others)))
        return takes

    async def record(self, take: Take) -> tuple[bytes, float]:
        return await built_in().record(take.text, take.part.voice), take.part.pitch


class ServerEngine:
    """A server's voices are taken to speak both languages, so a line goes whole."""

    def __init__(self, endpoint: ModelEndpoint, casting: Casting) -> None:
        self._endpoint, self._casting = endpoint, casting
        self._lacking: set[str] = set()

    async def repertoire(self, lang: str) -> Repertoire:
        return _SERVER_VOICES

    async def takes(self, text: str, who: VoiceView, lang: str, voice: str | None) -> list[Take]:
        chosen = (
            self._casting.choices.get(choice_key("server", lang, who.key), "") if voice is None else voice
        )
        if chosen.strip():
            return [Take(text, Part(chosen.strip()))]
        others = self._casting.chosen_for_company("server", lang)
        wish = self._casting.wish(who, others)
        wanted = known.id if (known := _SERVER_VOICES.named(wish)) else wish
        usual = Repertoire(_SERVER_VOICES.usual)
        return [Take(text, self._casting.part(who, usual, others), wanted)]

    async def record(self, take: Take) -> tuple[bytes, float]:
        try:
            return await self._record(take)
        except NotAnApi as error:
            raise Silenced("not_audio") from error

    async def _record(self, take: Take) -> tuple[bytes, float]:
        hopeful = take.hoped_for not in ("", take.part.voice, *self._lacking)
        if hopeful:
            try:
                return await synthesize(self._endpoint, take.text, take.hoped_for), 1
            except GameError as error:
                if error.status not in _NO_SUCH_VOICE:
                    raise
        file = await synthesize(self._endpoint, take.text, take.part.voice)
        if hopeful:
            self._lacking.add(take.hoped_for)
        return file, take.part.pitch
