"""A profile's models, as a player is shown them."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from engine.models.endpoint import Protocol
from engine.models.lapp.documents import Model, ProviderFile
from engine.models.lapp.registry import Source, read_registry

SPOKEN: dict[str, Protocol] = {
    "openai-chat-completions": "openai-chat",
    "openai-responses": "openai-responses",
    "anthropic-messages": "anthropic",
}
# Allowed in a source's name, though not in a model's; they would break a list or drive a terminal.
CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\x7f]+")


@dataclass(frozen=True)
class ProfileModel:
    provider: str
    """The provider's id, or `auth/<id>` for a sign-in source."""
    provider_name: str
    id: str
    name: str
    url: str
    """For showing, so without its query. Empty for a sign-in source."""
    context_tokens: int | None
    unusable: Literal["sign_in", "protocol"] | None


@dataclass(frozen=True)
class Profile:
    models: tuple[ProfileModel, ...]
    default: ProfileModel | None
    warnings: tuple[str, ...]


def read_profile(root: Path) -> Profile:
    """Blocks on the disk. Resolves no secret and uses no network."""
    registry = read_registry(root)
    models = tuple(
        _listed(source, model)
        for source in registry.sources.values()
        for model in source.models
        if source.document.enabled and model.enabled
    )
    default = next((model for model in models if (model.provider, model.id) == registry.default_chat), None)
    return Profile(models, default, tuple(map(str, registry.warnings)))


def spoken_protocol(provider: ProviderFile, model: Model) -> Protocol | None:
    return next((SPOKEN[name] for name in model.protocols or provider.protocols if name in SPOKEN), None)


def _listed(source: Source, model: Model) -> ProfileModel:
    document = source.document
    unusable: Literal["sign_in", "protocol"] | None
    if isinstance(document, ProviderFile):
        url = document.base_url.partition("?")[0].rstrip("/")
        unusable = None if spoken_protocol(document, model) else "protocol"
    else:
        url, unusable = "", "sign_in"
    return ProfileModel(
        provider=source.id,
        provider_name=CONTROL_CHARACTERS.sub(" ", document.name).strip() or document.id,
        id=model.id,
        name=model.name or model.id,
        url=url,
        context_tokens=model.context_window,
        unusable=unusable,
    )
