"""The files of a pack, from its folder or its zip."""

import os
import stat
import zipfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from engine.errors import GameError
from engine.packs.files import (
    MAX_MEMBERS,
    MAX_NESTING,
    MAX_UNPACKED_BYTES,
    Zip,
    is_clutter,
    is_zip,
    read_file,
    too_large,
)

MANIFEST = "pack.yaml"
MEDIA = "media"
_MANIFESTS = (MANIFEST, "pack.yml", "pack.json")
_NOTICES = ("readme", "license", "licence", "credits")
_JUNCTION = 0xA0000003


@dataclass(frozen=True)
class Contents:
    """By their names in the pack, in an order that neither the system nor letter case changes."""

    files: dict[str, bytes]

    @property
    def documents(self) -> dict[str, bytes]:
        return {name: content for name, content in self.files.items() if _is_document(name)}

    @property
    def media(self) -> dict[str, bytes]:
        return {name.partition("/")[2]: content for name, content in self.files.items() if _is_media(name)}


def is_manifest(name: str) -> bool:
    return name.lower() in _MANIFESTS


def is_pack(path: Path) -> bool:
    """A folder with a manifest, the manifest itself, or a zip with one under any name."""
    try:
        if path.is_dir():
            return _root_folder(path) is not None
        if not path.is_file():
            return False
        if is_manifest(path.name) and not zipfile.is_zipfile(path):
            return True
        return zipfile.is_zipfile(path) and _root_in(Zip(read_file(path))) is not None
    except (OSError, ValueError, zipfile.BadZipFile):
        return False


def read_contents(path: Path) -> Contents:
    try:
        if path.is_dir():
            files = _from_folder(path)
        elif is_zip(content := read_file(path)):
            files = _from_zip(Zip(content))
        else:
            files = _from_folder(path.parent) if is_manifest(path.name) else None
    except OSError as error:
        raise GameError("bad_pack", f"Cannot read {error.filename}: {error.strerror}.") from error
    if files is None:
        raise GameError("bad_pack", f"{path} is not a pack: it has no {MANIFEST}.")
    return Contents({name: files[name] for name in sorted(files, key=lambda n: (n.lower().split("/"), n))})


def _is_media(name: str) -> bool:
    return name.lower().startswith(f"{MEDIA}/")


def _is_document(name: str) -> bool:
    lower = name.lower()
    return lower.endswith((".yaml", ".yml", ".json")) and not (
        _is_media(name) or lower.endswith(".schema.json")
    )


def _belongs(name: str) -> bool:
    """Drafts, layered art and earlier builds may lie beside a pack without being part of it."""
    path = PurePosixPath(name.lower())
    return (
        _is_media(name)
        or _is_document(name)
        or (path.stem in _NOTICES and path.suffix in ("", ".md", ".txt"))
    )


def _root_in(archive: Mapping[str, bytes]) -> str | None:
    tops = {name.partition("/")[0] for name in archive}
    for root in ["", *(f"{top}/" for top in tops if len(tops) == 1)]:
        if any(is_manifest(name.removeprefix(root)) for name in archive):
            return root
    return None


def _from_zip(archive: Zip) -> dict[str, bytes] | None:
    if (root := _root_in(archive)) is None:
        return None
    names = (name.removeprefix(root) for name in archive)
    return {name: archive[root + name] for name in names if _belongs(name)}


def _root_folder(folder: Path) -> Path | None:
    """Unpacking a zip of a folder leaves that folder inside another."""
    inside = [path for path in folder.iterdir() if not is_clutter(path.name)]
    if any(is_manifest(path.name) for path in inside):
        return folder
    if len(inside) == 1 and inside[0].is_dir() and not is_link(inside[0].lstat()):
        return inside[0] if any(is_manifest(path.name) for path in inside[0].iterdir()) else None
    return None


def _from_folder(folder: Path) -> dict[str, bytes] | None:
    if (root := _root_folder(folder)) is None:
        return None
    sizes: dict[str, int] = {}
    for count, (name, size) in enumerate(_walk(root, ""), 1):
        if count > MAX_MEMBERS:
            raise GameError(
                "import_too_large", f"The folder has over {MAX_MEMBERS:,} files, which is the limit."
            )
        if _belongs(name):
            sizes[name] = size
    if (total := sum(sizes.values())) > MAX_UNPACKED_BYTES:
        raise too_large("The pack", total, MAX_UNPACKED_BYTES, "bytes")
    return {name: read_file(root / name) for name in sizes}


def _walk(folder: Path, prefix: str) -> Iterator[tuple[str, int]]:
    if prefix.count("/") > MAX_NESTING:
        raise GameError(
            "import_too_large", f"Folders are nested over {MAX_NESTING} deep, which is the limit."
        )
    for path in folder.iterdir():
        if is_clutter(path.name):
            continue
        name, status = prefix + path.name, path.lstat()
        if is_link(status):
            raise GameError("bad_pack", f"{name} is a link. Put the file or folder itself in the pack.")
        if stat.S_ISDIR(status.st_mode):
            yield from _walk(path, f"{name}/")
        else:
            yield name, status.st_size


def is_link(status: os.stat_result) -> bool:
    return stat.S_ISLNK(status.st_mode) or getattr(status, "st_reparse_tag", 0) == _JUNCTION
