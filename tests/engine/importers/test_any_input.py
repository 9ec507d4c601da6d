import json
import struct
from contextlib import suppress
from copy import deepcopy

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import GameError
from engine.importers import parsing
from engine.importers.card_writing import as_charx, as_png
from tests.engine.importers.foreign import (
    MIRA,
    archive,
    asset,
    card,
    card_png,
    character,
    chunk,
    commented,
    data_uri,
    encoded,
    log,
    picture,
    said,
)
from tests.engine.importers.resaving import resaved
from tests.player import fails_with

ENTRY = {
    "keys": ["渡船"],
    "content": "船底漏水。",
    "id": 1,
    "position": 1,
    "extensions": {"depth": 4, "group": "a"},
}
FULL = card(
    3,
    alternate_greetings=["又是你？"],
    nickname="Mi",
    creator_notes_multilingual={"en": "a", "zh": "乙"},
    creation_date=1700000000,
    character_book={"scan_depth": 3, "entries": [ENTRY]},
    assets=[asset("emotion", "joy", data_uri(picture()))],
    extensions={
        "depth_prompt": {"prompt": "Hum.", "depth": 4},
        "talkativeness": 0.5,
        "nana_story": {"age": 30},
    },
)
LINE = said("米拉", "上船吗？", swipes=["上船吗？", "坐稳。"], swipe_id=0, send_date=1687184400000)
WORLD = {"name": "河", "entries": {"0": {"uid": 0, "key": ["渡船"], "content": "船底漏水。", "order": 5}}}
TEXTS = {
    "card.json": json.dumps(FULL, ensure_ascii=False, indent=1),
    "card.yaml": yaml.safe_dump(MIRA, allow_unicode=True),
    "short.json": '{"name":"小雨","first_mes":"你好"}',
    "western.json": '{"name":"Zoë","first_mes":"Ça va? It’s a café — entrée ♥ 😊"}',
    "book.json": json.dumps(WORLD, ensure_ascii=False, indent=1),
    "chat.jsonl": log({"chat_metadata": {}}, LINE).decode(),
}
FILES = [
    card_png({"ccv3": FULL}),
    archive({"card.json": FULL}),
    archive({"joy.png": picture(), "fear.gif": picture(form="GIF"), "anger.jpg": picture(form="JPEG")}),
    commented(encoded(MIRA), "WEBP"),
    commented(encoded(MIRA), "PNG"),
    *(text.encode() for text in TEXTS.values()),
]
PIECES = [
    "{{",
    "}}",
    "char",
    "trim",
    "description",
    "<START>",
    "@@activate",
    "\r",
    "\n",
    " ",
    "/",
    ",",
    "\ud800",
    "\0",
]
WORDS = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=6).map("".join)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=3,
)


