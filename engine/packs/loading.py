"""Reads a pack's folder."""

from collections.abc import Hashable
from pathlib import Path
from typing import Any

import yaml
from charset_normalizer import from_bytes

from engine.errors import GameError
from engine.packs.assembly import assemble
from engine.packs.combining import Finder
from engine.packs.pack import PackSource

MANIFEST = "pack.yaml"
MEDIA = "media"
MAX_TEXT_BYTES = 8_000_000


class _Loader(yaml.CBaseLoader):
    """Leaves every scalar a string for the schema to read: YAML's own guesses turn 23:47 into 1427."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(
                    problem=f"'{key.value}' is given twice", problem_mark=key.start_mark
                )
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)

    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        if node in self.constructed_objects:
            problem = "aliases are not supported; share steps through `passages`"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark)
        return super().construct_object(node, deep)


def is_pack(path: Path) -> bool:
    return path.name == MANIFEST or (path / MANIFEST).is_file()


def load_pack(folder: Path, find: Finder = lambda _pack_id: None) -> PackSource:
    """`find` gives the packs that it requires. Raises `bad_pack`, listing every problem found."""
    folder = folder.parent if folder.name == MANIFEST else folder
    if not (folder / MANIFEST).is_file():
        raise GameError("bad_pack", f"{folder} is not a pack: it has no {MANIFEST}.")
    try:
        manifest, resources = _read_documents(folder)
        files = {
            path.relative_to(folder / MEDIA).as_posix(): path.read_bytes() for path in _files(folder / MEDIA)
        }
    except OSError as error:
        raise GameError("bad_pack", f"Cannot read {error.filename}: {error.strerror}.") from error
    return assemble(manifest, resources.values(), files)


def _files(folder: Path) -> list[Path]:
    """In the same order on every system, without links or hidden files."""
    found = {path.relative_to(folder).parts: path for path in folder.rglob("*")}
    return [
        path
        for parts, path in sorted(found.items())
        if path.is_file() and not path.is_symlink() and not any(part.startswith(".") for part in parts)
    ]


def _read_documents(folder: Path) -> tuple[dict[str, Any], dict[str, dict[str, Any]]]:
    manifest: dict[str, Any] = {}
    resources: dict[str, dict[str, Any]] = {}
    problems = []
    for path in _files(folder):
        if path.suffix.lower() not in (".yaml", ".yml"):
            continue
        name = path.relative_to(folder).as_posix()
        try:
            for part in _read_yaml(path):
                if name == MANIFEST:
                    _merge(manifest, part)
                elif "kind" in part and "id" in part:
                    _merge(resources.setdefault(f"{part['kind']}/{part['id']}", {}), part)
                else:
                    raise ValueError("a resource needs `kind` and `id`")
        except yaml.MarkedYAMLError as error:
            problems.append(
                f"{name}:{error.problem_mark.line + 1 if error.problem_mark else 1}: {error.problem}"
            )
        except (ValueError, RecursionError, yaml.YAMLError) as error:
            problems.append(f"{name}: {error}")
    if problems:
        raise GameError("bad_pack", "\n".join(problems))
    return manifest, resources


def _read_yaml(path: Path) -> list[dict[str, Any]]:
    if path.stat().st_size > MAX_TEXT_BYTES:
        raise ValueError(f"the file is over {MAX_TEXT_BYTES:,} bytes")
    decoded = from_bytes(path.read_bytes()).best()
    if decoded is None:
        raise ValueError("this is not a text file; save it as UTF-8")
    documents = [document for document in yaml.load_all(str(decoded), _Loader) if document]
    if not all(isinstance(document, dict) for document in documents):
        raise ValueError("expected `key: value` lines")
    return documents


def _merge(whole: dict[str, Any], part: dict[str, Any]) -> None:
    """Documents with the same kind and id are parts of one resource, so a long plot can span files."""
    for key, value in part.items():
        present = whole.get(key)
        if isinstance(present, list) and isinstance(value, list):
            present.extend(value)
        elif isinstance(present, dict) and isinstance(value, dict) and not present.keys() & value.keys():
            present.update(value)
        elif present is None or key in ("kind", "id"):
            whole[key] = value
        else:
            raise ValueError(f"'{key}' repeats what another part of this resource gives")
