"""Reads a field as the type it should have had: programs write nulls, and numbers as strings."""

import math
import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import Any

from engine.packs.files import too_large

MAX_FIELD_LENGTH = 1_000_000
MAX_LIST_LENGTH = 10_000
"""Of greetings, tags, assets and one entry's keys."""
MAX_NAME_LENGTH = 200

Data = dict[str, Any]
Shape = Mapping[str, Callable[[Any], Any]]
"""How to read each known field. A reader gives None for one that is as good as absent."""

_LARGEST = 10**15
_FLAGS = dict.fromkeys(("true", "yes", "on"), True) | dict.fromkeys(("false", "no", "off"), False)
_KEY = re.compile(r"\s*(/(?:[^/\\]|\\.){1,1000}+/[gimsuy]*(?=\s*(?:,|$))|[^,，]+)")


def text(value: Any) -> str:
    if isinstance(value, list):
        value = "\n".join(filter(None, map(text, value)))
    elif isinstance(value, bool | dict) or value is None:
        return ""
    if len(written := str(value)) > MAX_FIELD_LENGTH:
        raise too_large("One text", len(written), MAX_FIELD_LENGTH, "characters")
    return written if written.strip() else ""


def name_from(value: Any) -> str:
    return " ".join(text(value).split())[:MAX_NAME_LENGTH].rstrip()


def number(value: Any) -> int | None:
    try:
        exact = float(value)
    except (TypeError, ValueError, OverflowError):
        return None
    return clamp(round(exact), -_LARGEST, _LARGEST) if math.isfinite(exact) else None


def clamp(value: int, least: int, most: int) -> int:
    return max(least, min(value, most))


def flag(value: Any) -> bool | None:
    if isinstance(value, str) and (word := value.strip().lower()) in _FLAGS:
        return _FLAGS[word]
    return None if (amount := number(value)) is None else bool(amount)


def mapping(value: Any) -> Data:
    return value if isinstance(value, dict) else {}


def listed(value: Any) -> list[Any]:
    items = value if isinstance(value, list) else [] if value is None else [value]
    if len(items) > MAX_LIST_LENGTH:
        raise too_large("One list", len(items), MAX_LIST_LENGTH, "items")
    return items


def texts(value: Any) -> list[str]:
    return list(filter(None, map(text, listed(value))))


def words(value: Any) -> list[str]:
    """A list, or one text with commas. A `/pattern/` may have commas of its own."""
    found = texts(_KEY.findall(text(value)) if isinstance(value, str) else value)
    return [word.strip() for word in found]


def first(data: Data, *names: str) -> Any:
    return next((data[name] for name in names if data.get(name) is not None), None)


def shaped(data: Data, shape: Shape) -> Data:
    """The known fields in a fixed order, then the unknown ones as they were."""
    known = {name: value for name, read in shape.items() if (value := read(data.get(name))) is not None}
    return known | {name: value for name, value in data.items() if name not in shape}


def without(data: Data, *names: str) -> Data:
    return {name: value for name, value in data.items() if name not in names}


def without_nulls(data: Data) -> Data:
    return {name: value for name, value in data.items() if value is not None}


def slug(name: str, longest: int = 32) -> str:
    """Small ASCII letters, digits and hyphens, beginning with a letter. May be empty."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall("[a-z0-9]+", plain)).lstrip("0123456789-")[:longest].rstrip("-")


def title_from(file_name: str) -> str:
    """Capitals throughout are more often a disk's doing than the author's."""
    title = name_from(file_name.encode(errors="replace").decode())
    return (title.lower() if title.isupper() else title) or "?"
