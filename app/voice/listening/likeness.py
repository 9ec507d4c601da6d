"""Whether a line that has been edited is still what was said, and so still has its tone."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from app.voice.listening.recording import Heard
from engine.view.voice import Tone

HAN = "\u3400-\u9fff"
_WORD = re.compile(rf"[{HAN}]|[^\W_{HAN}]+")
_STILL_SAID, _STILL_THERE = 0.5, 1 / 3


def is_left_in(line: str, heard: Heard) -> bool:
    said = _words(heard.words)
    return _shared(said, _words(line)) > _STILL_THERE * len(said)


def tone_of(line: str, pieces: Sequence[Heard]) -> Tone | None:
    """Of a line that was spoken in `pieces`. Each counts for as many words as it has."""
    toned = [(piece.tone, _words(piece.words)) for piece in pieces if piece.tone]
    count, written = sum(len(words) for _, words in toned), _words(line)
    shared = min(len(written), sum(_shared(words, written) for _, words in toned))
    if not shared or 2 * shared / (count + len(written)) < _STILL_SAID:
        return None
    return Tone(
        **{
            name: sum(getattr(tone, name) * (len(words) / count) for tone, words in toned)
            for name in Tone.model_fields
        }
    )


def _words(text: str) -> list[str]:
    """Only their beginnings, so that putting right a misheard ending changes nothing."""
    return [word[:3] for word in _WORD.findall(re.sub("['’]", "", text.casefold()))]


def _shared(said: list[str], written: list[str]) -> int:
    return sum(block.size for block in SequenceMatcher(None, said, written, False).get_matching_blocks())
