"""Which of a story's packs are installed in a newer version. It loads none of them."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.catalogue import Catalogue
from engine.packs.combining import ordinal
from engine.packs.pack import Manifest

_FIRST_VERSION = "1"


@dataclass(frozen=True)
class Update:
    installed: Manifest
    former: str | None
    """Packs that were joined before versions were noted have only the hashes of their parts."""


def updates_for(bound: Manifest, catalogue: Catalogue) -> list[Update]:
    """None while the plot itself is not installed, or only in an older version."""
    plot = catalogue.manifest(bound.id)
    if plot is None or ordinal(plot.version) < ordinal(bound.version):
        return []
    return list(_newer(bound, catalogue))


def versions_in(bound: Manifest) -> dict[str, str | None]:
    """By pack id, the plot first."""
    return {**dict.fromkeys([bound.id, *bound.parts]), **bound.versions, bound.id: bound.version}


def name_of(updates: list[Update]) -> str:
    """What is remembered of a refusal, so that a still newer version is offered again."""
    return " ".join(f"{each.installed.id}@{each.installed.version}" for each in updates)


def _newer(bound: Manifest, catalogue: Catalogue) -> Iterator[Update]:
    for pack_id, former in versions_in(bound).items():
        installed = catalogue.manifest(pack_id)
        if installed is None or ordinal(installed.version) <= ordinal(former or _FIRST_VERSION):
            continue
        if former or catalogue.digest(pack_id) != bound.parts[pack_id]:
            yield Update(installed, former)
