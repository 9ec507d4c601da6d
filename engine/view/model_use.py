"""What was asked of the player's models, and what it cost."""

from engine.errors import ErrorCode
from engine.view.base import View


class TokenUse(View):
    requests: int = 0
    sent: int = 0
    cached: int = 0
    """The part of `sent` that the server had kept, which costs less."""
    received: int = 0
    estimated: bool = False
    """Some of it is a guess, because the server did not say or a reply was stopped."""


class Spending(View):
    turn: TokenUse
    """What the current node cost."""
    story: TokenUse
    """On every branch, failed and stopped turns included."""


class Tended(View):
    """What one round of background work on memory did. Its failures are told here, and never raised."""

    retold: int = 0
    waiting: int = 0
    """Stretches of this branch that could be retold now."""
    embedded: int = 0
    gave_way: bool = False
    retelling_error: ErrorCode | None = None
    embedding_error: ErrorCode | None = None


class SentPrompt(View):
    """Spoilers. Only `Game.last_prompt` returns this."""

    rules: str
    situation: str
    body: str
    """The whole request, exactly as sent. It never holds a key."""
