"""Finds the card that is written inside a picture."""

import io
import re
import struct
import warnings

from engine.errors import GameError
from engine.importers import png
from engine.importers.assets import from_base64
from engine.importers.parsing import json_file
from engine.importers.values import Data, mapping
from engine.packs.files import MAX_TEXT_BYTES, PICTURE_FORMATS, as_picture, too_large

ASSET_CHUNK = "chara-ext-asset_"
_KEYWORDS = ("ccv3", "chara")
_EXIF_DIRECTORY, _USER_COMMENT = 0x8769, 0x9286
_DECIMALS = re.compile(rb"123(?:,\d{1,3})++")
_NAMED = re.compile(rb'"(?:name|aiName|char_name)"')


def has_card(content: bytes) -> bool:
    return bool(_written_in(content))


def card_in(content: bytes) -> Data | None:
    """The V3 card, or the V2 card beside it when that one is damaged."""
    damage = None
    for written in _written_in(content):
        if written.startswith(b"rcc||"):
            raise GameError(
                "bad_pack", "This card is encrypted. Export it from RisuAI again as a plain card."
            )
        if len(written) > MAX_TEXT_BYTES:
            raise too_large("The card in the picture", len(written), MAX_TEXT_BYTES, "bytes")
        try:
            plain = written if written.lstrip().startswith(b"{") else from_base64(written)
            return mapping(json_file(plain, "The card in the picture"))
        except GameError as error:
            if error.code != "bad_pack":
                raise
            damage = error
    if damage:
        raise damage
    return None


def files_in(content: bytes) -> dict[str, bytes]:
    """By what follows `__asset:` in a card."""
    texts = png.texts_in(content) if png.is_png(content) else {}
    return {
        keyword.removeprefix(ASSET_CHUNK).removeprefix(":"): from_base64(written)
        for keyword, written in texts.items()
        if keyword.startswith(ASSET_CHUNK)
    }


def _written_in(content: bytes) -> list[bytes]:
    texts = png.texts_in(content) if png.is_png(content) else {}
    if found := [texts[keyword] for keyword in _KEYWORDS if texts.get(keyword)]:
        return found
    comment = _user_comment(content).removeprefix(b"ASCII\0\0\0").strip(b"\0 \n")
    if _DECIMALS.fullmatch(comment):
        comment = bytes(int(decimal) % 256 for decimal in comment.split(b","))
    elif not comment.startswith(b"{"):
        comment = from_base64(comment)
    # Cameras and image generators write comments too.
    return [comment] if comment.startswith(b"{") and _NAMED.search(comment) else []


def _user_comment(content: bytes) -> bytes:
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"):
            exif = Image.Exif()
            if png.is_png(content):
                exif.load(png.exif_in(content))
            elif as_picture(content, "The picture"):
                with Image.open(io.BytesIO(content), formats=PICTURE_FORMATS) as image:
                    exif = image.getexif()
            comment = exif.get_ifd(_EXIF_DIRECTORY).get(_USER_COMMENT) or exif.get(_USER_COMMENT)
    except (OSError, ValueError, SyntaxError, EOFError, TypeError, OverflowError, struct.error):
        return b""
    if isinstance(comment, str):
        return comment.encode("latin-1", "replace")
    return comment if isinstance(comment, bytes) else b""
