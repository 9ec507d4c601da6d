"""Interface text. English is written in the source; other languages are read from `.po` files here."""

import re
from pathlib import Path
from typing import Literal

Language = Literal["en", "zh-CN", "zh-TW"]
LANGUAGE_NAMES: dict[Language, str] = {"en": "English", "zh-CN": "简体中文", "zh-TW": "繁體中文"}

_CORNER_QUOTES = str.maketrans("“”‘’", "「」『』")
_in_use: dict[str, str] = {}


def read_catalogue(language: Language) -> dict[str, str]:
    if language == "en":
        return {}
    simplified = _read("zh_CN.po")
    return _traditional(simplified) if language == "zh-TW" else simplified


def _read(name: str) -> dict[str, str]:
    from babel.messages.pofile import read_po  # An English start need not pay for this import.

    with Path(__file__).with_name(name).open("rb") as file:
        return {str(entry.id): str(entry.string) for entry in read_po(file) if entry.id and entry.string}


def _traditional(simplified: dict[str, str]) -> dict[str, str]:
    """`zh_TW.po` corrects the conversion term by term, so that it also holds for messages yet to come."""
    from opencc import OpenCC

    converter, corrections = OpenCC("s2twp"), _read("zh_TW.po")
    terms = re.compile("|".join(map(re.escape, sorted(corrections, key=len, reverse=True))))
    return {
        message: terms.sub(lambda term: corrections[term[0]], converter.convert(text)).translate(
            _CORNER_QUOTES
        )
        for message, text in simplified.items()
    }


def use_catalogue(catalogue: dict[str, str]) -> None:
    _in_use.clear()
    _in_use.update(catalogue)


def closest_language(system_languages: list[str]) -> Language:
    """The first of the system's language tags that the interface speaks, else English."""
    for tag in system_languages:
        language, *parts = re.split("[-_.@]", tag.lower())
        if language == "zh":
            traditional = "hans" not in parts and {"hant", "tw", "hk", "mo"}.intersection(parts)
            return "zh-TW" if traditional else "zh-CN"
        if language == "en":
            break
    return "en"


def tr(message: str, **values: object) -> str:
    return _in_use.get(message, message).format(**values)


def phrase(message: str) -> str:
    """Mark a message for the catalogue where it is stored; `tr` translates it when it is shown."""
    return message
