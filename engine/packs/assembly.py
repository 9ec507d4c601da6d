"""Makes a checked pack from its parts, wherever they came from."""

from collections import Counter
from collections.abc import Iterable, Mapping
from hashlib import sha256
from typing import Any

from engine.packs.names import folded, media_named
from engine.packs.pack import PackSource, canonical, refuse_newer_format
from engine.packs.validation import validate_pack


def assemble(
    manifest: Mapping[str, Any], resources: Iterable[Mapping[str, Any]], files: Mapping[str, bytes]
) -> PackSource:
    """`files` are by their path under `media/`. Raises `bad_pack`."""
    document, by_hash = drafted(manifest, resources, files)
    return PackSource(validate_pack(document), canonical(document), by_hash)


def drafted(
    manifest: Mapping[str, Any], resources: Iterable[Mapping[str, Any]], files: Mapping[str, bytes]
) -> tuple[dict[str, Any], dict[str, bytes]]:
    """The document, not yet checked, and the media by hash."""
    document = {"manifest": as_written(manifest), "resources": keyed(resources)}
    refuse_newer_format(document)
    files = _spelt_as_named(files, document)
    media = {
        path: sha256(files[path]).hexdigest() for path in sorted(files, key=lambda path: path.split("/"))
    }
    return document | {"media": media}, {media[path]: files[path] for path in files}


def _spelt_as_named(files: Mapping[str, bytes], document: dict[str, Any]) -> Mapping[str, bytes]:
    """A file's path is spelt as the pack names it, or else in small letters, whatever a disk made of it."""
    if not files:
        return files
    named = {folded(path): path for path in reversed(list(media_named(document)))}
    alike = Counter(map(folded, files))
    return {
        named.get(folded(path), folded(path)) if alike[folded(path)] == 1 else path: content
        for path, content in files.items()
    }


def keyed(resources: Iterable[Mapping[str, Any]]) -> dict[str, Any]:
    """By `kind/id`, each with the hash of its content."""
    written = (as_written({key: value for key, value in each.items() if key != "hash"}) for each in resources)
    return {
        f"{each['kind']}/{each['id']}": each | {"hash": sha256(canonical(each)).hexdigest()}
        for each in written
    }


def as_written(value: Any) -> Any:
    """Every scalar as text and no null, so that a pack's hash is the same from YAML, JSON or an importer."""
    if isinstance(value, Mapping):
        return {str(key): as_written(each) for key, each in value.items() if each is not None}
    if isinstance(value, list | tuple):
        return [as_written(each) for each in value if each is not None]
    return str(value).lower() if isinstance(value, bool) else str(value)
