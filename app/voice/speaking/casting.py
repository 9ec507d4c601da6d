"""Which of an engine's voices says whose lines."""

import re
import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from app.voice.speaking.terms import INTERFACE, NARRATOR, Voice
from engine.view.voice import VoiceView

# Where voices run short, pitch tells people apart.
_SHARING = (1.0, 1.08, 0.93, 1.15, 0.87)
_TOWARDS = {"female": 1.25, "male": 0.8}


@dataclass(frozen=True)
class Repertoire:
    """An engine's voices for one language."""

    usual: tuple[Voice, ...]
    """Those that are given out unasked."""
    others: tuple[Voice, ...] = ()

    @property
    def all(self) -> tuple[Voice, ...]:
        return self.usual + self.others

    def named(self, name: str) -> Voice | None:
        """By its id, else by words of its id or name, as `f3` or `Zira`."""
        words = re.compile(rf"(?<![a-z0-9]){re.escape(name.strip())}(?![a-z0-9])", re.IGNORECASE)
        exact = (voice for voice in self.all if voice.id == name)
        loose = (voice for voice in self.all if words.search(f"{voice.id} {voice.name}"))
        return (next(exact, None) or next(loose, None)) if name.strip() else None


@dataclass(frozen=True)
class Part:
    voice: str
    pitch: float = 1


class Casting:
    def __init__(self) -> None:
        self.choices: dict[str, str] = {}
        self._cast: dict[str, VoiceView] = {}

    def introduce(self, cast: Sequence[VoiceView]) -> None:
        self._cast = {}
        for each in cast:
            self._cast.setdefault(each.key, each)

    def part(self, who: VoiceView, repertoire: Repertoire) -> Part:
        """For someone the player has chosen no voice for. Those introduced first have first pick."""
        if who.key in (NARRATOR, INTERFACE):
            return Part(repertoire.usual[0].id)
        self._cast[who.key] = who
        wanted = {key: repertoire.named(each.wanted) for key, each in self._cast.items()}
        if voice := wanted[who.key]:
            return Part(voice.id)
        taken = Counter(filter(None, wanted.values()))
        for each in self._cast.values():
            if each.key == who.key:
                break
            if not wanted[each.key]:
                taken[_least_taken(each, repertoire.usual, taken)] += 1
        voice = _least_taken(who, repertoire.usual, taken)
        crossing = _TOWARDS[who.timbre] if who.timbre and voice.timbre not in (who.timbre, None) else 1
        return Part(voice.id, crossing * _SHARING[taken[voice] % len(_SHARING)])


def _least_taken(who: VoiceView, voices: Sequence[Voice], taken: Counter[Voice]) -> Voice:
    """The search starts at a place given by the key, so that a character has one voice in most stories."""
    fitting = [voice for voice in voices if who.timbre and voice.timbre == who.timbre] or list(voices)
    start = zlib.crc32(who.key.encode(errors="replace")) % len(fitting)
    narrators = voices[0]
    return min(fitting[start:] + fitting[:start], key=lambda voice: (taken[voice], voice == narrators))
