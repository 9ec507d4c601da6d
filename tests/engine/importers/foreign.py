"""Files as other programs write them."""

import io
import json
import struct
import zlib
from base64 import b64encode

from PIL import Image

from engine.packs.files import zipped
from engine.packs.pack import CARD_FILE
from engine.packs.resources import Character, WorldBook

MIRA = {
    "name": "Mira",
    "description": "{{char}} keeps the ferry at 黑麦镇, and knows every sandbank.",
    "personality": "Dry and patient.",
    "scenario": "The last crossing of the day.",
    "first_mes": '*She coils a rope.*\n"Coming aboard, {{user}}?"',
    "mes_example": "<START>\n{{char}}: Mind the step.\n<START>\n{{char}}: Tide's turning.",
}


def card(version=2, **fields):
    return {"spec": f"chara_card_v{version}", "spec_version": f"{version}.0", "data": MIRA | fields}


def encoded(document):
    return json.dumps(document).encode()


def picture(colour="teal", form="PNG", size=(8, 12), **options):
    content = io.BytesIO()
    Image.new("RGB", size, colour).save(content, form, **options)
    return content.getvalue()


def chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def card_png(texts, base=None, *, early=False):
    base, chunks = base or picture(), b""
    for keyword, value in texts.items():
        written = value if isinstance(value, bytes) else b64encode(encoded(value))
        chunks += chunk(b"tEXt", keyword.encode() + b"\0" + written)
    at = 33 if early else -12
    return base[:at] + chunks + base[at:]


def commented(comment, form):
    exif = Image.Exif()
    exif.get_ifd(0x8769)[0x9286] = comment
    return picture(form=form, exif=exif.tobytes())


def archive(files):
    return zipped({name: each if isinstance(each, bytes) else encoded(each) for name, each in files.items()})


def asset(kind, name, uri):
    return {"type": kind, "name": name, "uri": uri, "ext": "png"}


def data_uri(content):
    return "data:application/octet-stream;base64," + b64encode(content).decode()


def log(*lines):
    return "\n".join(json.dumps(line, ensure_ascii=False) for line in lines).encode()


def said(name, text, **fields):
    return {"name": name, "is_user": name == "Ann", "mes": text} | fields


def character(found):
    (only,) = found.pack.pack.of_kind(Character).values()
    return only


def book(found):
    (only,) = found.pack.pack.of_kind(WorldBook).values()
    return only


def media(source):
    return {path: source.files[digest] for path, digest in source.pack.media.items() if path != CARD_FILE}


def stored(source):
    return json.loads(source.files[source.pack.media[CARD_FILE]])["data"]


def notes(found):
    return "\n".join(note.en for note in found.notes)
