"""The chunks of a PNG, where cards hide. Those after the pixels are not in a picture library's header."""

import struct
import zlib
from collections.abc import Iterator, Mapping

from engine.errors import GameError
from engine.packs.files import MAX_TEXT_BYTES

MAX_CHUNKS = 200_000
SIGNATURE = b"\x89PNG\r\n\x1a\n"
_TEXTS = (b"tEXt", b"zTXt", b"iTXt")


def is_png(content: bytes) -> bool:
    return content.startswith(SIGNATURE)


def _chunks(content: bytes) -> Iterator[tuple[bytes, memoryview]]:
    """Each with its length, type and checksum. The last is cut short if the file is."""
    at, view = len(SIGNATURE), memoryview(content)
    for _ in range(MAX_CHUNKS):
        if at + 8 > len(content):
            return
        length, kind = struct.unpack_from(">I4s", content, at)
        yield kind, view[at : at + length + 12]
        if kind == b"IEND":
            return
        at += length + 12
    raise GameError("import_too_large", f"The picture has over {MAX_CHUNKS:,} chunks, which is the limit.")


def texts_in(content: bytes) -> dict[str, bytes]:
    """The first of each keyword, by that keyword in small letters."""
    found: dict[str, bytes] = {}
    for kind, chunk in _chunks(content):
        if kind in _TEXTS:
            keyword, _, body = bytes(chunk[8:-4]).partition(b"\0")
            if (name := keyword.decode("latin-1").lower()) in found:
                continue
            if kind == b"tEXt":
                found[name] = body
            elif name in ("chara", "ccv3"):
                packed = body[1:] if kind == b"zTXt" else body[2:].split(b"\0", 2)[-1]
                found[name] = _inflated(packed) if kind == b"zTXt" or body[:1] == b"\1" else packed
    return found


def _inflated(packed: bytes) -> bytes:
    try:
        # One byte over is enough for the reader of the text to refuse it.
        return zlib.decompressobj().decompress(packed, MAX_TEXT_BYTES + 1)
    except zlib.error as error:
        raise GameError("bad_pack", f"The card in the picture is damaged: {error}.") from error


def exif_in(content: bytes) -> bytes:
    return next((bytes(chunk[8:-4]) for kind, chunk in _chunks(content) if kind == b"eXIf"), b"")


def bare(content: bytes) -> bytes:
    """The same pixels, with nothing written beside them."""
    kept = (chunk for kind, chunk in _chunks(content) if kind not in (*_TEXTS, b"eXIf"))
    return SIGNATURE + b"".join(kept)


def with_texts(content: bytes, texts: Mapping[str, bytes]) -> bytes:
    *picture, end = (chunk for _, chunk in _chunks(content))
    bodies = (b"tEXt" + keyword.encode("latin-1") + b"\0" + text for keyword, text in texts.items())
    added = (struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body)) for body in bodies)
    return b"".join((SIGNATURE, *picture, *added, end))
