"""The storyteller that asks the player's chat model."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import replace

from engine.errors import GameError
from engine.models.client import complete, service_of
from engine.models.endpoint import ModelEndpoint, Transport
from engine.models.exchange import Ask, Called, Exchange, Prompt, Said, Shape
from engine.models.faults import NotUnderstood, Overflow
from engine.packs.book import Book
from engine.storytellers.contract import Brief, Part
from engine.storytellers.reasoning import OPENER
from engine.storytellers.turn_schema import abridged, schema_tokens, turn_shape
from engine.storytellers.turn_stream import TurnReader

_LEAST_REPLY, _MOST_RESERVED, _MOST_REPLY = 600, 4096, 8192
_LAST_WORDS: dict[Transport, str] = {
    # Without the word "function", a small model writes the tool's name as prose.
    "tool": "Call the tell_turn function now, with the JSON object as its arguments.",
    "schema": "Answer only with the JSON object.",
    "json": "Answer only with the JSON object.",
}
_LAST_WORDS_TOKENS = 22
_SHRUNK = 0.7
_LONGEST_PREAMBLE = 600
# In a smaller context, the whole schema would take the place of the story.
_ROOMY = 6000


class ModelStoryteller:
    """Keeps what the server teaches it: the transports that it rejects, and a smaller context."""

    improvises = True

    def __init__(self, endpoint: ModelEndpoint) -> None:
        self.name = endpoint.model
        self._endpoint = endpoint
        self.context = endpoint.context_tokens
        self._transport = endpoint.transport

    async def tell(self, brief: Brief) -> AsyncGenerator[Part, None]:
        transports = [self._transport] if self._transport else list(service_of(self._endpoint).transports)
        context, told = self.context, False
        while True:
            shape = shape_for(self._endpoint, brief.book, transports[0], context)
            prompt = brief.prompt(context - set_aside(self._endpoint, shape, transports[0], context))
            exchange = Exchange(asking(self._endpoint, prompt, shape, transports[0], context))
            brief.exchanges.append(exchange)
            try:
                async with aclosing(read_turn(self._endpoint, exchange)) as parts:
                    async for part in parts:
                        told, self.context, self._transport = True, context, transports[0]
                        yield part
                return
            except NotUnderstood:
                if told or len(transports) == 1:
                    raise
                del transports[0]
            except Overflow as overflow:
                if told or context < self.context:
                    raise
                context = self._shrunk(overflow, exchange.ask)

    def _shrunk(self, overflow: Overflow, ask: Ask) -> int:
        """Below what was sent, which may have been far less than the size in the settings."""
        besides = set_aside(self._endpoint, ask.shape, ask.transport, min(self.context, ask.prompt.tokens))
        stated = overflow.context_tokens
        if stated and stated < min(self.context, ask.prompt.tokens + ask.max_tokens):
            return min(stated, self.context - 1)
        return min(round(ask.prompt.tokens * _SHRUNK) + besides, self.context - 1)


def shape_for(endpoint: ModelEndpoint, book: Book | None, transport: Transport, context: int) -> Shape:
    shape = turn_shape(book, bounded=service_of(endpoint).local)
    return abridged(shape) if transport == "tool" and context < _ROOMY else shape


def set_aside(endpoint: ModelEndpoint, shape: Shape, transport: Transport, context: int) -> int:
    """All but the prompt. A local server turns a schema into a grammar; any other use of one is read."""
    is_read = transport == "tool" or (transport == "schema" and not service_of(endpoint).local)
    reply = max(_LEAST_REPLY, min(context // 8, _MOST_RESERVED))
    return reply + _LAST_WORDS_TOKENS + (schema_tokens(shape) if is_read else 0)


def asking(endpoint: ModelEndpoint, prompt: Prompt, shape: Shape, transport: Transport, context: int) -> Ask:
    room = context - prompt.tokens - _LAST_WORDS_TOKENS - schema_tokens(shape)
    return Ask(
        replace(prompt, now=f"{prompt.now}\n{_LAST_WORDS[transport]}"),
        shape,
        transport,
        min(max(room, _LEAST_REPLY), endpoint.max_output_tokens or _MOST_REPLY, _MOST_REPLY),
    )


async def read_turn(
    endpoint: ModelEndpoint, exchange: Exchange, *, strictly: bool = False
) -> AsyncGenerator[Part, None]:
    """Unless `strictly`, a turn that came as text when a call was asked for, or the reverse, will do."""
    wanted = Called if exchange.ask.transport == "tool" else Said
    reader = TurnReader()
    other = ""
    async with aclosing(complete(endpoint, exchange)) as pieces:
        async for piece in pieces:
            if isinstance(piece, wanted):
                for part in reader.feed(piece.text):
                    yield part
            else:
                other += piece.text
                if reader.is_empty and _rambles(other):
                    raise GameError("model_malformed", "The model wrote prose instead of calling the tool.")
    if other and reader.is_empty and not strictly:
        reader = TurnReader()
        for part in reader.feed(other):
            yield part
    for part in reader.finish():
        yield part


def _rambles(text: str) -> bool:
    """A server that insists on a call will not let a model stop until it has run out of room."""
    start = text[:_LONGEST_PREAMBLE]
    return len(text) > _LONGEST_PREAMBLE and "{" not in start and not OPENER.search(start)
