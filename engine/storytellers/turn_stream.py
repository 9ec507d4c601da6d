"""A typed turn on the wire: its JSON Schema, and a reader that hands out each part once it is whole."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json

from engine.errors import GameError
from engine.storytellers.contract import Part, Suggestions
from engine.storytellers.proposals import Plan, ToldBeat, ToldTurn

MAX_TURN_LENGTH = 20_000
MAX_REPLY_LENGTH = 400_000
_THINKING = re.compile(r"\s*<(think|thinking)>.*?(</\1>|\Z)", re.DOTALL)


@cache
def turn_schema() -> dict[str, Any]:
    schema: dict[str, Any] = _strict(ToldTurn.model_json_schema())
    return schema


def _strict(schema: Any) -> Any:
    """The subset that services agree on: every property required, no others allowed, `anyOf` and `enum`."""
    if isinstance(schema, list):
        return [_strict(option) for option in schema]
    strict: dict[str, Any] = {}
    for key, value in schema.items():
        if key in ("properties", "$defs"):
            strict[key] = {name: _strict(member) for name, member in value.items()}
        elif key in ("items", "anyOf", "oneOf"):
            strict[key.replace("oneOf", "anyOf")] = _strict(value)
        elif key == "const":
            strict["enum"] = [value]
        elif key not in ("title", "description", "default", "discriminator"):
            strict[key] = value
    if "properties" in strict:
        strict |= {"required": list(strict["properties"]), "additionalProperties": False}
    return strict


class TurnReader:
    def __init__(self) -> None:
        self._reply = ""
        self._scanned = 0
        self._planned = False
        self._beats_given = 0

    def feed(self, text: str) -> list[Part]:
        self._reply += text
        turn = self._turn_text()
        if len(turn) > MAX_TURN_LENGTH or len(self._reply) > MAX_REPLY_LENGTH:
            raise GameError("model_malformed", "The model's reply ran on without ending.")
        parts: list[Part] = []
        for end in range(self._scanned, len(turn)):
            if turn[end] in "[}" and (so_far := _closed_within_beats(turn[: end + 1])):
                parts += self._new_parts(_typed(so_far))
        self._scanned = len(turn)
        return parts

    def finish(self) -> list[Part]:
        text = self._turn_text()
        try:
            turn = _typed(from_json(text[: text.rfind("}") + 1]))
        except ValueError as error:
            raise GameError(
                "model_malformed", "The model did not answer in the JSON it was asked for."
            ) from error
        return [*self._new_parts(turn), Suggestions(turn.suggestions)]

    def _turn_text(self) -> str:
        """From the first brace on, past any reasoning or code fence."""
        thinking = _THINKING.match(self._reply)
        start = self._reply.find("{", thinking.end() if thinking else 0)
        return self._reply[start:] if start >= 0 else ""

    def _new_parts(self, turn: ToldTurn) -> Iterator[Plan | ToldBeat]:
        if not self._planned:
            self._planned = True
            yield Plan(expression=turn.expression, check=turn.check, proposals=turn.proposals)
        yield from turn.beats[self._beats_given :]
        self._beats_given = len(turn.beats)


def _closed_within_beats(start: str) -> dict[str, Any] | None:
    """The turn so far, if it stops between two beats and the whole plan came before them."""
    with suppress(ValueError):
        so_far: dict[str, Any] = from_json(start + "]}")
        if list(so_far)[-1] == "beats" and so_far.keys() >= {"check", "proposals"}:
            return so_far
    return None


def _typed(turn: Any) -> ToldTurn:
    try:
        return ToldTurn.model_validate(turn)
    except ValidationError as error:
        field = error.errors()[0]["loc"][0]
        raise GameError("model_malformed", f"The model's reply has no usable `{field}`.") from error
