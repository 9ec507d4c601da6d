"""Writes the `.mo` files from the `.po` files: `python -m app.translations.compiling`."""

import re
from pathlib import Path

from babel.messages import Catalog, mofile, pofile
from opencc import OpenCC

from app.translations import Language, compiled_file

_CORNER_QUOTES = str.maketrans("“”‘’", "「」『』")


def catalogues() -> dict[Language, dict[str, str]]:
    simplified = _read("zh_CN.po")
    return {"zh-CN": simplified, "zh-TW": _traditional(simplified)}


def _read(name: str) -> dict[str, str]:
    with Path(__file__).with_name(name).open("rb") as file:
        entries = pofile.read_po(file)
    return {str(entry.id): str(entry.string) for entry in entries if entry.id and entry.string}


def _traditional(simplified: dict[str, str]) -> dict[str, str]:
    """`zh_TW.po` corrects the conversion term by term, so that it also holds for messages yet to come."""
    converter, corrections = OpenCC("s2twp"), _read("zh_TW.po")
    terms = re.compile("|".join(map(re.escape, sorted(corrections, key=len, reverse=True))))
    converted = {message: converter.convert(text) for message, text in simplified.items()}
    return {
        message: terms.sub(lambda term: corrections[term[0]], text).translate(_CORNER_QUOTES)
        for message, text in converted.items()
    }


def _write(language: Language, texts: dict[str, str]) -> None:
    catalogue = Catalog(fuzzy=False)
    for message, text in texts.items():
        catalogue.add(message, text)
    with compiled_file(language).open("wb") as file:
        mofile.write_mo(file, catalogue)


if __name__ == "__main__":
    for each in catalogues().items():
        _write(*each)
