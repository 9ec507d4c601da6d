"""OpenAI's Chat Completions protocol, streamed. No error here repeats a server's words or the key."""

import asyncio
import json
import re
import ssl
from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing, contextmanager
from functools import cache
from typing import Any

import httpx
from httpx_sse import EventSource, SSEError
from pydantic import BaseModel, ValidationError

from engine.errors import GameError
from engine.storytellers.contract import Prompt
from engine.storytellers.endpoint import ModelEndpoint

_THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")
_TOO_LONG = re.compile(rb"context.{0,12}(length|size|window)|too many tokens", re.IGNORECASE)


class _Delta(BaseModel):
    content: str | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    delta: _Delta | None = None
    finish_reason: str | None = None


class _Chunk(BaseModel):
    choices: list[_Choice] | None = None
    error: Any = None


class ChatCompletions:
    def __init__(self, endpoint: ModelEndpoint, schema: dict[str, Any]) -> None:
        self._endpoint = endpoint
        # Strictest first. A service that rejects one is asked for the next, and the one that works is kept.
        self._formats: list[dict[str, Any]] = [
            {"type": "json_schema", "json_schema": {"name": "turn", "strict": True, "schema": schema}},
            {"type": "json_object"},
        ]

    async def complete(self, prompt: Prompt) -> AsyncGenerator[str, None]:
        """The reply's text, piece by piece."""
        tls = await asyncio.to_thread(_tls_context)
        with _explained(self._endpoint):
            url = httpx.URL(self._endpoint.url.strip().rstrip("/").removesuffix("/chat/completions"))
            async with httpx.AsyncClient(
                base_url=url,
                headers=_headers(self._endpoint),
                timeout=self._endpoint.timeout,
                verify=tls,
                trust_env=url.host not in _THIS_COMPUTER,
            ) as client:
                response = await self._accepted(client, prompt)
                async with aclosing(response), aclosing(_text_pieces(response)) as pieces:
                    async for piece in pieces:
                        yield piece

    async def _accepted(self, client: httpx.AsyncClient, prompt: Prompt) -> httpx.Response:
        messages = [
            {"role": "system", "content": prompt.rules},
            {"role": "user", "content": prompt.situation},
        ]
        body = {"model": self._endpoint.model, "messages": messages, "stream": True}
        for index, wanted in enumerate(self._formats):
            request = client.build_request(
                "POST", "chat/completions", json={**body, "response_format": wanted}
            )
            response = await client.send(request, stream=True)
            if response.is_success:
                self._formats = self._formats[index:]
                return response
            if _TOO_LONG.search(await response.aread()):
                message = (
                    "The story no longer fits the model's context. Lower the context size in the settings."
                )
                raise GameError("model_context", message)
            if response.status_code not in (400, 422):
                break
        raise _rejection(response.status_code)


async def _text_pieces(response: httpx.Response) -> AsyncGenerator[str, None]:
    finish = None
    async for event in EventSource(response).aiter_sse():
        if event.data.strip() == "[DONE]":
            break
        chunk = _Chunk.model_validate(json.loads(event.data)) if event.data.strip() else _Chunk()
        if chunk.error:
            raise GameError("model_error", "The model's server reported an error in the middle of its reply.")
        for choice in (chunk.choices or [])[:1]:
            finish = choice.finish_reason or finish
            if finish == "content_filter" or (choice.delta and choice.delta.refusal):
                raise GameError("model_refused", "The model declined to answer. Try other words.")
            if choice.delta and choice.delta.content:
                yield choice.delta.content
    if finish in (None, "length"):
        raise GameError("model_cut_off", "The model's reply stopped before it was finished.")


def _headers(endpoint: ModelEndpoint) -> dict[str, str]:
    key = (endpoint.api_key or "").strip()
    if not (key.isascii() and key.isprintable()):
        raise GameError("model_denied", "The API key holds a character that no key has. Copy it again.")
    return {"Accept": "text/event-stream"} | ({"Authorization": f"Bearer {key}"} if key else {})


def _rejection(status: int) -> GameError:
    if status in (401, 403):
        return GameError("model_denied", f"The model's server refused the API key (HTTP {status}).")
    advice = {
        402: "The account is out of credit.",
        404: "Check the model's name, and that the address ends in the API base, usually /v1.",
        429: "It is rate-limited or out of credit. Wait, then try again.",
    }
    return GameError(
        "model_error", f"The model's server answered HTTP {status}. {advice.get(status, '')}".strip()
    )


@contextmanager
def _explained(endpoint: ModelEndpoint) -> Iterator[None]:
    # Nothing is chained: httpx's own messages can quote a header or a body.
    try:
        yield
    except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError):
        raise GameError("model_unreachable", "Cannot connect to the model's server. Is it running?") from None
    except (httpx.InvalidURL, httpx.UnsupportedProtocol):
        raise GameError("model_unreachable", "The model's address is not an http or https URL.") from None
    except httpx.TimeoutException:
        raise GameError(
            "model_timeout", f"The model sent nothing for {endpoint.timeout:g} seconds."
        ) from None
    except (SSEError, ValidationError, json.JSONDecodeError, httpx.DecodingError):
        raise GameError(
            "model_malformed", "The server's answer is not a stream of chat completions."
        ) from None
    except httpx.TransportError:
        raise GameError("model_cut_off", "The connection to the model broke.") from None


@cache
def _tls_context() -> ssl.SSLContext:
    """Reads the certificates from disk, which takes long enough to drop a frame."""
    return httpx.create_ssl_context()
