"""Interface text. English is written in the source; other languages are read from `.po` files here."""

from pathlib import Path
from typing import Literal

Language = Literal["en", "zh-CN"]
LANGUAGE_NAMES: dict[Language, str] = {"en": "English", "zh-CN": "简体中文"}

_in_use: dict[str, str] = {}


def catalogue_path(language: Language) -> Path:
    return Path(__file__).with_name(f"{language.replace('-', '_')}.po")


def read_catalogue(language: Language) -> dict[str, str]:
    if language == "en":
        return {}
    from babel.messages.pofile import read_po  # An English start need not pay for this import.

    catalogue: dict[str, str] = {}
    for path in sorted(catalogue_path(language).parent.glob("zh_CN*.po")):
        with path.open("rb") as file:
            catalogue |= {str(entry.id): str(entry.string) for entry in read_po(file) if entry.id}
    return catalogue


def use_catalogue(catalogue: dict[str, str]) -> None:
    _in_use.clear()
    _in_use.update(catalogue)


def closest_language(system_languages: list[str]) -> Language:
    """The first of the system's language tags that the interface speaks, else English."""
    for tag in system_languages:
        for language in LANGUAGE_NAMES:
            if tag.replace("_", "-").split("-")[0] == language.split("-")[0]:
                return language
    return "en"


def tr(message: str, **values: object) -> str:
    return _in_use.get(message, message).format(**values)


def phrase(message: str) -> str:
    """Mark a message for the catalogue where it is stored; `tr` translates it when it is shown."""
    return message
