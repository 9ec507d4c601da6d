"""What there is to import among the files and folders that were handed over."""

import re
import stat
import zipfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from engine.errors import GameError
from engine.importers.card_pictures import has_card
from engine.importers.sprites import is_named_as_picture, is_usual, owner
from engine.packs.contents import is_link
from engine.packs.files import MAX_MEMBERS, MAX_NESTING, is_clutter, read_file
from engine.packs.loading import is_pack

_PEEK_BYTES = 4096
_LOG = re.compile(rb'"(?:user_name|chat_metadata|is_user|mes)"')
_CHARACTERS, _SPRITES, _CHATS = range(3)


def gather(paths: Sequence[Path], in_use: Callable[[Path], bool] = lambda _path: False) -> list[Path]:
    """With characters ahead of their sprites and chats. What is unreadable stays, to be refused by name."""
    found: dict[Path, int] = {}
    walk = _Walk(in_use)
    for path in paths:
        found |= dict(walk.through(path, 0) if _is_folder(path) else [walk.placed(path)])
    return sorted(found, key=found.__getitem__)


def inside(folder: Path) -> tuple[list[Path], list[Path]]:
    """Its files and its folders, without clutter and links. Raises OSError."""
    files: list[Path] = []
    folders: list[Path] = []
    for count, path in enumerate(folder.iterdir(), 1):
        _refuse_too_many(count)
        if is_clutter(path.name):
            continue
        status = path.lstat()
        if stat.S_ISREG(status.st_mode):
            files.append(path)
        elif stat.S_ISDIR(status.st_mode) and not is_link(status):
            folders.append(path)
    return sorted(files, key=_by_name), sorted(folders, key=_by_name)


def owner_of(folder: Path) -> str:
    folder = folder.resolve()
    return owner(folder.name, folder.parent.name)


class _Walk:
    def __init__(self, in_use: Callable[[Path], bool]) -> None:
        self._in_use, self._seen = in_use, 0

    def placed(self, file: Path) -> tuple[Path, int]:
        return file, _CHARACTERS if self._in_use(file) else _turn_of(file)

    def through(self, folder: Path, depth: int) -> Iterator[tuple[Path, int]]:
        if depth > MAX_NESTING:
            raise GameError("import_too_large", f"Folders are nested over {MAX_NESTING} deep, the limit.")
        try:
            files, folders = ([], []) if (whole := is_pack(folder)) else inside(folder)
        except OSError:
            files, folders, whole = [], [], True
        if whole:
            yield folder, _CHARACTERS
        self._seen += len(files) + len(folders)
        _refuse_too_many(self._seen)
        character = owner_of(folder)
        if any(is_usual(path.name, character) and _is_plain_picture(path) for path in files):
            yield folder, _SPRITES
            files = [path for path in files if not _is_plain_picture(path)]
        yield from map(self.placed, files)
        for each in folders:
            yield from self.through(each, depth + 1)


def _refuse_too_many(count: int) -> None:
    if count > MAX_MEMBERS:
        raise GameError("import_too_large", f"There are over {MAX_MEMBERS:,} files here, which is the limit.")


def _by_name(path: Path) -> tuple[str, str]:
    return path.name.casefold(), path.name


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False


def _is_plain_picture(path: Path) -> bool:
    try:
        return is_named_as_picture(path.name) and not has_card(read_file(path))
    except GameError:
        return False


def _turn_of(path: Path) -> int:
    """From its two ends alone: a zip lists its files last, and a log begins as one."""
    try:
        if not path.is_file():
            return _CHARACTERS
        with path.open("rb") as file:
            head = file.read(_PEEK_BYTES)
            if not head.startswith(b"PK"):
                return _CHATS if _LOG.search(head.replace(b"\0", b"")) else _CHARACTERS
            with zipfile.ZipFile(file) as archive:
                described = any(
                    name.lower().endswith((".json", ".yaml", ".yml")) for name in archive.namelist()
                )
        return _CHARACTERS if described else _SPRITES
    except (OSError, ValueError, NotImplementedError, zipfile.BadZipFile):
        return _CHARACTERS
