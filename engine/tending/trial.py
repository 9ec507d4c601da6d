"""Measures an embedding model against the yardsticks."""

import asyncio

from engine.errors import NotAnApi
from engine.language.writing import Lang
from engine.models.embedding import embed
from engine.models.endpoint import ModelEndpoint
from engine.models.exchange import Usage
from engine.tending.space import Space
from engine.tending.yardsticks import yardsticks


async def try_embedder(endpoint: ModelEndpoint) -> list[Lang]:
    """The languages that it understands, of English and Chinese. Nothing of a story is sent."""
    languages: tuple[Lang, ...] = ("en", "zh-CN")
    return [lang for lang in languages if (await measure(endpoint, lang, [])).understands]


async def measure(endpoint: ModelEndpoint, lang: Lang, used: list[Usage]) -> Space:
    found = await embed(endpoint, yardsticks(lang), used)
    if len(set(map(len, found))) > 1:
        raise NotAnApi
    return await asyncio.to_thread(Space.measured, found)
