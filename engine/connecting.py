"""All that settings or a voice need of a server. It is quick to import: each function loads what it uses."""

from pathlib import Path
from typing import TYPE_CHECKING

from engine.lazy import LazyModule
from engine.models.endpoint import ModelEndpoint, Protocol, Transport
from engine.models.lapp.places import profile_root
from engine.models.services import Service, is_this_computer, services

if TYPE_CHECKING:
    from engine.models import audio
    from engine.models.lapp import connection
else:
    audio = LazyModule("engine.models.audio")
    connection = LazyModule("engine.models.lapp.connection")

__all__ = [
    "ModelEndpoint",
    "Protocol",
    "Service",
    "Transport",
    "is_this_computer",
    "profile_endpoint",
    "profile_root",
    "services",
    "synthesize",
    "transcribe",
]


def profile_endpoint(root: Path, provider: str = "", model: str = "") -> ModelEndpoint:
    return connection.profile_endpoint(root, provider, model)


async def synthesize(endpoint: ModelEndpoint, text: str, voice: str) -> bytes:
    return await audio.synthesize(endpoint, text, voice)


async def transcribe(endpoint: ModelEndpoint, wav: bytes, language: str = "") -> str:
    return await audio.transcribe(endpoint, wav, language)
