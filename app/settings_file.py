"""Reads a settings file that a person may have edited. No finding quotes a value, which could be a key."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from engine.view.health import Finding

_MOST_BYTES = 1 << 16
_UNDECODED = "\N{REPLACEMENT CHARACTER}"
_COMMENT = re.compile(r"(^| )//", re.MULTILINE)
# Keys are long, or have digits in them.
_PLAINLY_A_NAME = re.compile(r"(?:[^\W\d]|[ .-]){1,20}")


def read_object(path: Path) -> tuple[dict[Any, Any], list[Finding]]:
    try:
        with path.open("rb") as file:
            content = file.read(_MOST_BYTES)
    except (FileNotFoundError, NotADirectoryError):
        return {}, []
    except OSError as error:
        return {}, [Finding.of("failure", "settings.closed", detail=error.strerror or "")]
    text, line = content.decode(json.detect_encoding(content), "replace"), 1
    try:
        if isinstance(stored := json.loads(text), dict):
            return stored, []
    except json.JSONDecodeError as error:
        import yaml

        line = error.lineno
        # YAML reads JSON, and forgives a last comma, comments, and missing or single quotation marks.
        with suppress(yaml.YAMLError, ValueError, RecursionError):
            if isinstance(stored := yaml.safe_load(_COMMENT.sub(r"\1#", text.expandtabs())), dict):
                return stored, [Finding.of("warning", "settings.loose", line=line)]
    except (ValueError, RecursionError):
        pass  # A number or a nesting beyond what Python reads.
    return {}, [Finding.of("failure", "settings.garbled", line=line)]


def allowed_values(
    model: type[BaseModel], stored: dict[Any, Any], problems: list[Finding], within: str = ""
) -> dict[str, Any]:
    """Those that the model takes. Each of the others is added to `problems`."""
    allowed = {}
    for name, value in stored.items():
        if name not in model.model_fields:
            names = ", ".join(model.model_fields)
            problems.append(
                Finding.of("warning", "settings.unknown", name=within + safe_name(name), choices=names)
            )
        elif _is_allowed(model, name, value):
            allowed[name] = value
        else:
            problems.append(_refusal(model, name, within))
    return allowed


def safe_name(name: object) -> str:
    return name if isinstance(name, str) and _PLAINLY_A_NAME.fullmatch(name) else "(…)"


def _is_allowed(model: type[BaseModel], name: str, value: object) -> bool:
    try:
        taken = getattr(model.model_validate({name: value}), name)
    except ValidationError:
        return False
    if isinstance(taken, str):
        return _UNDECODED not in taken
    # pydantic would take `true` for a volume of 1.
    return isinstance(taken, bool) or not isinstance(value, bool)


def _refusal(model: type[BaseModel], name: str, within: str) -> Finding:
    schema, place = model.model_json_schema()["properties"][name], within + name
    instead = json.dumps(schema["default"])
    if choices := _choices(schema):
        listed = ", ".join(map(json.dumps, choices))
        return Finding.of("failure", "settings.choice", name=place, choices=listed, instead=instead)
    if "pattern" in schema:
        times = '"00:00" … "23:59"'
        return Finding.of("failure", "settings.choice", name=place, choices=times, instead=instead)
    if "minimum" in schema:
        code = "settings.whole_range" if schema["type"] == "integer" else "settings.range"
        least, most = schema["minimum"], schema["maximum"]
        return Finding.of("failure", code, name=place, least=least, most=most, instead=instead)
    if schema["type"] == "object":
        return Finding.of("failure", "settings.group", name=place)
    return Finding.of("failure", "settings.address" if name == "url" else "settings.text", name=place)


def _choices(schema: dict[str, Any]) -> list[object]:
    if "anyOf" in schema:
        return [choice for each in schema["anyOf"] for choice in _choices(each)]
    if "const" in schema:
        return [schema["const"]]
    fixed: dict[str, list[object]] = {"boolean": [True, False], "null": [None]}
    return list(schema.get("enum") or fixed.get(schema["type"], ()))
