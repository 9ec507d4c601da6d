"""The same text as other editors and programs save it."""

import json

import yaml

OPTIONAL = ("nickname", "tags", "creator", "character_book", "extensions", "system_prompt")
OPTIONAL_IN_PARTS = {
    "content": ("probability", "scanDepth", "sticky"),
    "mes": ("swipes", "extra", "is_system"),
}


def encodings(text):
    yield from (text.encode(name) for name in ("utf-8-sig", "utf-16", "gb18030"))
    yield ("\ufeff" + text).encode("utf-16-be")
    yield from (text.replace("\n", end).encode() for end in ("\r\n", "\r"))


def loosened(value):
    """With numbers as strings, and nulls for what is absent."""
    if isinstance(value, list):
        return list(map(loosened, value))
    if isinstance(value, dict):
        absent = OPTIONAL if "first_mes" in value else ()
        absent += tuple(name for mark, names in OPTIONAL_IN_PARTS.items() if mark in value for name in names)
        return {key: loosened(each) for key, each in value.items()} | {
            n: None for n in absent if n not in value
        }
    return str(value) if type(value) in (int, float) else value


def resaved(text, suffix):
    yield from encodings(text)
    if suffix == ".yaml":
        yield yaml.safe_dump(loosened(yaml.safe_load(text))).encode()
    else:
        parts = text.strip().split("\n") if suffix == ".jsonl" else [text]
        yield "\n".join(json.dumps(loosened(json.loads(part))) for part in parts).encode()


def essence(found):
    """All but the stored card, where fields that we do not know stay as they were written."""
    pack = found.pack and found.pack.pack
    return pack and (pack.manifest, pack.resources), found.chats, found.notes
