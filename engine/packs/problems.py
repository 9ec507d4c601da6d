"""What is wrong with a pack and where, in an author's words."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from engine.errors import GameError
from engine.packs.fields import Authored, KnownIds

Steps = tuple[int | str, ...]
"""Keys and positions that lead to a part of a document."""

MAX_LISTED = 200
_DANGLING = re.compile(r"there is no ([a-z ]+) '")
_MAPPING = "expected `key: value` lines"
_OF_THREE = (("romance",), ("ladder",))
_WORDS = {
    "missing": "is missing",
    "not_three": "needs three entries",
    "model_type": _MAPPING,
    "dict_type": _MAPPING,
    "tuple_type": "expected a list, such as [one, two]",
    "string_type": "expected a text; one that starts with { or [ needs quotation marks",
    "int_parsing": "expected a whole number",
    "float_parsing": "expected a number",
    "bool_parsing": "expected true or false",
    "datetime_from_date_parsing": "expected a date and time, such as 2001-11-03T21:00",
}
_PATTERNS = {
    "^[a-z]": "an id is up to 64 small letters, digits, - and _, starting with a letter",
    r"^\d": "expected a version, such as 1 or 1.2.3",
    "^#": 'expected a colour in quotation marks, such as "#FFCC88"',
    "^([01]": "expected a time of day, such as 06:30",
}


@dataclass(frozen=True)
class Problem:
    steps: Steps
    where: str
    message: str
    lacks: str | None = None
    """The key or id whose absence is the problem."""
    is_dangling: bool = False

    @classmethod
    def at(
        cls, document: Any, path: Sequence[int | str], message: str, lacks: str | None = None, **more: bool
    ) -> "Problem":
        steps, names, _ = _follow(document, path)
        return cls(steps, " > ".join(names[steps[:1] == ("resources",) :]), message, lacks, **more)

    def __str__(self) -> str:
        return f"{self.where}: {self.message}" if self.where else self.message


def refusal(problems: Iterable[object]) -> GameError:
    lines = list(dict.fromkeys(map(str, problems)))
    more = [f"And {len(lines) - MAX_LISTED:,} more."] if len(lines) > MAX_LISTED else []
    return GameError("bad_pack", "\n".join(lines[:MAX_LISTED] + more))


def near_miss(word: object, choices: Iterable[str]) -> str:
    close = get_close_matches(str(word).lower()[:200], sorted(choices), n=1, cutoff=0.7)
    return f"; did you mean '{close[0]}'?" if close else ""


def explained(error: ValidationError, document: Any, known: KnownIds) -> Iterator[Problem]:
    for count, found in enumerate(_merged(error.errors())):
        kind, path, given, facts = found["type"], found["loc"], found["input"], found.get("ctx", {})
        message = _WORDS.get(kind, found["msg"].removeprefix("Value error, "))
        choices: Iterable[str] = ()
        lacks, dangling = None, _DANGLING.match(message)
        if dangling:
            choices, lacks = known[dangling[1]], None if dangling[1] == "media file" else given.split("/")[-1]
        elif kind == "missing":
            # Only a resource's own keys can stand in another of its parts.
            lacks = str(path[-1]) if path[0] == "resources" and len(path) == 4 else None
        elif kind == "extra_forbidden":
            message, given = "there is no such key", path[-1]
            choices = _keys_beside(_follow(document, path)[2])
        elif kind in ("literal_error", "union_tag_invalid"):
            choices = dict.fromkeys(re.findall("'([^']+)'", facts.get("expected") or facts["expected_tags"]))
            given, path = facts.get("tag", given), (*path, "kind") if "tag" in facts else path
            message = f"expected one of {', '.join(choices)}"
        elif kind == "string_pattern_mismatch":
            message = next(
                (say for start, say in _PATTERNS.items() if facts["pattern"].startswith(start)), message
            )
        elif kind == "too_short":
            # A list with a wrong entry is also reported as short, which would mislead.
            if (len(given) if isinstance(given, list | tuple | dict) else 1) > facts["actual_length"]:
                continue
            message = f"needs at least {facts['min_length']}"
        message += near_miss(given, choices) if count < MAX_LISTED else ""
        yield Problem.at(document, path, message, lacks, is_dangling=bool(dangling))


def _merged(errors: list[ErrorDetails]) -> list[ErrorDetails]:
    """One error for a word that fits none of several lists, and one for a list of three that is short."""
    merged: dict[object, ErrorDetails] = {}
    for number, found in enumerate(errors):
        path = tuple(step for step in found["loc"] if not str(step).startswith("literal["))
        if found["type"] == "literal_error" and path != found["loc"]:
            earlier = merged[path]["ctx"]["expected"] if path in merged else ""
            merged[path] = {**found, "loc": path, "ctx": {"expected": earlier + found["ctx"]["expected"]}}
        elif path[-2:-1] in _OF_THREE and found["type"] == "missing" and isinstance(path[-1], int):
            merged[path[:-1]] = {**found, "loc": path[:-1], "type": "not_three"}
        elif path[-1:] in _OF_THREE and found["type"] == "too_long":
            merged[path] = {**found, "type": "not_three"}
        else:
            merged[number] = found
    return list(merged.values())


def _follow(part: Any, path: Sequence[int | str]) -> tuple[Steps, list[str], Any]:
    """Skips the schema's own tags, and names list entries by id. Also gives what holds the last step."""
    steps: list[int | str] = []
    names, holder = [], None
    for index, key in enumerate(path):
        if isinstance(part, list) and isinstance(key, int) and key < len(part):
            name = part[key].get("id") if isinstance(part[key], dict) else None
            names.append(name if isinstance(name, str) else str(key + 1))
        elif isinstance(part, dict) and key in part and not _is_tag(part, str(key), path[index + 1 :]):
            names.append(str(key))
        else:
            is_absent_key = index == len(path) - 1 and isinstance(key, str) and key not in ("[key]", "beat")
            names += [str(key)] if is_absent_key else []
            continue
        steps.append(key)
        holder, part = part, part[key]
    return tuple(steps), names, holder


def _is_tag(part: dict[str, Any], key: str, rest: Sequence[int | str]) -> bool:
    """A step's tag is also its first key, so what comes next tells which is meant."""
    if not rest or not isinstance(rest[0], str) or rest[0] == "[key]":
        return False
    return rest[0] == key or (rest[0] in part and not (isinstance(part[key], dict) and rest[0] in part[key]))


def _keys_beside(mapping: Any) -> set[str]:
    """Those of the models that the mapping's other keys fit best."""
    given = set(mapping) if isinstance(mapping, dict) else set()
    best = max(len(keys & given) for keys in _keys_of_models())
    return {key for keys in _keys_of_models() if len(keys & given) == best for key in keys} - given


@cache
def _keys_of_models() -> list[set[str]]:
    models = [Authored]
    for model in models:
        models += model.__subclasses__()
    return [{field.alias or name for name, field in model.model_fields.items()} for model in models]
