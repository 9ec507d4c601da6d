"""Bytes to text, and the naming of what is not text."""

import re

from charset_normalizer import from_bytes

from engine.canon.reading.limits import MAX_TEXT_BYTES, unreadable
from engine.packs.files import too_large

CONVERT = "Convert it to EPUB or plain text first"
# GB18030 includes GBK, and cp950 includes Big5. Without ASCII in the list, good UTF-8 is not preferred.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "gb18030", "cp950", "cp1252"]
_SIGNATURES = {
    rb"%PDF-": f"is a PDF. {CONVERT}",
    rb".{60}(?:BOOKMOBI|TEXtREAd)|\xeaDRMION|CONT\x02\0": f"is a Kindle (MOBI or AZW) book. {CONVERT}",
    rb"\xd0\xcf\x11\xe0": f"is a Word document. {CONVERT}",
    rb"\{\\rtf": f"is an RTF document. {CONVERT}",
    rb"Rar!\x1a|7z\xbc\xaf|\x1f\x8b": "is an archive. Unpack it, and choose the book inside",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP": "is a picture, not a book",
}
_MARKUP = re.compile(r"(?i)\s*<(?:\?xml|!doctype html|html)\b")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")


def decoded(content: bytes, name: str) -> str:
    """Verbatim, less a byte order mark."""
    # Looks only rank the encodings that fit all of it: rows of ornaments must not rule out the right one.
    best = from_bytes(
        content, steps=1, chunk_size=8192, threshold=1, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    ).best()
    text = None if best is None else str(best).removeprefix("\ufeff")
    if text is None or len(_CONTROL.findall(text, 0, 10_000)) > min(len(text), 10_000) / 100:
        raise unreadable(
            name,
            "is not text, or is damaged, or is in an encoding other than UTF-8, UTF-16, GB18030, Big5 and "
            "Windows-1252. If it opens in an editor, save it as UTF-8",
        )
    return text


def text_of(content: bytes, name: str) -> str:
    """Of a TXT or Markdown file."""
    for signature, why in _SIGNATURES.items():
        if re.match(signature, content, re.DOTALL):
            raise unreadable(name, why)
    if len(content) > MAX_TEXT_BYTES:
        raise too_large(name, len(content), MAX_TEXT_BYTES, "bytes")
    text = decoded(content, name)
    if not text.strip():
        raise unreadable(name, "is empty")
    if _MARKUP.match(text):
        raise unreadable(name, f"is a web page or an XML file. {CONVERT}")
    return text
