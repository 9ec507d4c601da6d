"""Takes a card's pictures out of wherever it says they are. Nothing is fetched."""

import base64
from collections.abc import Mapping
from hashlib import sha256

from engine.importers.card_packs import OWN_KEY, Card
from engine.importers.looks import Looks, expression_called, usable
from engine.importers.notes import Note, Notes
from engine.importers.values import Data, listed, mapping, text, without
from engine.packs.files import MAX_UNPACKED_BYTES, Picture, too_large

STAND_IN_KEY = "stand_in_picture"
"""In our extension of an exported PNG: the hash of its picture, when that is not the character's portrait."""

_INSIDE = ("embeded://", "embedded://", "__asset:")
_REMOTE = ("http://", "https://")


def from_base64(written: str | bytes) -> bytes:
    """Padded or not, in either alphabet. Empty when it is not base64."""
    try:
        return base64.urlsafe_b64decode((written.encode() if isinstance(written, str) else written) + b"==")
    except ValueError:
        return b""


def with_pictures(data: Data, files: Mapping[str, bytes], own_picture: bytes, notes: Notes) -> Card:
    """`files` came with the card, and `own_picture` is the one that it was found in."""
    extensions = dict(data["extensions"])
    assets: list[Data] = [*data.get("assets", ()), *_take_risu_assets(extensions)]
    remote = [asset for asset in assets if str(asset.get("uri")).lower().startswith(_REMOTE)]
    for _ in remote:
        notes.add(Note.REMOTE)
    shelf, found = _Shelf(files, notes), dict[tuple[str, str], Picture]()
    portrait_is_own = False
    for asset in sorted(assets, key=lambda asset: asset.get("name") != "main"):
        kind, name, uri = text(asset.get("type")).lower(), text(asset.get("name")), str(asset.get("uri"))
        if uri.lower().startswith((*_REMOTE, "ccdefault:")):
            portrait_is_own |= (kind, name, uri) == ("icon", "main", "ccdefault:") and bool(own_picture)
            continue
        kind = "emotion" if kind == "expression" else kind
        place = (kind, expression_called(name) if kind == "emotion" else "")
        if kind not in ("icon", "background", "emotion") or (kind == "icon" and portrait_is_own):
            notes.add(Note.OTHER_ASSETS, name or kind)
        elif place in found:
            notes.add(Note.VARIANTS if kind == "emotion" else Note.OTHER_ASSETS, name or kind)
        elif picture := shelf.picture(uri, name or kind):
            found[place] = picture
    portrait, ours = found.get(("icon", "")), mapping(extensions.pop(OWN_KEY, None))
    if own_picture and not portrait:
        portrait = usable(own_picture, "portrait", notes)
        if portrait and sha256(portrait.content).hexdigest() == ours.get(STAND_IN_KEY):
            portrait = None
    faces = {label: picture for (kind, label), picture in found.items() if kind == "emotion"}
    looks = Looks(portrait, found.get(("background", "")), faces)
    return Card(data | {"assets": remote, "extensions": extensions | {OWN_KEY: ours}}, looks)


class _Shelf:
    def __init__(self, files: Mapping[str, bytes], notes: Notes) -> None:
        self._files, self._notes, self._taken = files, notes, 0

    def picture(self, uri: str, name: str) -> Picture | None:
        scheme = next((scheme for scheme in _INSIDE if uri.startswith(scheme)), "")
        if uri.startswith("data:"):
            content = from_base64(uri.partition(",")[2])
        elif (path := uri.removeprefix(scheme).replace("\\", "/").lstrip("/")) in self._files:
            content = self._files[path]
        else:
            self._notes.add(Note.MISSING_PICTURE, name)
            return None
        # One file may be named by any number of assets.
        self._taken += len(content)
        if self._taken > MAX_UNPACKED_BYTES:
            raise too_large("What the card's assets name", self._taken, MAX_UNPACKED_BYTES, "bytes")
        return usable(content, name, self._notes)


def _take_risu_assets(extensions: Data) -> list[Data]:
    """A V2 card of Risu's has them among its extensions."""
    kinds, risu = (
        {"emotions": "emotion", "additionalAssets": "x-risu-asset"},
        mapping(extensions.get("risuai")),
    )
    if risu:
        extensions["risuai"] = without(risu, *kinds)
    return [
        {"type": kind, "name": pair[0], "uri": pair[1] if ":" in pair[1][:10] else f"data:,{pair[1]}"}
        for key, kind in kinds.items()
        for pair in map(listed, listed(risu.get(key)))
        if len(pair) > 1 and isinstance(pair[1], str)
    ]
