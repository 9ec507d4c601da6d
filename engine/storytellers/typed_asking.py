"""Asks a model for one JSON object, outside any turn."""

import json
from contextlib import aclosing, suppress
from dataclasses import replace
from typing import Any

from engine.errors import GameError
from engine.language.writing import estimate_tokens
from engine.models.client import complete, service_of
from engine.models.endpoint import ModelEndpoint
from engine.models.exchange import Ask, Called, Exchange, Prompt, Shape, Usage
from engine.models.faults import NotUnderstood
from engine.storytellers.reasoning import without_reasoning

_MOST_TOKENS, _LONGEST_REPLY = 4096, 40_000


def closed(**properties: object) -> dict[str, object]:
    """The schema of an object that has these properties and no others."""
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def malformed() -> GameError:
    return GameError("model_malformed", "The model's answer was not in the form that was asked for.")


class TypedAsker:
    def __init__(self, endpoint: ModelEndpoint) -> None:
        self._endpoint = endpoint
        self._forms = [endpoint.transport] if endpoint.transport else list(service_of(endpoint).transports)

    async def ask(
        self, prompt: Prompt, shape: Shape, used: list[Usage], *, limit: int | None = None
    ) -> dict[str, Any]:
        """A request whose form the server rejects costs nothing, so the next form is tried, and kept to.

        A reply is left when it passes `limit` tokens, since not every server can be told to stop.
        """
        while len(self._forms) > 1:
            with suppress(NotUnderstood):
                return _read(await self._reply(self._asking(prompt, shape, limit), used, limit))
            del self._forms[0]
        return _read(await self._reply(self._asking(prompt, shape, limit), used, limit))

    def _asking(self, prompt: Prompt, shape: Shape, limit: int | None) -> Ask:
        endpoint, form = self._endpoint, self._forms[0]
        last_words = (
            f"Call the {shape.name} function now." if form == "tool" else "Answer only with the JSON object."
        )
        prompt = replace(prompt, now=f"{prompt.now}\n{last_words}")
        caps = filter(None, (endpoint.max_output_tokens, limit, _MOST_TOKENS))
        return Ask(prompt, shape, form, min(endpoint.context_tokens - prompt.tokens, *caps))

    async def _reply(self, ask: Ask, used: list[Usage], limit: int | None) -> str:
        exchange, called, said = Exchange(ask), "", ""
        try:
            async with aclosing(complete(self._endpoint, exchange)) as pieces:
                async for piece in pieces:
                    if isinstance(piece, Called):
                        called += piece.text
                    else:
                        said += piece.text
                    heard = called + said
                    if len(heard) > _LONGEST_REPLY or (limit and estimate_tokens(heard) > limit):
                        raise malformed()
        finally:
            used += [exchange.usage] if exchange.usage else []
        return called or without_reasoning(said)


def _read(reply: str) -> dict[str, Any]:
    try:
        answer = dict(json.JSONDecoder().raw_decode(reply, reply.index("{"))[0])
        # JSON can spell half of an emoji, which cannot be stored.
        json.dumps(answer, ensure_ascii=False).encode()
        return answer
    except (ValueError, RecursionError):
        raise malformed() from None
