"""The JSON Schema of a told turn, in the subset that services agree on."""

import json
from functools import cache
from typing import Any

from engine.language.writing import estimate_tokens
from engine.models.exchange import Shape
from engine.storytellers.proposals import ToldTurn

_UNSAID = ("title", "description", "default", "discriminator")
_BOUNDS = ("minItems", "maxItems")
# A tool's name, and what a server says about calling it.
_WRAPPING_TOKENS = 100


@cache
def turn_shape(*, bounded: bool) -> Shape:
    """Bounds keep a small model from running on, and some hosted services reject them."""
    schema = _strict(ToldTurn.model_json_schema(), _UNSAID if bounded else _UNSAID + _BOUNDS)
    return Shape("tell_turn", "Tells the next turn of the story.", schema)


@cache
def schema_tokens() -> int:
    return estimate_tokens(json.dumps(turn_shape(bounded=True).schema)) + _WRAPPING_TOKENS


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
