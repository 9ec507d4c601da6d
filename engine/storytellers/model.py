"""The storyteller that asks the player's chat model."""

from collections.abc import AsyncGenerator
from contextlib import aclosing

from engine.storytellers.contract import Brief, Part
from engine.storytellers.endpoint import ModelEndpoint
from engine.storytellers.openai_chat import ChatCompletions
from engine.storytellers.turn_stream import TurnReader, turn_schema

REPLY_TOKENS = 700


class ModelStoryteller:
    improvises = True

    def __init__(self, endpoint: ModelEndpoint) -> None:
        self.name = endpoint.model
        self._prompt_tokens = endpoint.context_tokens - REPLY_TOKENS
        self._chat = ChatCompletions(endpoint, turn_schema())

    async def tell(self, brief: Brief) -> AsyncGenerator[Part, None]:
        reader = TurnReader()
        async with aclosing(self._chat.complete(brief.prompt(self._prompt_tokens))) as pieces:
            async for piece in pieces:
                for part in reader.feed(piece):
                    yield part
        for part in reader.finish():
            yield part
