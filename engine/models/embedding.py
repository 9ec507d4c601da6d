"""OpenAI's embeddings protocol, which local servers speak too."""

import asyncio
import json
import math
from collections.abc import Sequence

from engine.errors import NotAnApi
from engine.language.writing import estimate_tokens
from engine.models.client import parsed
from engine.models.connection import EMBEDDINGS_PATH, answer
from engine.models.endpoint import ModelEndpoint
from engine.models.exchange import Usage
from engine.models.faults import NotUnderstood, Overflow
from engine.models.protocols.wire import count

Vector = list[float]


async def embed(endpoint: ModelEndpoint, texts: Sequence[str], used: list[Usage]) -> list[Vector]:
    """In the order of `texts`. The first must be accepted; any other that is refused gets an empty vector."""
    try:
        return await _ask(endpoint, texts, used)
    except (NotUnderstood, Overflow):
        if len(texts) == 1:
            raise
    # Servers differ in how many texts they take at once, and in how long one may be.
    half = len(texts) // 2
    return await embed(endpoint, texts[:half], used) + await _those_accepted(endpoint, texts[half:], used)


async def _those_accepted(endpoint: ModelEndpoint, texts: Sequence[str], used: list[Usage]) -> list[Vector]:
    try:
        return await embed(endpoint, texts, used)
    except (NotUnderstood, Overflow):
        return [[], *(await _those_accepted(endpoint, texts[1:], used) if texts[1:] else ())]


async def _ask(endpoint: ModelEndpoint, texts: Sequence[str], used: list[Usage]) -> list[Vector]:
    body = {"model": endpoint.model, "input": list(texts), "encoding_format": "float"}
    sent = json.dumps(body, ensure_ascii=False).encode(errors="replace")
    async with answer(endpoint, EMBEDDINGS_PATH, sent) as response:
        content = await response.aread()
    vectors, tokens = await asyncio.to_thread(_read, content, len(texts))
    used.append(Usage(tokens or sum(map(estimate_tokens, texts)), estimated=not tokens))
    return vectors


def _read(content: bytes, wanted: int) -> tuple[list[Vector], int]:
    reply, by_index = parsed(content), {}
    entries = reply.get("data")
    for place, entry in enumerate(entries if isinstance(entries, list) else ()):
        match entry:
            case {"embedding": list(vector)} if _has_direction(vector):
                index = entry.get("index")
                by_index[index if isinstance(index, int) else place] = vector
    if by_index.keys() != set(range(wanted)) or len(set(map(len, by_index.values()))) > 1:
        raise NotAnApi
    return [by_index[index] for index in range(wanted)], count(reply, "usage", "prompt_tokens")


def _has_direction(vector: list[float]) -> bool:
    try:
        return 0 < math.hypot(*vector) < math.inf
    except (TypeError, OverflowError):
        return False
