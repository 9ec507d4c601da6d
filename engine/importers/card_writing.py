"""A pack's character as a V3 card. One who came from a card or the form comes back as the very same pack."""

import io
from base64 import b64encode
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256

from engine.importers import png
from engine.importers.assets import STAND_IN_KEY
from engine.importers.card_packs import OWN_KEY, Card, as_v3
from engine.importers.card_pictures import ASSET_CHUNK
from engine.importers.card_shapes import V1_FIELDS
from engine.importers.looks import Looks, resting_first
from engine.importers.native_cards import native_card
from engine.importers.values import Data, without
from engine.language.writing import Lang
from engine.packs.files import Picture, zipped
from engine.packs.pack import CARD_FILE, PackSource, canonical

_PLAIN_SIZE, _PLAIN_COLOUR = (400, 600), "#5b6478"


def as_png(source: PackSource, lang: Lang) -> bytes:
    card = Card.of(source) or native_card(source, lang)
    looks = card.looks
    shown = looks.portrait or looks.faces.get(min(looks.faces, key=resting_first, default=""))
    picture = png.bare(shown.content) if shown and shown.extension == "png" else _redrawn(shown)
    assets: list[Data] = []
    chunks: dict[str, bytes] = {}
    for place, (asset, each) in enumerate(_assets(looks)):
        if asset["type"] == "icon" and each.content == picture:
            assets.append(asset | {"uri": "ccdefault:"})
        else:
            assets.append(asset | {"uri": f"__asset:{place}"})
            chunks[f"{ASSET_CHUNK}:{place}"] = b64encode(each.content)
    data = _written(card, assets, {} if looks.portrait else {STAND_IN_KEY: sha256(picture).hexdigest()})
    # For programs that know only V1 or V2.
    older = {name: data[name] for name in V1_FIELDS}
    older |= {"spec": "chara_card_v2", "spec_version": "2.0", "data": without(data, "assets")}
    cards = {"chara": b64encode(canonical(older)), "ccv3": b64encode(canonical(as_v3(data)))}
    return png.with_texts(picture, cards | chunks)


def as_charx(source: PackSource, lang: Lang) -> bytes:
    card = Card.of(source) or native_card(source, lang)
    assets: list[Data] = []
    files: dict[str, bytes] = {}
    for place, (asset, picture) in enumerate(_assets(card.looks)):
        path = f"assets/{asset['type']}/images/{place}-{asset['name']}.{picture.extension}"
        assets.append(asset | {"uri": f"embeded://{path}"})
        files[path] = picture.content
    return zipped({CARD_FILE: canonical(as_v3(_written(card, assets, {})))} | files)


def _written(card: Card, assets: list[Data], hints: Data) -> Data:
    own = card.own | hints
    extensions = without(card.data["extensions"], OWN_KEY) | ({OWN_KEY: own} if own else {})
    return card.data | {"assets": assets + card.data.get("assets", []), "extensions": extensions}


def _assets(looks: Looks) -> Iterator[tuple[Data, Picture]]:
    faces = [("emotion", label, looks.faces[label]) for label in sorted(looks.faces, key=resting_first)]
    for kind, name, picture in [
        ("icon", "main", looks.portrait),
        ("background", "main", looks.background),
        *faces,
    ]:
        if picture:
            yield {"type": kind, "name": name, "ext": picture.extension}, picture


def _redrawn(picture: Picture | None) -> bytes:
    """As a PNG, which is plain when there is nothing to show."""
    from PIL import Image, ImageOps

    drawn, content = Image.new("RGB", _PLAIN_SIZE, _PLAIN_COLOUR), io.BytesIO()
    if picture:
        with suppress(OSError, ValueError, SyntaxError), Image.open(io.BytesIO(picture.content)) as image:
            drawn = ImageOps.exif_transpose(image).convert("RGBA")
    drawn.save(content, "PNG")
    return png.bare(content.getvalue())
