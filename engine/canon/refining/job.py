"""One request of the pass, and the measuring of what goes into it."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from engine.canon.work import ModelNotes
from engine.errors import GameError
from engine.language.writing import Lang, estimate_tokens
from engine.models.endpoint import ModelEndpoint
from engine.models.exchange import Prompt, Shape

LANGUAGES: dict[Lang, str] = {"en": "English", "zh-CN": "Simplified Chinese", "zh-TW": "Traditional Chinese"}
# A reply that is too long is left one piece late.
A_PIECE = 16
_SMALLEST_CONTEXT = 2048
# The transport's last words, and the server's own template.
_WRAPPING = 40
# The longest rules, schema and reply together.
_BESIDE_THE_TEXT = 1200
# However large the context is: more would cost more, and be read less well.
_MOST_TEXT = 2800


class Outcome(NamedTuple):
    notes: ModelNotes
    settled: tuple[str, ...]
    """The items for which the answer could be used."""


@dataclass(frozen=True)
class Job:
    items: tuple[str, ...]
    """A key for each thing that is asked: a speech, a witnessed scene or a sheet."""
    prompt: Prompt
    shape: Shape
    reply: int
    """The tokens that a full answer needs."""
    read: Callable[[dict[str, Any], ModelNotes], Outcome]

    @cached_property
    def sent(self) -> int:
        return self.prompt.tokens + estimate_tokens(json.dumps(self.shape.schema)) + _WRAPPING

    @property
    def tokens(self) -> int:
        """The most that it costs, if the server counts as we do."""
        return self.sent + self.reply + A_PIECE


def room_for_text(endpoint: ModelEndpoint) -> int:
    if endpoint.context_tokens < _SMALLEST_CONTEXT:
        message = f"A pass over a novel needs a context of at least {_SMALLEST_CONTEXT:,} tokens."
        raise GameError("model_context", message)
    return min(endpoint.context_tokens - _BESIDE_THE_TEXT, _MOST_TEXT)


def quoted(text: str, tokens: int | None = None) -> str:
    """As a JSON string, so that nothing in it can pass for a line of the prompt. It is cut to `tokens`."""
    whole = json.dumps(text, ensure_ascii=False)
    while tokens and (size := estimate_tokens(whole)) > tokens:
        text = text[: len(text) * tokens // (size + 3)]
        text = text.rpartition(" ")[0] if " " in text[-20:] else text
        whole = json.dumps(text + "…", ensure_ascii=False)
    return whole


def size_of(row: str) -> int:
    """With its line's end, and what rounding may have lost."""
    return estimate_tokens(row) + 1
