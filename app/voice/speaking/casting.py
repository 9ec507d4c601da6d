"""Which of an engine's voices says whose lines."""

import re
import zlib
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass

from app.voice.speaking.terms import INTERFACE, NARRATOR, EngineName, Voice, choice_key
from engine.view.voice import VoiceView

# Where voices run short, pitch tells people apart.
_SHARING = (1.0, 1.08, 0.93, 1.15, 0.87)
_TOWARDS = {"female": 1.25, "male": 0.8}
_EVER_LESS_SUITED: tuple[Callable[[VoiceView, Voice], bool], ...] = (
    lambda who, voice: who.timbre is not None and voice.timbre == who.timbre,
    lambda who, voice: who.timbre is not None and voice.timbre is None,
    lambda who, _voice: who.timbre is None,
)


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
        self._company: list[str] = []

    def introduce(self, cast: Sequence[VoiceView], company: Collection[str] = ()) -> None:
        self._cast = {}
        for each in cast:
            self._cast.setdefault(each.key, each)
        self._company = [key for key in self._cast if key in company]

    def chosen_for_company(self, engine: EngineName, lang: str) -> dict[str, str]:
        return {key: self.choices.get(choice_key(engine, lang, key), "") for key in self._company}

    def wish(self, who: VoiceView, chosen: Mapping[str, str]) -> str:
        """The voice that their author asked for, unless another of the company has a better claim to it."""
        if who.key not in self._company:
            return who.wanted.strip()
        earlier = self._company[: self._company.index(who.key)]
        claimed = [voice for key, voice in chosen.items() if key != who.key]
        claimed += [self._cast[key].wanted for key in earlier if not chosen.get(key)]
        wanted = who.wanted.strip()
        return "" if wanted.lower() in (each.strip().lower() for each in claimed) else wanted

    def part(self, who: VoiceView, repertoire: Repertoire, chosen: Mapping[str, str] | None = None) -> Part:
        """For someone the player has chosen no voice for. `chosen` is from `chosen_for_company`.

        The company picks first, and then the others in the order of their introduction.
        """
        if who.key in (NARRATOR, INTERFACE):
            return Part(repertoire.usual[0].id)
        self._cast[who.key] = who
        chosen = {key: voice for key, voice in (chosen or {}).items() if key != who.key}
        given = {
            key: voice
            for key, each in self._cast.items()
            if (voice := repertoire.named(chosen.get(key) or self.wish(each, chosen)))
        }
        if who.key in given:
            return Part(given[who.key].id)
        waiting = [each for key, each in self._cast.items() if key not in given and not chosen.get(key)]
        self._set_company_apart(waiting, repertoire.usual, given)
        sharers = 0
        for each in sorted(waiting, key=lambda each: each.key not in self._company):
            if who.key in given:
                break
            taken = Counter(given.values())
            if each.key not in given:
                given[each.key] = _least_taken(each, repertoire.usual, taken, repertoire.usual[0])
                sharers = taken[given[each.key]]
        voice = given[who.key]
        crossing = _TOWARDS[who.timbre] if who.timbre and voice.timbre not in (who.timbre, None) else 1
        return Part(voice.id, crossing * _SHARING[sharers % len(_SHARING)])

    def _set_company_apart(
        self, waiting: Sequence[VoiceView], voices: Sequence[Voice], given: dict[str, Voice]
    ) -> None:
        """Adds to `given`. Someone who could have any voice must not take the last that suits another."""
        for suits in _EVER_LESS_SUITED:
            for each in waiting:
                if each.key in self._company and each.key not in given:
                    held = {given.get(key) for key in self._company}
                    if free := [voice for voice in voices if voice not in held and suits(each, voice)]:
                        given[each.key] = _least_taken(each, free, Counter(given.values()), voices[0])


def _least_taken(who: VoiceView, voices: Sequence[Voice], taken: Counter[Voice], narrators: Voice) -> Voice:
    """The search starts at a place given by the key, so that a character has one voice in most stories."""
    fitting = [voice for voice in voices if who.timbre and voice.timbre == who.timbre] or list(voices)
    start = zlib.crc32(who.key.encode(errors="replace")) % len(fitting)
    return min(fitting[start:] + fitting[:start], key=lambda voice: (taken[voice], voice == narrators))