def places(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


@pytest.mark.parametrize("name", TEXTS)
def test_a_text_gives_the_very_same_however_it_is_saved(read, name):
    clean = read(TEXTS[name].encode(), name)
    for content in resaved(TEXTS[name], name[name.index(".") :]):
        assert read(content, name.upper()) == clean, content


@settings(max_examples=150)
@given(st.sampled_from([FULL, FULL, WORLD, [LINE]]), st.data())
def test_any_change_to_a_field_is_refused_or_survives_an_export(read, document, data):
    document = deepcopy(document)
    for _ in range(3):
        holder, key = data.draw(st.sampled_from(list(places(document))))
        holder[key] = data.draw(VALUES)
    try:
        found = read(document)
    except GameError as error:
        assert error.code == "import_unknown" or "no messages" in error.message
        return
    assert all(take.strip() for chat in found.chats for message in chat.messages for take in message.takes)
    if found.pack and "character/character" in found.pack.pack.resources:
        assert {read(write(found.pack, "en")).pack.hash for write in (as_png, as_charx)} == {found.pack.hash}


@settings(max_examples=300)
@given(st.sampled_from(FILES), st.randoms(use_true_random=False), st.binary(max_size=4))
def test_damaged_bytes_give_findings_or_a_game_error(read, content, random, noise):
    at = random.randrange(len(content))
    with suppress(GameError):
        found = read(content[:at] + noise + content[at + random.choice([len(noise), 0, len(content)]) :])
        assert found.pack or found.faces or found.chats


@given(st.text(st.characters(exclude_categories=["Cs", "Cc"], exclude_characters="{<"), min_size=1))
def test_any_text_in_utf8_stays_as_it_is(read, text):
    content = json.dumps({"name": "Mira", "first_mes": f"a{text}z"}, ensure_ascii=False).encode()
    assert character(read(content)).greetings[0].text == f"a{text}z"


@pytest.mark.parametrize(
    "content",
    [
        b"",
        bytes(range(256)) * 9,
        b"Dear diary: it rained.\n* and then: [nothing",
        b"name: build\non: push\n",
        {"name": "left-pad", "description": "Pads.", "version": "1.0.0"},
        {"entries": [{"title": "a", "text": "b"}]},
        [1, 2],
        b'{"level": "info"}\n{"level": "warn"}',
        picture(),
        commented(b"ASCII\0\0\0Holiday", "JPEG"),
        archive({"word/document.xml": b"<a/>", "word/media/image1.png": picture()}),
        archive({"Mira.png": card_png({"chara": card()})}),
    ],
    ids=range(12),
)
def test_anything_else_is_unknown(read, content):
    with fails_with("import_unknown"):
        read(content)


@pytest.mark.parametrize(
    "content",
    [
        encoded(card())[:-9],
        b"name: A\ngreeting: *waves* Hi\n",
        archive({"card.json": card()})[:-30],
        b"```json\n" + encoded(card()) + b"\n```",
        encoded(WORLD)[:-1] + b",}",
    ],
    ids=range(5),
)
def test_a_damaged_card_is_called_damaged(read, content):
    with fails_with("bad_pack") as refusal:
        read(content)
    assert "damaged" in refusal.value.message


@pytest.mark.parametrize("ahead", [b"```json\n", b"// Exported\n"])
def test_a_log_is_told_what_stands_ahead_of_it(read, ahead):
    with fails_with("bad_pack") as refusal:
        read(ahead + log(LINE, LINE))
    assert "ahead of its first {" in refusal.value.message


@pytest.mark.parametrize("name", ["Zoë", "Renée", "It’s Mira", "Élodie’s aunt"])
def test_a_card_in_another_encoding_is_told_how_to_be_saved(read, name):
    with fails_with("bad_pack") as refusal:
        read(f'{{"name": "{name}", "first_mes": "Hi."}}'.encode("cp1252"))
    assert "UTF-8" in refusal.value.message


@pytest.mark.parametrize("encoding", ["cp950", "gb18030"])
def test_a_card_in_traditional_chinese_is_not_garbled(read, encoding):
    greeting = "許久不見，這是今天最後一班渡船。上船嗎？"
    content = f'{{"name": "米拉", "first_mes": "{greeting}"}}'.encode(encoding)
    assert character(read(content)).greetings[0].text == greeting


def sized(side):
    return picture()[:8] + chunk(b"IHDR", struct.pack(">II5B", side, side, 8, 2, 0, 0, 0)) + picture()[33:]


LAUGHS = "name: A\na0: &a0 hahahaha\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
TOO_LARGE = {
    "nested json": lambda: b"[" * 100_000,
    "a little too nested": lambda: b"[" * 65 + b"]" * 65,
    "nested yaml": lambda: b"name: " + b"[" * 100_000,
    "aliases": lambda: b"name: &a A\ntags: [" + b"*a, " * 101 + b"]",
    "what aliases expand to": LAUGHS.encode,
    "pixels": lambda: card_png({"chara": card()}, sized(8000)),
    "one text": lambda: card(description="a" * 1_000_001),
    "what macros expand to": lambda: card(description="a" * 100_000, first_mes="{{description}}" * 101),
    "entries": lambda: {"entries": [{}] * 50_001},
    "messages": lambda: log(LINE) + b"\n" * 500_000,
    "speakers": lambda: log(*(said(str(number), "Hi.") for number in range(201))),
}


@pytest.mark.parametrize("what", TOO_LARGE)
def test_limits(read, what):
    with fails_with("import_too_large"):
        read(TOO_LARGE[what]())


@pytest.mark.parametrize("limit", ["MAX_TEXT_BYTES", "MAX_YAML_BYTES"])
def test_limits_on_size(read, monkeypatch, limit):
    monkeypatch.setattr(parsing, limit, 100)
    with fails_with("import_too_large"):
        read(TEXTS["card.yaml"].encode())
