"""One request to a model and what comes back, in no protocol's terms."""

from dataclasses import dataclass
from typing import Any

from engine.language.writing import estimate_tokens
from engine.models.endpoint import Transport


@dataclass(frozen=True)
class Prompt:
    """From what never changes to what always does, since a server caches only an exact prefix."""

    rules: str
    past: tuple[str, ...]
    """Changes once in many turns."""
    lately: tuple[str, ...]
    """Most turns only add to its end."""
    now: str

    @property
    def situation(self) -> str:
        return "\n\n".join((*self.past, *self.lately, self.now))

    @property
    def tokens(self) -> int:
        return estimate_tokens(self.rules + self.situation)


@dataclass(frozen=True)
class Shape:
    """The typed answer that is wanted."""

    name: str
    description: str
    schema: dict[str, Any]
    strict: bool = True
    """Every object in it is closed, as a service needs before it will enforce a schema."""


@dataclass(frozen=True)
class Ask:
    prompt: Prompt
    shape: Shape
    transport: Transport
    max_tokens: int


@dataclass(frozen=True)
class Said:
    """A piece of the reply's text. Reasoning that a protocol sets apart never becomes one."""

    text: str


@dataclass(frozen=True)
class Called:
    """A piece of the first tool call's arguments."""

    text: str


Piece = Said | Called


@dataclass(frozen=True)
class Usage:
    sent: int = 0
    cached: int = 0
    """The part of `sent` that the server had kept."""
    received: int = 0
    """Reasoning included."""
    estimated: bool = False
    """The server did not say, or was not heard to the end."""


@dataclass
class Exchange:
    """Filled in as the request goes on, so that one which is stopped or fails still leaves its cost."""

    ask: Ask
    body: str = ""
    """Exactly as sent. Keys travel outside it."""
    usage: Usage | None = None
    """Unset when the server turned the request away."""
