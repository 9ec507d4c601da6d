"""Reads YAML and JSON into text, lists and mappings that remember the line of each entry.

Every scalar stays text for the schema to read: YAML's own guesses turn 23:47 into 1427.
"""

import json
import re
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

import yaml

from engine.packs.files import MAX_NESTING

_NULLS = ("", "~", "null", "Null", "NULL")
_JSON_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\[\]{}\n]|[^\s,:\[\]{}]+')
SURROGATE = re.compile("[\ud800-\udfff]")


class Place(NamedTuple):
    file: str
    line: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Entries(dict[str, Any]):
    def __init__(self, place: Place) -> None:
        self.place = place
        self.places: dict[str, Place] = {}


class Items(list[Any]):
    def __init__(self, place: Place) -> None:
        self.place = place
        self.places: list[Place] = []


class Mistake(NamedTuple):
    place: Place
    message: str


class UnreadableError(Exception):
    def __init__(self, line: int, message: str) -> None:
        self.line, self.message = line, message


class _Token(NamedTuple):
    kind: Literal["{", "[", "end", "text", "null"]
    line: int
    text: str = ""


def read_documents(name: str, text: str, mistakes: list[Mistake]) -> Items:
    """A null is left out, as if it had not been written. Raises `UnreadableError` if it cannot go on."""
    documents = Items(Place(name))
    opened: list[Entries | Items] = [documents]
    key: _Token | None = None
    for token in _json_tokens(text) if name.lower().endswith(".json") else _yaml_tokens(text):
        inside = opened[-1]
        if token.kind == "end":
            opened.pop()
        elif isinstance(inside, Entries) and key is None:
            if token.kind in ("{", "["):
                raise UnreadableError(token.line, "a text that starts with { or [ needs quotation marks")
            key = token
        else:
            place = Place(name, (key or token).line)
            value = Entries(place) if token.kind == "{" else Items(place) if token.kind == "[" else token.text
            if token.kind != "null":
                _put(inside, key.text if key else "", value, place, mistakes)
            if not isinstance(value, str):
                opened.append(value)
                if len(opened) > MAX_NESTING + 1:
                    raise _too_deep(token.line)
            key = None
    return documents


def is_null(scalar: yaml.ScalarEvent) -> bool:
    return not scalar.style and scalar.value in _NULLS


def _put(inside: Entries | Items, key: str, value: Any, place: Place, mistakes: list[Mistake]) -> None:
    if isinstance(inside, Items):
        inside.append(value)
        inside.places.append(place)
    elif key in inside:
        mistakes.append(Mistake(place, f"'{key}' is given twice, first on line {inside.places[key].line}"))
    else:
        inside[key], inside.places[key] = value, place


def _too_deep(line: int) -> UnreadableError:
    return UnreadableError(line, f"this is nested over {MAX_NESTING} deep, which is the limit")


def _yaml_tokens(text: str) -> Iterator[_Token]:
    """From the parser's events, since building its tree recurses in C without a limit."""
    try:
        for event in yaml.parse(text, yaml.CBaseLoader):
            line = event.start_mark.line + 1 if event.start_mark else 1
            if isinstance(event, yaml.ScalarEvent):
                yield _Token("null" if is_null(event) else "text", line, event.value)
            elif isinstance(event, yaml.CollectionStartEvent):
                yield _Token("{" if isinstance(event, yaml.MappingStartEvent) else "[", line)
            elif isinstance(event, yaml.CollectionEndEvent):
                yield _Token("end", line)
            elif isinstance(event, yaml.AliasEvent):
                advice = (
                    "share steps through `passages`, and put a text that starts with * in quotation marks"
                )
                raise UnreadableError(line, f"aliases are not supported; {advice}")
    except yaml.MarkedYAMLError as error:
        raise _explained(error, text) from error
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise UnreadableError(line, "there is a control character here; delete it") from error


def _explained(error: yaml.MarkedYAMLError, text: str) -> UnreadableError:
    mark, begun = error.problem_mark, error.context_mark
    line, message = mark.line + 1 if mark else 1, str(error.problem)
    written = "".join(text.split("\n", line)[line - 1 : line])
    if "\t" in written[: len(written) - len(written.lstrip())]:
        message = "indent with spaces, not tabs"
    elif "cannot start any token" in message and mark:
        message = f"nothing can start with {written[mark.column : mark.column + 1]} outside quotation marks"
    elif "nesting depth" in message:
        return _too_deep(line)
    elif "alias" in (error.context or ""):
        message = "a text that starts with * needs quotation marks"
    elif message.startswith("mapping values"):
        message = "a text with ': ' in it needs quotation marks, or this line is indented too far"
    elif begun and begun.line + 1 != line:
        message += f" ({error.context} from line {begun.line + 1})"
    return UnreadableError(line, message)


def _json_tokens(text: str) -> Iterator[_Token]:
    """The library judges the syntax, but tells no lines and turns the version 1.10 into 1.1."""
    try:
        json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        is_stray = text[: error.pos].rstrip().endswith(",") and text.startswith(("]", "}"), error.pos)
        reason = "delete the comma before this bracket" if is_stray else error.msg
        raise UnreadableError(error.lineno, f"this is not JSON: {reason}") from error
    except RecursionError as error:
        raise _too_deep(1) from error
    line = 1
    for found in _JSON_TOKEN.finditer(text):
        match token := found[0]:
            case "\n":
                line += 1
            case "{" | "[":
                yield _Token("{" if token == "{" else "[", line)
            case "}" | "]":
                yield _Token("end", line)
            case "null":
                yield _Token("null", line)
            case _:
                value = json.loads(token) if token[0] == '"' else token
                if SURROGATE.search(value):
                    raise UnreadableError(line, "a \\u escape here is only half of a character")
                yield _Token("text", line, value)
