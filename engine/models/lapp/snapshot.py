"""The bytes of a profile's files, as they stood at one moment when no app was writing them."""

import os
import stat
import time
from dataclasses import dataclass, field
from pathlib import Path

from engine.errors import GameError
from engine.models.lapp.faults import Fault
from engine.models.lapp.places import writer_lock

TRIES = 3
SECONDS_BETWEEN_TRIES = 0.15
MIB = 2**20
LARGEST_FILE = 2 * MIB
LARGEST_PROFILE = 8 * MIB
MOST_ENTRIES = 256

GLOBAL = "global.json"
# For each group of sources: its files, and the code for a missing one.
REQUIRED_FILES = {
    "providers": {"provider.json": "MISSING_PROVIDER", "models.json": "MISSING_MODELS"},
    "auth": {"auth.json": "MISSING_AUTH", "models.json": "MISSING_AUTH_MODELS"},
}


@dataclass
class Snapshot:
    """Two are equal only if LAPP's revision, a hash of these same paths and bytes, would be."""

    files: dict[str, bytes] = field(default_factory=dict, repr=False)
    folders: dict[str, list[str]] = field(default_factory=dict)
    """The names inside `providers` and `auth`, for each of the two that exists."""
    faults: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)


def stable_snapshot(root: Path) -> Snapshot:
    lock = writer_lock()
    for attempt in range(TRIES):
        if attempt:
            time.sleep(SECONDS_BETWEEN_TRIES)
        if not os.path.lexists(lock):
            snapshot = take_snapshot(root)
            if snapshot == take_snapshot(root) and not os.path.lexists(lock):
                return snapshot
    cause = f"another app holds its writer lock, {lock}" if os.path.lexists(lock) else "it keeps changing"
    raise GameError("bad_profile", f"The LAPP profile cannot be read now: {cause} (PROFILE_READ_UNSTABLE).")


def take_snapshot(root: Path) -> Snapshot:
    if not os.path.isdir(root):  # noqa: PTH112 - Path.is_dir raises when a parent is closed to us.
        raise GameError("bad_profile", f"There is no LAPP profile: {root} is not a folder (INVALID_ROOT).")
    reader = _Reader(root)
    reader.read_file(GLOBAL, code_if_missing=None)
    for group in REQUIRED_FILES:
        reader.read_group(group)
    return reader.snapshot


class _Reader:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._bytes_left = LARGEST_PROFILE
        self.snapshot = Snapshot()

    def read_group(self, group: str) -> None:
        try:
            if not stat.S_ISDIR((self._root / group).lstat().st_mode):
                self._refuse(group, f"INVALID_{group.upper()}_DIRECTORY", "must be a folder, and not a link")
                return
            entries = sorted((self._root / group).iterdir())
            if len(entries) > MOST_ENTRIES:
                self._refuse(group, "", f"has more than {MOST_ENTRIES} entries")
                return
            modes = {entry.name: entry.lstat().st_mode for entry in entries}
        except FileNotFoundError:
            return
        except OSError as error:
            self._refuse_unreadable(group, error)
            return
        self.snapshot.folders[group] = []
        for name, mode in modes.items():
            if stat.S_ISLNK(mode):
                self.snapshot.warnings.append(Fault(f"{group}/{name}", (), "", "is a link, so it is ignored"))
            elif stat.S_ISDIR(mode):
                self.snapshot.folders[group].append(name)
                for file, code in REQUIRED_FILES[group].items():
                    self.read_file(f"{group}/{name}/{file}", code)

    def read_file(self, file: str, code_if_missing: str | None) -> None:
        if self._bytes_left < 0:
            return
        if os.path.lexists(self._root / f"{file}c"):
            self._refuse(f"{file}c", "UNSUPPORTED_FILE", "is from a draft of LAPP; only .json is allowed now")
        try:
            self._read_regular_file(file)
        except FileNotFoundError:
            if code_if_missing:
                self._refuse(file, code_if_missing, "is missing")
        except OSError as error:
            self._refuse_unreadable(file, error)

    def _read_regular_file(self, file: str) -> None:
        path = self._root / file
        if not stat.S_ISREG(path.lstat().st_mode):
            self._refuse(file, "NON_REGULAR_FILE", "must be an ordinary file, and not a link")
            return
        with path.open("rb") as stream:
            content = stream.read(LARGEST_FILE + 1)
        self._bytes_left -= len(content)
        if len(content) > LARGEST_FILE:
            self._refuse(file, "", f"is larger than {LARGEST_FILE // MIB} MiB")
        elif self._bytes_left < 0:
            self._refuse(file, "", f"takes the profile past {LARGEST_PROFILE // MIB} MiB")
        else:
            self.snapshot.files[file] = content

    def _refuse_unreadable(self, file: str, error: OSError) -> None:
        self._refuse(file, "FILE_ACCESS_FAILED", f"cannot be read: {error.strerror}")

    def _refuse(self, file: str, code: str, reason: str) -> None:
        self.snapshot.faults.append(Fault(file, (), code, reason))
