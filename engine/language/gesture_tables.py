"""Compiles the gesture tables, each when its language is first read.

A table is a text file in three parts, with a blank line between them: a comment, its named words, and its
patterns under `[gesture]` headings. The first pattern to match wins. It must match a whole clause, so a
denial or another subject in front of it fails with no rule of its own. An indented line continues a row.

    <name>   one of the table's words, whose indented lines are further alternatives
    <any>    a stretch with no denial and nobody else as its subject
    …        the rest of the clause
    !        at the start of a row: it could mean anyone, so the rest of the line must be aimed at her
"""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple, cast

from engine.language.gestures import Gesture

_ANY = (
    r"(?!(?:s?he|they|my|someone|people|what is|what does) |[他她]|什么是)"
    r"(?:(?!\b(?:not|never|no)\b|(?<![要想能可])不|[没别]).){0,60}?(?<![a-z])"
)
_REST = r"(?:(?<![a-z])|(?![a-z])).*"
_ENGLISH_TAIL = (
    r"(?: (?:too|again|now|right now|today|tonight|already|though|sometimes|ever|you know|then|okay|ok|at all"
    r"|all the time|lately|anymore|yesterday|last night|this morning|tomorrow|sometime|my friend|dear|as well"
    r"|for (?:a (?:bit|while|moment|second)|real|once))){0,3}"
)
_CHINESE_TAIL = r"(?:好吗|好不好|行吗|行不行|可以吗|好么|怎么样|知道吗)?"


class Row(NamedTuple):
    gesture: Gesture
    needs_context: bool


class Table:
    def __init__(self, file: str, tail: str) -> None:
        _, words, clauses = Path(__file__).with_name(file).read_text(encoding="utf-8").split("\n\n")
        self._words = {"any": _ANY} | dict(
            entry.split(": ", 1) for entry in words.replace("\n  ", "|").splitlines()
        )
        self.rows: list[Row] = []
        patterns = []
        for row in clauses.replace("\n  ", "").splitlines():
            if re.fullmatch(r"\[[a-z_]+\]", row):
                gesture = cast(Gesture, row.strip("[]"))
            else:
                self.rows.append(Row(gesture, row.startswith("!")))
                # The group comes last, and is empty, so that a row fails on its first letter.
                patterns.append(f"(?:{self._spelt_out(row.removeprefix('!'))})()")
        self._pattern = re.compile(f"(?:{'|'.join(patterns)}){tail}")

    def row_for(self, clause: str) -> Row | None:
        found = self._pattern.fullmatch(clause)
        return self.rows[found.lastindex - 1] if found and found.lastindex else None

    def _spelt_out(self, pattern: str) -> str:
        pattern = re.sub(r"<([a-z]+)>", lambda name: f"(?:{self._spelt_out(self._words[name[1]])})", pattern)
        return pattern.replace("…", _REST)


@cache
def english() -> Table:
    return Table("gesture_english.txt", _ENGLISH_TAIL)


@cache
def chinese() -> Table:
    return Table("gesture_chinese.txt", _CHINESE_TAIL)
