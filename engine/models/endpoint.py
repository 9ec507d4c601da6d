"""Where the player's model is, and how to talk to it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

Protocol = Literal["openai-chat", "openai-responses", "anthropic"]
Transport = Literal["schema", "tool", "json"]
"""How a typed answer travels: held to a JSON Schema, as a tool call, or as JSON merely asked for."""


@dataclass(frozen=True)
class Credentials:
    headers: dict[str, str] = field(default_factory=dict, repr=False)
    query: dict[str, str] = field(default_factory=dict, repr=False)


@dataclass(frozen=True)
class ModelEndpoint:
    url: str = field(repr=False)
    """The API base, as in `http://127.0.0.1:8080/v1`."""
    model: str
    api_key: str | None = field(default=None, repr=False)
    timeout: float = 120.0
    """Seconds to wait for the next byte."""
    context_tokens: int = 8192
    protocol: Protocol = "openai-chat"
    transport: Transport | None = None
    """Unset, each is tried until the server accepts one."""
    stream: bool = True
    service: str = ""
    """The id of the preset whose deviations apply. Unset, it is looked up by the address."""
    max_output_tokens: int | None = None
    """The most that the model can write, if known."""
    credentials: Callable[[], Credentials] | None = field(default=None, repr=False, compare=False)
    """Replaces `api_key`. Called off the event loop before each request."""
