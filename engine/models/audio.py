"""OpenAI's protocols for speech and for transcription, which local servers speak too."""

import json
from dataclasses import replace

import httpx

from engine.errors import NotAnApi
from engine.models.client import parsed
from engine.models.connection import answer, base_url, written_path
from engine.models.endpoint import ModelEndpoint

SPEECH_PATH, TRANSCRIPTIONS_PATH = "/audio/speech", "/audio/transcriptions"


async def synthesize(endpoint: ModelEndpoint, text: str, voice: str) -> bytes:
    """The file as it came. WAV is asked for, but some servers send what they like."""
    body = {"model": endpoint.model, "input": text, "voice": voice, "response_format": "wav"}
    sent = json.dumps(body, ensure_ascii=False).encode(errors="replace")
    async with answer(_at_base(endpoint), SPEECH_PATH, sent) as response:
        content = await response.aread()
    if content[:64].lstrip()[:1] in (b"", b"{", b"[", b"<"):
        parsed(content)
        raise NotAnApi
    return content


async def transcribe(endpoint: ModelEndpoint, wav: bytes, language: str = "") -> str:
    """`language` is a tag such as `en` or `zh-CN`. Without one, the server guesses."""
    fields = {"model": endpoint.model, "response_format": "json"}
    if language:
        fields["language"] = language.partition("-")[0]
    form = httpx.Request("POST", "", data=fields, files={"file": ("speech.wav", wav, "audio/wav")})
    kind = form.headers["Content-Type"]
    async with answer(_at_base(endpoint), TRANSCRIPTIONS_PATH, form.read(), content_type=kind) as response:
        content = await response.aread()
    match parsed(content):
        case {"text": str(text)}:
            # JSON can spell half of a surrogate pair, which nothing can store.
            return text.encode(errors="ignore").decode().strip()
    raise NotAnApi


def _at_base(endpoint: ModelEndpoint) -> ModelEndpoint:
    """The whole address of either request does as well as the base."""
    url = base_url(endpoint := replace(endpoint, protocol="openai-chat"))
    path = written_path(url).removesuffix(SPEECH_PATH).removesuffix(TRANSCRIPTIONS_PATH)
    return replace(endpoint, url=str(url.copy_with(path=path)))
