"""Turns a choice of model in a profile into an endpoint."""

from functools import partial
from pathlib import Path

from engine.errors import GameError
from engine.models.endpoint import Credentials, ModelEndpoint
from engine.models.lapp.addresses import origin_of
from engine.models.lapp.credentials import resolve_credentials
from engine.models.lapp.documents import Model, ProviderFile
from engine.models.lapp.profile import SPOKEN, spoken_protocol
from engine.models.lapp.registry import Registry, read_registry


def profile_endpoint(root: Path, provider: str = "", model: str = "") -> ModelEndpoint:
    """With neither name, the profile's default for chat. Blocks on the disk, and resolves no secret."""
    registry = read_registry(root)
    if not provider and not model:
        if registry.default_chat is None:
            raise _unusable("The LAPP profile has no default model for chat. Choose a provider and a model.")
        provider, model = registry.default_chat
    elif not provider or not model:
        raise _unusable("Name both a LAPP provider and its model, or neither for the profile's default.")
    document, chosen = _find(registry, provider, model)
    protocol = spoken_protocol(document, chosen)
    if protocol is None:
        raise _unusable(f"The LAPP model “{model}” is unsupported: it needs one of {', '.join(SPOKEN)}.")
    path, mark, query = document.base_url.partition("?")
    return ModelEndpoint(
        url=path.rstrip("/") + mark + query,
        model=chosen.id,
        protocol=protocol,
        context_tokens=chosen.context_window or ModelEndpoint.context_tokens,
        max_output_tokens=chosen.max_output_tokens,
        credentials=partial(_credentials, root.absolute(), provider, chosen.id, origin_of(document.base_url)),
    )


def _credentials(root: Path, provider: str, model: str, origin: str) -> Credentials:
    """Reads the profile again, so that not even a plaintext key is kept between requests."""
    document, _ = _find(read_registry(root), provider, model)
    # The key that is there now belongs to the new address, and the request would go to the old one.
    if origin_of(document.base_url) != origin:
        raise _unusable(f"The LAPP provider “{provider}” has a new address. Choose its model again.")
    return resolve_credentials(document)


def _find(registry: Registry, provider: str, model: str) -> tuple[ProviderFile, Model]:
    source = registry.sources.get(provider)
    if source is None:
        known = ", ".join(registry.sources) or "none"
        raise _unusable(f"The LAPP profile has no provider “{provider}”. It has: {known}.")
    if not source.document.enabled:
        raise _unusable(f"The LAPP provider “{provider}” is disabled.")
    if not isinstance(source.document, ProviderFile):
        raise _unusable(f"The LAPP source “{provider}” is unsupported: it needs a subscription's sign-in.")
    chosen = next((each for each in source.models if model == each.id or model in each.aliases), None)
    if chosen is None:
        raise _unusable(f"The LAPP provider “{provider}” has no model “{model}”.")
    if not chosen.enabled:
        raise _unusable(f"The model “{model}” of the LAPP provider “{provider}” is disabled.")
    return source.document, chosen


def _unusable(message: str) -> GameError:
    return GameError("bad_profile", message)
