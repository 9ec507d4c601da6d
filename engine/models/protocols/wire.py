"""What each protocol must say for itself."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, Literal

from engine.models.exchange import Ask, Piece, Prompt, Usage
from engine.models.services import Service

Json = dict[str, Any]
Ending = Literal["finished", "out_of_room", "refused", "overloaded", "failed"]


class Wire(ABC):
    """Writes one request and reads its reply. Unknown events and fields are passed over."""

    PATH: str

    def __init__(self, service: Service) -> None:
        self.service = service
        self.ending: Ending | None = None
        self.usage: Usage | None = None
        self.over = False
        """Nothing more will come, whether or not the server hangs up."""

    @staticmethod
    def base(path: str) -> str:
        """What `PATH` and `/models` are added to."""
        return path

    @staticmethod
    def headers(key: str) -> dict[str, str]:
        return {"Authorization": f"Bearer {key}"} if key else {}

    @abstractmethod
    def body(self, ask: Ask, *, stream: bool) -> Json: ...

    @abstractmethod
    def read_event(self, event: Json) -> Iterator[Piece]: ...

    @abstractmethod
    def read_whole(self, reply: Json) -> Iterator[Piece]: ...


def count(usage: object, *path: str) -> int:
    """A figure that is missing or is not one counts as nothing."""
    for key in path:
        usage = usage.get(key) if isinstance(usage, dict) else None
    return usage if isinstance(usage, int) and 0 <= usage < 2**31 else 0


def marked(text: str) -> Json:
    return {"type": "text", "text": text, "cache_control": {"type": "ephemeral"}}


def marked_situation(prompt: Prompt) -> list[Json]:
    """A block to each turn, since a cache is found only where a block ends, and a mark after each part."""
    blocks: list[Json] = []
    for part in (prompt.past, prompt.lately):
        texts = [f"{text}\n\n" for text in part]
        blocks += [*({"type": "text", "text": text} for text in texts[:-1]), *map(marked, texts[-1:])]
    return [*blocks, {"type": "text", "text": prompt.now}]
