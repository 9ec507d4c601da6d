"""Presets: what is known about particular services, read from `services.toml`."""

import tomllib
from functools import cache
from ipaddress import ip_address
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict

from engine.models.endpoint import Protocol, Transport


class Service(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    id: str
    name: str
    url: str
    protocol: Protocol = "openai-chat"
    local: bool = False
    """Runs on the player's computer: it needs no key, and holds a reply to the schema by a grammar."""
    context_tokens: int = 32_768
    """To start from, when the service does not say."""
    transports: tuple[Transport, ...] = ("schema", "tool", "json")
    """Best first."""
    output_cap: Literal["max_tokens", "max_completion_tokens"] | None = None
    """The Chat Completions field that limits a reply. Unset, none is sent."""
    forces_tool: bool = True
    """A tool call can be demanded of it."""
    strict_tools: bool = True
    cache_marks: bool = False
    """Takes Anthropic's cache marks through Chat Completions."""
    overflows_silently: bool = False
    """Answers a prompt that is too long with an empty reply."""
    extra: dict[str, Any] = {}
    """Added to every Chat Completions request."""
    id_prefix: str = ""
    not_chat: str | None = None
    """A pattern for the listed models that cannot hold a conversation."""


@cache
def services() -> tuple[Service, ...]:
    listed = tomllib.loads(Path(__file__).with_name("services.toml").read_text(encoding="utf-8"))
    return tuple(Service(id=name, **fields) for name, fields in listed.items())


def service_for(name: str, host: str) -> Service:
    """By id, else by a hosted service's host: a port on this computer could be anything."""
    for service in services():
        if service.id == name if name else not service.local and urlsplit(service.url).hostname == host:
            return service
    return Service(id="", name=host, url="", local=is_this_computer(host))


def is_this_computer(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
