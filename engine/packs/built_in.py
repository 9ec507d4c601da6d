"""The packs that come with the game. Each is checked once for as long as its files stay the same."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from pydantic_core import from_json

from engine.errors import GameError
from engine.packs.contents import MANIFEST, MEDIA, Contents, read_contents
from engine.packs.kept import kept_beside
from engine.packs.pack import PACK_FORMAT, PackSource, canonical, parse_pack


@dataclass(frozen=True, eq=False)
class BuiltInPack:
    document: bytes
    paths: dict[str, Path]
    """Of its media, by hash."""

    @cached_property
    def hash(self) -> str:
        return sha256(self.document).hexdigest()

    def source(self) -> PackSource:
        return PackSource(
            parse_pack(self.document), self.document, {ref: self.media(ref) for ref in self.paths}
        )

    def media(self, ref: str) -> bytes:
        with suppress(OSError):
            if sha256(content := self.paths[ref].read_bytes()).hexdigest() == ref:
                return content
        raise GameError("bad_pack", f"{self.paths[ref]} has changed or is gone. Start the game again.")


class BuiltInPacks:
    """Each is read on first need, and its media stay on disk."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.ids = sorted(manifest.parent.name for manifest in folder.glob(f"*/{MANIFEST}"))
        """Each is the name of its folder."""
        self._read: dict[str, BuiltInPack] = {}

    def get(self, pack_id: str) -> BuiltInPack | None:
        if pack_id in self.ids and pack_id not in self._read:
            self._read[pack_id] = self._pack(pack_id)
        return self._read.get(pack_id)

    def document(self, pack_id: str) -> bytes | None:
        return pack.document if (pack := self.get(pack_id)) else None

    def media(self, ref: str) -> bytes | None:
        for pack in filter(None, map(self.get, dict.fromkeys([*self._read, *self.ids]))):
            if ref in pack.paths:
                return pack.media(ref)
        return None

    def _pack(self, pack_id: str) -> BuiltInPack:
        contents = read_contents(self.folder / pack_id)
        digests = {name: sha256(content).hexdigest() for name, content in contents.files.items()}
        document = kept_beside(
            self.folder / pack_id, canonical([PACK_FORMAT, digests]), lambda: self._checked(contents)
        )
        media = {ref: self.folder / pack_id / name for name, ref in digests.items() if name.startswith(MEDIA)}
        return BuiltInPack(document, {ref: media[ref] for ref in from_json(document)["media"].values()})

    def _checked(self, contents: Contents) -> bytes:
        from engine.packs.loading import check_contents  # Only a changed pack needs the YAML reader.

        return check_contents(contents, self.document).document
