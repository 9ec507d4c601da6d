"""The words that frame a book's own, and the rules for what of a book may be repeated."""

import re
from functools import cache
from pathlib import Path
from string import Template
from zlib import crc32

import yaml

from engine.language.decency import allure_in, breaks_all_ages, romance_in
from engine.language.lint import assistant_phrase
from engine.language.writing import Lang, joined, to_traditional
from engine.turn.guards import Licence, check_wording

_FILES = ("sheet.yaml", "talk.yaml")
_VARIANTS = re.compile(r"\n| \| ")
_NO_MARKUP = str.maketrans('{}<>[]"“”「」', "()‹›()'‘’『』", "*`#")
_CLAUSE_END = re.compile(r"(?:[,;:](?= )|[，；：]|—|--)")
_OPEN_END = " ,;:，；：、"
_CLOSED_END = re.compile(r"[.!?…。！？—-]['’』)）]*$")


class Words:
    """Each key has one or more variants, with `$name` for a value and `$Name` for it with a capital."""

    def __init__(self, lang: Lang) -> None:
        self.lang, self.is_english = lang, lang == "en"
        self.space = " " if self.is_english else ""
        self._variants: dict[str, list[str]] = {}
        for name in _FILES:
            written = yaml.load(Path(__file__).with_name(name).read_bytes(), yaml.CSafeLoader)
            for key, both in written.items():
                text = both["en" if self.is_english else "zh"].strip()
                self._variants[key] = _VARIANTS.split(to_traditional(text) if lang == "zh-TW" else text)

    def every(self, key: str, **values: object) -> list[str]:
        return [_filled(each, values) for each in self._variants[key]]

    def one(self, key: str, turn: int | str = 0, /, **values: object) -> str:
        """`turn` picks the variant: a number goes round them, and a text always gets the same."""
        variants = self._variants[key]
        index = turn if isinstance(turn, int) else crc32(turn.encode())
        return _filled(variants[index % len(variants)], values)

    def listed(self, items: list[str]) -> str:
        """A Chinese frame often has a 和 or 跟 of its own, which a second would muddle."""
        return joined(items, self.lang) if self.is_english else "、".join(items)

    def closed(self, text: str) -> str:
        """As a sentence, though a tag followed it in the book."""
        text = text.rstrip(_OPEN_END)
        return text if _CLOSED_END.search(text) else text + ("." if self.is_english else "。")


words_in = cache(Words)


def _filled(template: str, values: dict[str, object]) -> str:
    capitals = {name.capitalize(): capital(str(value)) for name, value in values.items()}
    return Template(template).substitute(values | capitals)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def inert(text: str) -> str:
    """On one line, with nothing that a pack reads as a macro, an action, markup or the end of a quotation."""
    return " ".join(text.translate(_NO_MARKUP).replace("--", "—").split())


def shortened(text: str, longest: int) -> str:
    """At the end of a clause. Empty if none ends in the second half of the room."""
    if len(text) <= longest:
        return text
    ends = [found.start() for found in _CLAUSE_END.finditer(text, longest // 2, longest)]
    stops = [end for end in ends if text[end] in ";；"]
    if stops:
        return text[: stops[-1]] + ("." if text[stops[-1]] == ";" else "。")
    return text[: ends[-1]].rstrip() + "…" if ends else ""


def may_be_said(text: str) -> bool:
    """To the player, whoever they are. What was said to a lover would be taken as said to them."""
    return not (
        breaks_all_ages(text)
        or any(romance_in(text))
        or any(allure_in(text))
        or assistant_phrase(text)
        or check_wording(Licence("", acted=True, only_talks_about=False), text, is_spoken=True)
    )
