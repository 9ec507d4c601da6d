"""Where the player's model is."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class ModelEndpoint:
    url: str
    """The API base, as in `http://127.0.0.1:8080/v1`."""
    model: str
    api_key: str | None = field(default=None, repr=False)
    timeout: float = 120.0
    """Seconds to wait for the next byte."""
    context_tokens: int = 8192
