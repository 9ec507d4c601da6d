"""Rewrites other programs' macros into the few that are expanded during a story."""

import re
from collections.abc import Mapping

from engine.importers.notes import Note, Notes
from engine.language.macros import MACRO
from engine.packs.files import too_large

MAX_INLINED_LENGTH = 10_000_000
"""Of all that `{{description}}` and its like add to one card."""

_OTHER_SPELLING = re.compile(r"<(bot|char|user)>|(?:^#)?(?<!\{)\{(character|char|user)\}(?!\})", re.I | re.M)
_NAME = re.compile(r"\s*(//|[#/]?\w*)")
_TRIM = "\0"
_SAME = {"char": "char", "bot": "char", "charifnotgroup": "char", "group": "char"}
_SAME |= {"user": "user", "persona": "persona"}
_WITH_ARGUMENTS = ("random", "pick", "roll", "reverse")
_FIXED = {"newline": "\n", "space": " ", "trim": _TRIM}
_FIXED |= dict.fromkeys(("//", "comment", "hidden_key", "noop", "original"), "")
_UNSUPPORTED = re.compile(
    r"[#/]?(if|else|when|each)\w*|(get|set|add|inc|dec)(global)?var|(iso)?(time|date)\w*|weekday|idle_duration"
    r"|last\w*message\w*|input|model|banned|bias|outlet|mesexamples\w*|char(prompt|jailbreak|version)"
    r"|img|image|asset|emotion|audio|video|bg|raw|inlay|description|personality|scenario"
)


def respelt(text: str) -> str:
    """With `<BOT>`, `{user}` and their like as `{{char}}` and `{{user}}`."""
    return _OTHER_SPELLING.sub(lambda m: "{{user}}" if (m[1] or m[2]).lower() == "user" else "{{char}}", text)


class Adapter:
    """For all the texts of one card or lorebook."""

    def __init__(self, notes: Notes, fields: Mapping[str, str] | None = None) -> None:
        self._notes, self._inlined = notes, 0
        self._fields: dict[str, str] = {}
        for name, text in (fields or {}).items():
            self._fields[name] = ""
            self._fields[name] = self(text)

    def __call__(self, text: str) -> str:
        head, *rest = MACRO.sub(self._value, respelt(text)).split(_TRIM)
        parts = [head.rstrip("\n"), *(part.strip("\n") for part in rest)]
        return "".join(parts).strip()

    def _value(self, macro: re.Match[str]) -> str:
        inside = macro[1]
        name = found[1].lower() if (found := _NAME.match(inside)) else ""
        alone = inside.strip().lower() == name
        if alone and name in _SAME:
            return f"{{{{{_SAME[name]}}}}}"
        if name in _FIXED and (alone or not _FIXED[name]):
            return _FIXED[name]
        if name in _WITH_ARGUMENTS:
            return f"{{{{{MACRO.sub(self._value, inside)}}}}}"
        if alone and name in self._fields:
            self._inlined += len(self._fields[name])
            if self._inlined > MAX_INLINED_LENGTH:
                raise too_large("What the macros repeat", self._inlined, MAX_INLINED_LENGTH, "characters")
            return self._fields[name]
        if _UNSUPPORTED.fullmatch(name):
            self._notes.add(Note.MACROS_DROPPED, f"{{{{{name}}}}}")
            return ""
        self._notes.add(Note.MACROS_UNKNOWN, macro[0])
        return macro[0]
