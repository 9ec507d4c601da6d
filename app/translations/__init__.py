"""Interface text. English is written in the source; other languages are compiled from `.po` files here."""

import re
from gettext import GNUTranslations
from pathlib import Path
from typing import Literal

Language = Literal["en", "zh-CN", "zh-TW"]
LANGUAGE_NAMES: dict[Language, str] = {"en": "English", "zh-CN": "简体中文", "zh-TW": "繁體中文"}

_in_use: dict[str, str] = {}


def compiled_file(language: Language) -> Path:
    return Path(__file__).with_name(f"{language.replace('-', '_')}.mo")


def read_catalogue(language: Language) -> dict[str, str]:
    if language == "en":
        return {}
    with compiled_file(language).open("rb") as file:
        texts: dict[str, str] = vars(GNUTranslations(file))["_catalog"]
    return {message: text for message, text in texts.items() if message}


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
