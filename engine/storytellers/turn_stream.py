"""Reads a told turn as it arrives, and hands out each part once it is whole."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json

from engine.errors import GameError
from engine.storytellers.contract import Part, Suggestions
from engine.storytellers.proposals import Plan, ToldBeat, ToldTurn
from engine.storytellers.reasoning import CLOSER, LONGEST_TAG, OPENER

MAX_TURN_LENGTH = 20_000
MAX_REPLY_LENGTH = 400_000
_STARTS_AT_ONCE = re.compile(r"\s*(?:```\w*\s*)?(?=\{)")
_MAY_BE_A_TURN = re.compile(r'\{\s*"(?:expression|check|proposals|beats|suggestions)"')
_MOST_DRAFTS = 50
_DECODER = json.JSONDecoder(strict=False)


class TurnReader:
    """Words before the JSON may be reasoning with a draft in it, so such a reply waits for its end."""

    def __init__(self) -> None:
        self._reply = ""
        self._answer_at = 0
        """Past any reasoning that has been closed."""
        self._turn_at: int | None = None
        self._scanned = 0
        self._planned = False
        self._beats_given = 0

    @property
    def is_empty(self) -> bool:
        return not self._reply.strip()

    def feed(self, text: str) -> list[Part]:
        self._reply += text
        if self._turn_at is None:
            self._find_turn(len(self._reply) - len(text) - LONGEST_TAG)
        turn = "" if self._turn_at is None else self._reply[self._turn_at :]
        if len(turn) > MAX_TURN_LENGTH or len(self._reply) > MAX_REPLY_LENGTH:
            raise _malformed("The model's reply ran on without ending.")
        parts: list[Part] = []
        for end in range(self._scanned, len(turn)):
            if turn[end] in "[}" and (so_far := _closed_within_beats(turn[: end + 1])):
                parts += self._new_parts(_typed(so_far))
        self._scanned = len(turn)
        return parts

    def finish(self) -> list[Part]:
        turn = _typed(self._last_turn() if self._turn_at is None else self._only_turn(self._turn_at))
        return [*self._new_parts(turn), Suggestions(turn.suggestions)]

    def _find_turn(self, unsearched: int) -> None:
        while not (start := _STARTS_AT_ONCE.match(self._reply, self._answer_at)):
            closer = CLOSER.search(self._reply, max(unsearched, self._answer_at))
            if closer is None:
                return
            self._answer_at = closer.end()
        self._turn_at = start.end()

    def _only_turn(self, start: int) -> Any:
        with suppress(ValueError, RecursionError):
            turn, end = _DECODER.raw_decode(self._reply, start)
            if not CLOSER.search(self._reply, end):
                return turn
        raise _not_json()

    def _last_turn(self) -> Any:
        answer = OPENER.split(self._reply[self._answer_at :])[0][-MAX_TURN_LENGTH:]
        for start in reversed([match.start() for match in _MAY_BE_A_TURN.finditer(answer)][-_MOST_DRAFTS:]):
            with suppress(ValueError, RecursionError):
                turn, end = _DECODER.raw_decode(answer, start)
                # One that another follows, even a broken one, was a draft.
                if "beats" in turn and not _MAY_BE_A_TURN.search(answer, end):
                    return turn
        raise _not_json()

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
        # Through JSON again, which turns away half of an emoji: that could not be saved.
        return ToldTurn.model_validate_json(json.dumps(turn))
    except ValidationError as error:
        field = next(iter(error.errors()[0]["loc"]), "text")
        raise _malformed(f"The model's reply has no usable `{field}`.") from None


def _not_json() -> GameError:
    return _malformed("The model did not answer in the JSON that it was asked for.")


def _malformed(message: str) -> GameError:
    return GameError("model_malformed", message)
