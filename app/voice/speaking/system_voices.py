"""Sorts the voices that pyttsx3 lists by language, and adds espeak's variants of them."""

import re
from collections.abc import Sequence
from typing import Any, Literal

from app.voice.speaking.casting import Repertoire
from app.voice.speaking.terms import Voice

# `sit/cmn` reads pinyin and its tone numbers as English.
_ESPEAK = {"en": "gmw/en-us", "zh": "sit/cmn-latn-pinyin"}
# Plain adult voices. Many of the rest are robots, whispers or caricatures.
_VARIANTS: dict[Literal["female", "male"], tuple[str, ...]] = {
    "female": ("f2", "f3", "f4", "f5", "Annie", "linda", "steph"),
    "male": ("m2", "m3", "m4", "m5", "m6", "m7", "michel"),
}
_CANTONESE = ("zh-hk", "zh-mo")
# macOS lists sound effects, such as Bells and Zarvox, among its English voices.
_NOVELTIES = "com.apple.speech.synthesis.voice."


def repertoire(listed: Sequence[Any], lang: str) -> Repertoire:
    """Empty if the system has no voice for `lang`."""
    tongue = lang.partition("-")[0]
    fitting = [voice for voice in listed if any(_fits(tag, tongue) for tag in _tags(voice))]
    if base := next((voice for voice in listed if voice.id == _ESPEAK.get(tongue)), None):
        variants = [
            Voice(f"{base.id}+{variant}", f"eSpeak {variant}", timbre)
            for timbre, names in _VARIANTS.items()
            for variant in names
        ]
        accents = (_voice(voice) for voice in fitting if voice is not base)
        return Repertoire((Voice(base.id, "eSpeak", "male"), *variants), tuple(accents))
    fitting.sort(key=lambda voice: lang.lower() not in _tags(voice))
    usual = [voice for voice in fitting if not voice.id.startswith(_NOVELTIES)] or fitting
    return Repertoire(tuple(map(_voice, usual)), tuple(_voice(each) for each in fitting if each not in usual))


def _tags(voice: Any) -> list[str]:
    return [str(tag).lower().replace("_", "-") for tag in voice.languages or ()]


def _fits(tag: str, tongue: str) -> bool:
    return tag.partition("-")[0] == tongue and tag not in _CANTONESE


def _voice(listed: Any) -> Voice:
    # macOS writes `VoiceGenderFemale`.
    gender = re.search("(fe)?male", str(listed.gender).lower())
    return Voice(str(listed.id), str(listed.name), gender and ("female" if gender[1] else "male"))
