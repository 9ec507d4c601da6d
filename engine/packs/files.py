"""Reading what a player hands over, within limits. Nothing here is ever unpacked onto the disk."""

import io
import re
import stat
import struct
import warnings
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from engine.errors import GameError

MAX_FILE_BYTES = 300_000_000
MAX_UNPACKED_BYTES = 600_000_000
MAX_MEMBERS = 10_000
MAX_TEXT_BYTES = 100_000_000
"""Of JSON, which may carry pictures, and of a chat log."""
MAX_YAML_BYTES = 16_000_000
MAX_PIXELS = 50_000_000
MAX_NESTING = 64
MAX_ALIASES = 100
PICTURE_FORMATS = ("PNG", "WEBP", "JPEG", "GIF")
_ENCODINGS = ["ascii", "utf_8", "utf_16", "gb18030", "cp950"]
_WIDE = "[\u3400-\uf8ff]"
_WITHIN_A_WORD = re.compile(f"(?<=[A-Za-z]){_WIDE}|{_WIDE}(?=[a-z])")
_PNG_END = b"\0\0\0\0IEND\xaeB`\x82"
_PICTURE_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, IndexError, struct.error)
_ZIP_ENTRY = b"PK\x01\x02"
_ZIP_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    NotImplementedError,
    ValueError,
    OSError,
    OverflowError,
)


def too_large(what: str, found: int, limit: int, unit: str) -> GameError:
    return GameError("import_too_large", f"{what} has {found:,} {unit}; the limit is {limit:,}.")


def read_file(path: Path) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise GameError("bad_pack", f"{path} is not a file.")
        if status.st_size > MAX_FILE_BYTES:
            raise too_large(path.name, status.st_size, MAX_FILE_BYTES, "bytes")
        return path.read_bytes()
    except (OSError, ValueError) as error:
        raise GameError("bad_pack", f"Cannot read {path}: {getattr(error, 'strerror', error)}.") from error


def as_text(content: bytes) -> str | None:
    """None when it is not UTF-8, UTF-16 with its byte order mark, GB18030 or Big5."""
    from charset_normalizer import from_bytes  # Slow to load, and resuming a story never needs it.

    fitting = from_bytes(
        content, steps=4, chunk_size=8192, threshold=99, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    )
    # By looks alone, good UTF-8 with odd symbols would lose, and Big5 would win a tie.
    best = min(fitting, key=lambda m: (m.encoding != "utf_8", m.chaos, m.encoding == "cp950"), default=None)
    if best is None or (best.encoding in ("gb18030", "cp950") and _is_misread_western(str(best))):
        return None
    return str(best).removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _is_misread_western(text: str) -> bool:
    """Windows-1252 passes for Chinese, with a character in the place of each "é" and the letter after it."""
    return 2 * len(_WITHIN_A_WORD.findall(text)) > len(re.findall(_WIDE, text))


@dataclass(frozen=True)
class Picture:
    content: bytes
    extension: str
    size: tuple[int, int]


def as_picture(content: bytes, name: str) -> Picture | None:
    """By its header alone. None when it is not a picture that the stage can show."""
    from PIL import Image  # Slow to load, and resuming a story never needs it.

    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(content), formats=PICTURE_FORMATS) as image,
        ):
            extension, (width, height) = str(image.format).lower(), image.size
    except Image.DecompressionBombError as error:
        raise GameError("import_too_large", f"{name} has over {MAX_PIXELS:,} pixels.") from error
    except _PICTURE_DAMAGE:
        return None
    if width * height > MAX_PIXELS:
        raise too_large(name, width * height, MAX_PIXELS, "pixels")
    return Picture(content, extension.replace("jpeg", "jpg").replace("mpo", "jpg"), (width, height))


def is_whole(picture: Picture) -> bool:
    """Whether all of it is there. A PNG is judged by its checksums, which is far quicker than drawing it."""
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(picture.content)) as image:
            if image.format == "PNG":
                image.verify()
                return picture.content.endswith(_PNG_END)
            image.draft(None, (1, 1))
            image.load()
    except _PICTURE_DAMAGE:
        return False
    return True


def is_zip(content: bytes) -> bool:
    """Also when it stands behind a picture."""
    try:
        return zipfile.is_zipfile(io.BytesIO(content))
    except _ZIP_DAMAGE:
        return False


def is_clutter(name: str) -> bool:
    """What an operating system or an editor leaves in a folder."""
    parts = name.lower().split("/")
    return any(part.startswith(".") or part in ("__macosx", "thumbs.db", "desktop.ini") for part in parts)


class Zip(Mapping[str, bytes]):
    """An archive's files by name, each unpacked when it is asked for."""

    def __init__(self, content: bytes) -> None:
        # Counted before they are parsed, which for a million entries would take seconds.
        if (count := content.count(_ZIP_ENTRY)) > MAX_MEMBERS:
            raise too_large("The archive", count, MAX_MEMBERS, "files")
        try:
            self._archive = zipfile.ZipFile(io.BytesIO(content))
        except _ZIP_DAMAGE as error:
            raise GameError("bad_pack", f"The archive is damaged: {error}.") from error
        entries = self._archive.infolist()
        self.start = min((entry.header_offset for entry in entries), default=0)
        """Where it begins, when it stands behind a picture."""
        if (size := sum(entry.file_size for entry in entries)) > MAX_UNPACKED_BYTES:
            raise too_large("The archive, unpacked,", size, MAX_UNPACKED_BYTES, "bytes")
        named = {_member_name(entry): entry for entry in entries if not entry.filename.endswith(("/", "\\"))}
        self._entries = {name: entry for name, entry in named.items() if name and not is_clutter(name)}

    def __getitem__(self, name: str) -> bytes:
        entry = self._entries[name]
        try:
            with self._archive.open(entry) as member:
                # Without a size, zipfile inflates all that is there before it trusts the declared one.
                return member.read(entry.file_size + 1)
        except _ZIP_DAMAGE as error:
            raise GameError("bad_pack", f"{name} is damaged in the archive: {error}.") from error

    def size(self, name: str) -> int:
        """Unpacked."""
        return self._entries[name].file_size

    def __contains__(self, name: object) -> bool:
        return name in self._entries

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)


def _member_name(entry: zipfile.ZipInfo) -> str:
    path = PureWindowsPath(entry.filename)
    if path.anchor or ".." in path.parts:
        raise GameError("bad_pack", f"{entry.filename!r} points outside the archive.")
    if stat.S_ISLNK(entry.external_attr >> 16):
        raise GameError("bad_pack", f"{entry.filename!r} is a link. Pack the file itself.")
    if entry.flag_bits & 1:
        raise GameError("bad_pack", "The archive has a password. Pack it again without one.")
    # The other methods cannot be stopped at a size.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise GameError("bad_pack", "The archive has an unusual compression. Pack it again as a plain zip.")
    return "/".join(path.parts)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr, entry.create_system = (stat.S_IFREG | 0o644) << 16, 3
            is_text = name.endswith((".json", ".jsonl", ".yaml"))
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED if is_text else zipfile.ZIP_STORED)
    return content.getvalue()
