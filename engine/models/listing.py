"""Asks a server which models it has."""

import re
from dataclasses import dataclass

from engine.errors import NotAnApi
from engine.models.client import parsed, service_of
from engine.models.connection import answer
from engine.models.endpoint import ModelEndpoint
from engine.models.protocols.wire import Json, count

_MOST_PAGES = 10
# The protocols have no field for it, so each server has its own.
_CONTEXT_FIELDS = (("max_input_tokens",), ("context_length",), ("max_model_len",), ("meta", "n_ctx"))


@dataclass(frozen=True)
class ListedModel:
    id: str
    name: str
    context_tokens: int | None


async def list_models(endpoint: ModelEndpoint) -> list[ListedModel]:
    """In the server's order. `endpoint.model` is not used."""
    service = service_of(endpoint)
    query = {"limit": "1000"} if endpoint.protocol == "anthropic" else {}
    found: dict[str, ListedModel] = {}
    for _ in range(_MOST_PAGES):
        async with answer(endpoint, "/models", query=query) as response:
            page = parsed(await response.aread())
        if "data" not in page or not isinstance(page["data"], list | None):
            raise NotAnApi
        for entry in page["data"] or ():
            match entry:
                case {"id": str(name)} if name and not (
                    service.not_chat and re.search(service.not_chat, name)
                ):
                    found[name] = _listed(name.removeprefix(service.id_prefix), entry)
        if not (page.get("has_more") and isinstance(page.get("last_id"), str)):
            break
        query["after_id"] = page["last_id"]
    return list(found.values())


def _listed(name: str, entry: Json) -> ListedModel:
    sizes = (count(entry, *path) for path in _CONTEXT_FIELDS)
    label = entry.get("display_name") or entry.get("name")
    return ListedModel(name, label if isinstance(label, str) else name, next(filter(None, sizes), None))
