"""The places that a storyteller can come from, and the endpoint that a saved connection stands for."""

import os
from dataclasses import replace
from pathlib import Path

from app.keys import Keys
from app.settings import CONTEXT_TOKENS, Connection
from app.translations import phrase, tr
from app.window.faults import NoProfile
from engine.connecting import ModelEndpoint, Service, profile_endpoint, profile_root, services

OFFLINE, OTHER, PROFILE = "offline", "other", "lapp"
# A larger context only costs money.
_AMPLE_CONTEXT = 32_768
# A model on this computer may have to load, and then read the prompt, before its first byte.
_LOCAL_TIMEOUT = 600.0
_NAMES = {OFFLINE: phrase("Offline"), OTHER: phrase("Other server"), PROFILE: phrase("LAPP profile")}


def all_sources() -> list[str]:
    return [OFFLINE, *(service.id for service in services()), OTHER, PROFILE]


def preset(source: str) -> Service | None:
    return next((service for service in services() if service.id == source), None)


def source_name(source: str) -> str:
    service = preset(source)
    return service.name if service else tr(_NAMES.get(source, _NAMES[OTHER]))


def first_connection(source: str) -> Connection:
    """What the form holds before anything has been saved."""
    service = preset(source)
    if service is None:
        return Connection()
    return Connection(
        url=service.url,
        protocol=service.protocol,
        context_tokens=service.context_tokens,
        timeout=_LOCAL_TIMEOUT if service.local else Connection().timeout,
    )


def sensible_context(listed: int) -> int:
    return max(CONTEXT_TOKENS[0], min(listed, _AMPLE_CONTEXT))


def existing_profile() -> Path:
    """Blocks on the disk."""
    root = profile_root()
    if not os.path.isdir(root):  # noqa: PTH112 - Path.is_dir raises when a parent is closed to us.
        raise NoProfile(root)
    return root


def endpoint_for(source: str, connection: Connection, keys: Keys, typed_key: str = "") -> ModelEndpoint:
    """Blocks on the credential store or the profile, and raises `GameError` if the profile is unusable."""
    if source == PROFILE:
        endpoint = profile_endpoint(existing_profile(), connection.provider, connection.model)
    else:
        endpoint = ModelEndpoint(
            connection.url,
            connection.model,
            typed_key or keys.get(connection.url),
            protocol=connection.protocol,
            service=source if preset(source) else "",
        )
    return replace(
        endpoint,
        timeout=connection.timeout,
        context_tokens=connection.context_tokens,
        transport=connection.transport,
        stream=connection.stream,
    )
