"""Where each part of a pack stands, written as the loader's errors write it."""

from collections.abc import Collection, Iterator
from typing import Any

from pydantic import BaseModel

from engine.packs.conditions import Condition
from engine.packs.pack import Pack
from engine.packs.problems import near_miss

_EXCERPT = 60


def parts_of(pack: Pack) -> Iterator[tuple[str, BaseModel]]:
    """Every mapping that the author wrote, except conditions."""
    yield from _walk("manifest", pack.manifest)
    for name, resource in pack.resources.items():
        yield from _walk(name, resource)


def _walk(where: str, part: Any) -> Iterator[tuple[str, BaseModel]]:
    if isinstance(part, BaseModel) and not isinstance(part, Condition):
        yield where, part
        for name, field in type(part).model_fields.items():
            if (value := getattr(part, name)) and not isinstance(value, str):
                yield from _walk(f"{where} > {field.alias or name}", value)
    elif isinstance(part, dict):
        for key, value in part.items():
            yield from _walk(f"{where} > {key}", value)
    elif isinstance(part, tuple):
        for number, value in enumerate(part, 1):
            yield from _walk(f"{where} > {getattr(value, 'id', number)}", value)


class Places:
    """By identity, since the same line may be written in two places."""

    def __init__(self, pack: Pack) -> None:
        self._parts = {id(part): (where, part) for where, part in parts_of(pack)}

    def __getitem__(self, part: BaseModel) -> str:
        return self._parts[id(part)][0] if id(part) in self._parts else "the engine"


def excerpt(text: str) -> str:
    line = " ".join(text.split())
    return f"“{line[:_EXCERPT]}{'…' if len(line) > _EXCERPT else ''}”"


def unknown_names(where: str, kind: str, names: Collection[str], known: Collection[str]) -> Iterator[str]:
    for name in names:
        if name not in known:
            swapped = [each for each in known if sorted(each) == sorted(name)]
            hint = near_miss(swapped[0] if swapped else name, known)
            yield f"{where}: there is no {kind} '{name}'{hint or '.'}"
