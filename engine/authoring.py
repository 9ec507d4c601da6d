"""The tools that write files for an author: a starter, the schemas and a built pack."""

import json
import re
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from engine import catalogue
from engine.errors import GameError
from engine.files import write_whole
from engine.packs.contents import MANIFEST, MEDIA, read_contents
from engine.packs.files import MAX_FILE_BYTES, too_large, zipped
from engine.packs.schemas import schema_files


def start_pack(folder: Path, kind: str) -> list[str]:
    """Fills a new or empty folder, and gives the names of the files to edit."""
    starters, name = catalogue.BUILT_IN / "starters", folder.resolve().name
    title = name.encode(errors="replace").decode().strip() or "Untitled"
    fields = {"PACK_ID": json.dumps(_pack_id(title)), "PACK_TITLE": json.dumps(title, ensure_ascii=False)}
    template = (starters / "manifest.yaml").read_text(encoding="utf-8")
    files = {
        MANIFEST: re.sub("|".join(fields), lambda found: fields[found[0]], template).encode(),
        f"{kind}.yaml": (starters / f"{kind}.yaml").read_bytes(),
    }
    try:
        if folder.is_dir() and any(p.name == ".schemas" or p.name[0] != "." for p in folder.iterdir()):
            raise GameError("bad_request", f"{folder} is not empty. Name a new folder.")
        (folder / MEDIA).mkdir(parents=True)
    except OSError as error:
        raise _cannot_write(folder, error) from error
    _write(folder, files)
    write_schemas(folder / ".schemas")
    return list(files)


def write_schemas(folder: Path) -> list[str]:
    files = schema_files()
    _write(folder, files)
    return list(files)


def build_pack(folder: Path, target: Path) -> None:
    """The author's files go in as they are, comments and all."""
    if target.suffix.lower() not in (".nanapack", ".zip"):
        raise GameError("bad_request", f"{target} must end in .nanapack or .zip.")
    if any(p.name.lower() == MEDIA and p.parent == folder.resolve() for p in target.resolve().parents):
        raise GameError("bad_request", f"{target} would become one of the pack's media. Build it elsewhere.")
    content = zipped(read_contents(folder).files)
    if len(content) > MAX_FILE_BYTES:
        raise too_large("The built pack", len(content), MAX_FILE_BYTES, "bytes")
    _write(target.parent, {target.name: content})


def _pack_id(name: str) -> str:
    """A name in another script gets an id of its own, so that two such packs do not replace each other."""
    words = "-".join(re.findall("[a-z0-9]+", name.lower()))[:48]
    if not name.isascii() or not words:
        words = f"{words}-{sha256(name.encode()).hexdigest()[:6]}".lstrip("-")
    return words if words[0].isalpha() and words not in catalogue.built_in_ids() else f"my-{words}"


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            write_whole(folder / name, content)
    except OSError as error:
        raise _cannot_write(folder, error) from error


def _cannot_write(folder: Path, error: OSError) -> GameError:
    return GameError("bad_request", f"Cannot write in {folder}: {error.strerror}.")
