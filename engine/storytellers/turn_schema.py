"""The JSON Schema of a told turn, in the subset that services agree on."""

import json
from collections.abc import Iterable
from copy import deepcopy
from dataclasses import replace
from typing import Any

from engine.language.writing import estimate_tokens
from engine.models.exchange import Shape
from engine.packs.book import Book
from engine.storytellers.proposals import ToldTurn

_UNSAID = ("title", "description", "default", "discriminator")
_BOUNDS = ("minItems", "maxItems")
# A tool's name, and what a server says about calling it.
_WRAPPING_TOKENS = 100


def turn_shape(book: Book | None, *, bounded: bool) -> Shape:
    """Bounds keep a small model from running on, and some hosted services reject them.

    It is the same for a whole story, since a server caches it with the prompt.
    """
    return book.once(_shape, bounded) if book else _shape(None, bounded)


def _shape(book: Book | None, bounded: bool) -> Shape:
    schema = _strict(ToldTurn.model_json_schema(), _UNSAID if bounded else _UNSAID + _BOUNDS)
    if book:
        _name_the_cast(schema, book)
    return Shape("tell_turn", "Tells the next turn of the story.", schema)


def abridged(shape: Shape) -> Shape:
    """Under half the size. The prompt spells out what it leaves open, and the reader checks it."""
    schema, definitions = deepcopy(shape.schema), shape.schema["$defs"]
    turn = schema["properties"]
    ops = [
        each["properties"]["op"]["enum"][0]
        for each in definitions.values()
        if "op" in each.get("required", ())
    ]
    turn["proposals"]["items"] = {
        "type": "object",
        "properties": {"op": {"type": "string", "enum": ops}},
        "required": ["op"],
        "additionalProperties": True,
    }
    beat = turn["beats"]["items"] = deepcopy(definitions["ToldBeat"])
    beat["properties"]["cue"] = {"type": ["object", "null"]}
    schema["$defs"] = {name: definitions[name] for name in ("CheckRequest", "Face") if name in definitions}
    return replace(shape, schema=schema, strict=False)


def schema_tokens(shape: Shape) -> int:
    return estimate_tokens(json.dumps(shape.schema)) + _WRAPPING_TOKENS


def _name_the_cast(schema: dict[str, Any], book: Book) -> None:
    """Left free, small models fill these with whole sentences, and no face ever changes."""
    definitions = schema["$defs"]
    beat = definitions["ToldBeat"]["properties"]
    beat["speaker"] = _one_of(book.cast)
    sprites = (figure.sprite for figure in book.cast.values() if figure.sprite)
    definitions["Face"] = _one_of(name for sprite in sprites for name in sprite.expressions)
    beat["expression"] = schema["properties"]["expression"] = {"$ref": "#/$defs/Face"}


def _one_of(names: Iterable[str]) -> dict[str, Any]:
    listed = list(dict.fromkeys(names))
    return {"anyOf": [{"type": "string", "enum": listed}, {"type": "null"}]} if listed else {"type": "null"}


def _strict(schema: Any, dropped: tuple[str, ...]) -> Any:
    """Every property required and no others allowed, with `anyOf` and `enum` for all choices."""
    if isinstance(schema, list):
        return [_strict(option, dropped) for option in schema]
    strict: dict[str, Any] = {}
    for key, value in schema.items():
        if key in ("properties", "$defs"):
            strict[key] = {name: _strict(member, dropped) for name, member in value.items()}
        elif key in ("items", "anyOf", "oneOf"):
            strict[key.replace("oneOf", "anyOf")] = _strict(value, dropped)
        elif key == "const":
            strict["enum"] = [value]
        elif key not in dropped:
            strict[key] = value
    if "properties" in strict:
        strict |= {"required": list(strict["properties"]), "additionalProperties": False}
    return strict
