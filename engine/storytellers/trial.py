"""Finds out how a model can deliver a typed turn, by asking it for one."""

from collections.abc import Callable
from contextlib import aclosing
from dataclasses import replace

from engine.errors import GameError
from engine.models.client import service_of
from engine.models.endpoint import ModelEndpoint, Transport
from engine.models.exchange import Exchange, Prompt
from engine.models.faults import NotUnderstood
from engine.storytellers.model import asking, read_turn, set_aside, shape_for
from engine.storytellers.proposals import ToldBeat

# It names no key of the answer, so a server that drops the schema or the tool cannot pass by luck.
_PROMPT = Prompt(
    rules="You are the storyteller of a visual novel. Nothing is checked or proposed in this turn.",
    past=(),
    lately=(),
    now="A visitor comes in from the snow and says good evening. Tell what happens in one short sentence.",
)
_ROOM, _LEAST_PROMPT = 4096, 1900
# These may be down to the transport. Any other failure would be the same with the next.
_UNABLE = ("model_error", "model_malformed", "model_cut_off", "model_out_of_room")


async def try_model(
    endpoint: ModelEndpoint, on_try: Callable[[Transport], None] | None = None
) -> ModelEndpoint | None:
    """The endpoint with the transport that works, or None if the model can do neither.

    Raises `GameError` if the server, key or model's name is at fault.
    """
    failure: GameError | None = None
    answered = False
    for stream in (True, False) if endpoint.stream else (False,):
        for transport in service_of(endpoint).transports:
            if transport == "json":
                continue
            if on_try:
                on_try(transport)
            tried = replace(endpoint, transport=transport, stream=stream)
            try:
                if await _tells_a_beat(tried, transport):
                    return _with_room(tried, transport)
                answered = True
            except GameError as error:
                if error.code not in _UNABLE and not (error.code == "model_not_found" and _is_routed(tried)):
                    raise
                failure = error
                answered |= error.code in ("model_malformed", "model_out_of_room")
        if answered:
            return None
    if failure and not await _answers_plainly(endpoint):
        raise failure
    return None


def _with_room(endpoint: ModelEndpoint, transport: Transport) -> ModelEndpoint:
    context = endpoint.context_tokens
    shape = shape_for(endpoint, None, transport, context)
    if context - set_aside(endpoint, shape, transport, context) < _LEAST_PROMPT:
        raise GameError("model_context", "That context leaves no room for a story. It needs 4,096 tokens.")
    return endpoint


def _is_routed(endpoint: ModelEndpoint) -> bool:
    """A router says "not found" when none of a model's hosts has the feature."""
    return "provider" in service_of(endpoint).extra


async def _tells_a_beat(endpoint: ModelEndpoint, transport: Transport) -> bool:
    shape = shape_for(endpoint, None, transport, endpoint.context_tokens)
    exchange = Exchange(asking(endpoint, _PROMPT, shape, transport, _ROOM))
    async with aclosing(read_turn(endpoint, exchange, strictly=True)) as parts:
        async for part in parts:
            if isinstance(part, ToldBeat):
                return True
    return False


async def _answers_plainly(endpoint: ModelEndpoint) -> bool:
    """Tells a model that lacks both features from a server that is failing whatever is asked."""
    try:
        await _tells_a_beat(endpoint, "json")
    except GameError as error:
        return error.code == "model_malformed" or isinstance(error, NotUnderstood)
    return True
