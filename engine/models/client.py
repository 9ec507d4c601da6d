"""Makes one request of a model, in any protocol, and hands out the reply as it comes."""

import codecs
import json
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from dataclasses import replace

import httpx
from httpx_sse import EventSource

from engine.errors import GameError, NotAnApi
from engine.language.writing import estimate_tokens
from engine.models import faults
from engine.models.connection import answer, base_url
from engine.models.endpoint import ModelEndpoint
from engine.models.exchange import Exchange, Piece, Usage
from engine.models.protocols import WIRES
from engine.models.protocols.wire import Json, Wire
from engine.models.services import Service, service_for


def service_of(endpoint: ModelEndpoint) -> Service:
    return service_for(endpoint.service, base_url(endpoint).host)


async def complete(endpoint: ModelEndpoint, exchange: Exchange) -> AsyncGenerator[Piece, None]:
    """Ends without a `GameError` only if the model finished what it had to say."""
    service = service_of(endpoint)
    wire = WIRES[endpoint.protocol](service)
    body = {"model": endpoint.model, "stream": endpoint.stream} | wire.body(
        exchange.ask, stream=endpoint.stream
    )
    exchange.body = json.dumps(body, ensure_ascii=False)
    heard: list[str] = []
    # A server that counts in UTF-16 may cut an emoji in two, and half of one cannot be read or stored.
    joining = codecs.getincrementaldecoder("utf-16-le")("replace")
    async with answer(endpoint, wire.PATH, exchange.body.encode(errors="replace")) as response:
        try:
            async with aclosing(_pieces(wire, response, streamed=endpoint.stream)) as pieces:
                async for piece in pieces:
                    if text := joining.decode(piece.text.encode("utf-16-le", "surrogatepass")):
                        heard.append(text)
                        yield replace(piece, text=text)
        finally:
            exchange.usage = _usage(wire, exchange, "".join(heard))
    if not heard and service.overflows_silently and wire.ending != "refused":
        raise faults.Overflow
    _check_ending(wire)


async def _pieces(wire: Wire, response: httpx.Response, *, streamed: bool) -> AsyncGenerator[Piece, None]:
    """Goes by what the server sent rather than by what it was asked for."""
    kind = response.headers.get("content-type", "").lower()
    if "json" in kind or "html" in kind or not (streamed or "event-stream" in kind):
        for piece in wire.read_whole(parsed(await response.aread())):
            yield piece
        if wire.ending is None:
            raise NotAnApi
        return
    response.headers["content-type"] = "text/event-stream"
    try:
        async for event in EventSource(response).aiter_sse():
            if event.data.strip() == "[DONE]":
                wire.over, wire.ending = True, wire.ending or "finished"
            elif event.data.strip() and event.event != "ping":
                for piece in wire.read_event(parsed(event.data)):
                    yield piece
            if wire.over or wire.ending == "refused":
                return
    except httpx.TransportError:
        # Only the token counts come after the ending, and a whole turn is not lost for those.
        if wire.ending is None:
            raise


def parsed(data: bytes | str) -> Json:
    """HTTP 200 is not success: any body or event may be an error."""
    with suppress(ValueError, RecursionError):
        match json.loads(data):
            case {"error": error} | [{"error": error}, *_] if error:
                raise faults.reported(error)
            case dict(reply):
                return reply
    raise NotAnApi


def _usage(wire: Wire, exchange: Exchange, heard: str) -> Usage:
    if wire.usage and wire.ending:
        return wire.usage
    so_far = wire.usage or Usage(sent=exchange.ask.prompt.tokens)
    return replace(so_far, received=estimate_tokens(heard), estimated=True)


def _check_ending(wire: Wire) -> None:
    match wire.ending:
        case "refused":
            raise faults.refusal()
        case "overloaded":
            raise faults.reported("overloaded")
        case "failed":
            raise faults.reported("failed")
        case "out_of_room":
            message = "The model ran out of room before it finished. Try again, or raise the context size."
            raise GameError("model_out_of_room", message)
        case None:
            raise GameError("model_cut_off", "The model's reply stopped before it was finished. Try again.")
