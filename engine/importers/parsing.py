"""Foreign JSON and YAML as plain data that can be stored, within limits."""

import json
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from engine.errors import GameError
from engine.packs.documents import SURROGATE, is_null
from engine.packs.files import MAX_ALIASES, MAX_NESTING, MAX_TEXT_BYTES, MAX_YAML_BYTES, as_text, too_large

MAX_VALUES = 3_000_000
"""In one JSON or YAML document."""

_JSON = json.JSONDecoder(strict=False)


def text_of(content: bytes, name: str) -> str | None:
    if len(content) > MAX_TEXT_BYTES:
        raise too_large(name, len(content), MAX_TEXT_BYTES, "bytes")
    return as_text(content)


def from_json(written: str) -> Any:
    """Raises ValueError."""
    if (count := written.count("{") + written.count("[") + written.count(",")) > MAX_VALUES:
        raise too_large("The JSON", count, MAX_VALUES, "commas and brackets")
    try:
        return storable(_JSON.decode(written))
    except RecursionError as error:
        raise _too_deep() from error


def json_file(content: bytes, name: str) -> Any:
    """For a file that can only be JSON."""
    try:
        return from_json(text_of(content, name) or "")
    except ValueError as error:
        raise GameError("bad_pack", f"{name} is damaged: {error}.") from error


def storable(value: Any, depth: int = 1) -> Any:
    """With one kind of line end, and without half characters, NULs and infinities."""
    if isinstance(value, str):
        whole = value if value.isascii() else SURROGATE.sub("\ufffd", value)
        return whole.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if not isinstance(value, dict | list):
        return value
    if depth > MAX_NESTING:
        raise _too_deep()
    if isinstance(value, list):
        return [storable(each, depth + 1) for each in value]
    return {storable(key, depth): storable(each, depth + 1) for key, each in value.items()}


def _too_deep() -> GameError:
    return GameError("import_too_large", f"The file is nested over {MAX_NESTING} deep, which is the limit.")


@dataclass
class _Node:
    value: Any
    anchor: str | None
    size: int
    """About the bytes that it would take with its aliases written out."""


def from_yaml(written: str) -> Any:
    """The first document. Every scalar stays text, or a character called No would be false.

    Built from the parser's events, since its own tree recurses in C without a limit. Raises yaml.YAMLError.
    """
    if (size := len(written.encode(errors="replace"))) > MAX_YAML_BYTES:
        raise too_large("The YAML", size, MAX_YAML_BYTES, "bytes")
    opened, aliases = [_Node([], None, 0)], 0
    anchored: dict[str | None, _Node] = {}
    for event in _events(written):
        if isinstance(event, yaml.CollectionStartEvent):
            if len(opened) > MAX_NESTING:
                raise _too_deep()
            opened.append(_Node([], event.anchor, 1))
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            node = opened.pop()
            node.value = _paired(node.value) if isinstance(event, yaml.MappingEndEvent) else node.value
        elif isinstance(event, yaml.ScalarEvent):
            node = _Node(None if is_null(event) else event.value, event.anchor, len(event.value) + 1)
        elif isinstance(event, yaml.AliasEvent):
            if (aliases := aliases + 1) > MAX_ALIASES:
                raise GameError("import_too_large", f"The YAML has over {MAX_ALIASES} aliases, the limit.")
            if event.anchor not in anchored:
                problem = "a text that starts with * needs quotation marks"
                raise yaml.YAMLError(f"{problem}, on line {getattr(event.start_mark, 'line', 0) + 1}")
            node = anchored[event.anchor]
        else:
            continue
        if node.anchor:
            anchored[node.anchor] = node
        if aliases and node.size > MAX_VALUES:
            raise too_large("The YAML, with its aliases written out,", node.size, MAX_VALUES, "characters")
        if len(opened) == 1:
            return storable(node.value)
        opened[-1].value.append(node.value)
        opened[-1].size += node.size
    return None


def _events(written: str) -> Iterator[yaml.Event]:
    try:
        yield from yaml.parse(written, yaml.CBaseLoader)
    except yaml.MarkedYAMLError as error:
        # The parser reads ahead, so it may meet its own limit before we meet ours.
        if "nesting depth" in str(error.problem):
            raise _too_deep() from error
        raise


def _paired(items: list[Any]) -> dict[str, Any]:
    pairs = {key: value for key, value in zip(items[::2], items[1::2], strict=True) if isinstance(key, str)}
    return pairs.pop("<<") | pairs if isinstance(pairs.get("<<"), dict) else pairs
