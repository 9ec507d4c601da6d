"""Sorts the voices that pyttsx3 lists by language, and adds espeak's variants of them."""

import re
from collections.abc import Iterator, Sequence
from statistics import median
from typing import Any, Literal

from app.voice.speaking.casting import Repertoire
from app.voice.speaking.terms import Register, Voice

# `sit/cmn` reads pinyin and its tone numbers as English.
_ESPEAK = {"en": "gmw/en-us", "zh": "sit/cmn-latn-pinyin"}
# Plain adult voices. Many of the rest are robots, whispers or caricatures.
# Each has its measured pitch in Hz, in English and in Chinese. The nameless one is espeak's own.
_VARIANTS: dict[Literal["female", "male"], dict[str, tuple[int, int]]] = {
    "female": {
        "f2": (198, 163),
        "f3": (211, 169),
        "f4": (179, 156),
        "f5": (207, 177),
        "Annie": (249, 176),
        "linda": (228, 209),
        "steph": (183, 170),
    },
    "male": {
        "": (103, 86),
        "m2": (102, 89),
        "m3": (108, 88),
        "m4": (97, 79),
        "m5": (104, 86),
        "m6": (103, 87),
        "m7": (106, 86),
        "michel": (104, 89),
    },
}
_SEMITONE = 2 ** (1 / 12)
_CANTONESE = ("zh-hk", "zh-mo")
# macOS lists sound effects, such as Bells and Zarvox, among its English voices.
_NOVELTIES = "com.apple.speech.synthesis.voice."


def repertoire(listed: Sequence[Any], lang: str) -> Repertoire:
    """Empty if the system has no voice for `lang`."""
    tongue = lang.partition("-")[0]
    fitting = [voice for voice in listed if any(_fits(tag, tongue) for tag in _tags(voice))]
    if base := next((voice for voice in listed if voice.id == _ESPEAK.get(tongue)), None):
        variants = sorted(_variants(base.id, tongue), key=lambda voice: voice.id != base.id)
        accents = (_voice(voice) for voice in fitting if voice is not base)
        return Repertoire(tuple(variants), tuple(accents))
    fitting.sort(key=lambda voice: lang.lower() not in _tags(voice))
    usual = [voice for voice in fitting if not voice.id.startswith(_NOVELTIES)] or fitting
    return Repertoire(tuple(map(_voice, usual)), tuple(_voice(each) for each in fitting if each not in usual))


def _variants(base: str, tongue: str) -> Iterator[Voice]:
    for timbre, variants in _VARIANTS.items():
        pitches = {name: zh if tongue == "zh" else en for name, (en, zh) in variants.items()}
        for name, hertz in pitches.items():
            ratio = hertz / median(pitches.values())
            register: Register = "high" if ratio > _SEMITONE else "low" if ratio < 1 / _SEMITONE else "middle"
            yield Voice(f"{base}+{name}" if name else base, f"eSpeak {name}".strip(), timbre, hertz, register)


def _tags(voice: Any) -> list[str]:
    return [str(tag).lower().replace("_", "-") for tag in voice.languages or ()]


def _fits(tag: str, tongue: str) -> bool:
    return tag.partition("-")[0] == tongue and tag not in _CANTONESE


def _voice(listed: Any) -> Voice:
    # macOS writes `VoiceGenderFemale`.
    gender = re.search("(fe)?male", str(listed.gender).lower())
    return Voice(str(listed.id), str(listed.name), gender and ("female" if gender[1] else "male"))
