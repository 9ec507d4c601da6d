import zlib
from base64 import b64encode

import pytest
import yaml

from tests.engine.importers.foreign import (
    MIRA,
    archive,
    asset,
    book,
    card,
    card_png,
    character,
    chunk,
    commented,
    data_uri,
    encoded,
    media,
    notes,
    picture,
    stored,
)
from tests.player import fails_with

RED, BLUE, JPEG = picture("red"), picture("blue"), picture(form="JPEG")
PYGMALION = dict(
    zip(
        ("char_name", "char_persona", "personality", "world_scenario", "char_greeting", "example_dialogue"),
        MIRA.values(),
        strict=True,
    )
)
PACKED = zlib.compress(b64encode(encoded(card())))
CONTAINERS = {
    "v1": MIRA,
    "v2": card(),
    "v3": card(3),
    "a later version": card(4),
    "data wins": card() | {"name": "Old", "avatar": "none", "talkativeness": "0.5"},
    "pygmalion": PYGMALION,
    "yaml": yaml.safe_dump(card()).encode(),
    "png": card_png({"chara": MIRA}),
    "png, before the pixels": card_png({"Chara": card()}, early=True),
    "png, v3 wins": card_png({"chara": card(name="Old"), "ccv3": card(3)}),
    "png, v3 damaged": card_png({"chara": card(), "ccv3": b"e3sK"}),
    "png, unpadded": card_png({"chara": b64encode(encoded(MIRA) + b" ").rstrip(b"=")}),
    "png, compressed": RED[:-12] + chunk(b"zTXt", b"chara\0\0" + PACKED) + RED[-12:],
    "png, international": RED[:-12] + chunk(b"iTXt", b"chara\0\1\0\0\0" + PACKED) + RED[-12:],
    "charx": archive({"card.json": card(3)}),
    "charx behind a jpeg": JPEG + archive({"card.json": card(3)}),
    "webp": commented(encoded(MIRA), "WEBP"),
    "webp, decimals": commented(",".join(map(str, encoded(MIRA))), "WEBP"),
}


@pytest.mark.parametrize("container", CONTAINERS)
def test_every_container_gives_the_same_character(read, container):
    mira = character(read(CONTAINERS[container], "misleading.txt"))
    assert (mira.name.text, mira.identity.text, mira.speech.text, mira.scenario.text) == tuple(MIRA.values())[
        :4
    ]
    assert [each.text for each in mira.greetings] == [MIRA["first_mes"]]
    assert [each.text for each in mira.examples] == ["{{char}}: Mind the step.", "{{char}}: Tide's turning."]


def test_yaml_scalars_stay_as_they_are_typed(read):
    found = character(read(b"name: No\ngreeting: 23:47\ncontext: &a 1.10\nscenario: *a\n"))
    texts = (found.name, *found.greetings, found.identity, found.scenario)
    assert [each.text for each in texts] == ["No", "23:47", "1.10", "1.10"]


@pytest.mark.parametrize("wrap", [bytes, b64encode])
def test_backyard_png(read, wrap):
    fields = {"aiName": "Mira", "aiDisplayName": "The Ferrywoman", "aiPersona": "{character} rows {user}."}
    fields |= {"firstMessage": None, "customDialogue": "#{character}: Sit.\n#{user}: Why?"}
    fields |= {"loreItems": [{"key": "oar, boat", "value": "{character}'s own."}]}
    found = read(commented(b"ASCII\0\0\0" + wrap(encoded({"version": 4, "character": fields})), "PNG"))
    mira, (entry,) = character(found), book(found).entries
    assert (mira.identity.text, mira.greetings, mira.aliases) == (
        "{{char}} rows {{user}}.",
        (),
        ("The Ferrywoman",),
    )
    assert mira.examples[0].text == "{{char}}: Sit.\n{{user}}: Why?"
    assert (entry.keys, entry.text.text) == (("oar", "boat"), "{{char}}'s own.")
    assert media(found.pack) == {"portrait.png": picture()}


def test_byaf_brings_greetings_pictures_and_chats(read):
    outputs = [
        {"text": "Earlier.", "activeTimestamp": "2025-01-01T00:00:00Z"},
        {"text": "Shown.", "activeTimestamp": "2025-01-02T00:00:00Z"},
    ]
    messages = [{"type": "human", "text": "Hello."}, {"type": "ai", "outputs": outputs}, {"type": "ai"}]
    images = [{"path": "images/a.jpg", "label": ""}, {"path": "images/b.png", "label": "Joy"}]
    manifest = {"characters": ["characters/m/c.json"], "scenarios": ["1.json", "2.json", "3.json"]}
    files = {
        "manifest.json": manifest | {"author": {"name": "Ann"}},
        "characters/m/c.json": {"name": "Mira", "persona": "Rows.", "images": images},
        "characters/m/images/a.jpg": JPEG,
        "characters/m/images/b.png": RED,
        "river.png": BLUE,
        "1.json": {
            "narrative": "Dusk.",
            "firstMessages": [{"text": "Hi, {user}."}],
            "backgroundImage": "river.png",
        },
        "2.json": {"firstMessages": [{"text": "Hi, {user}."}], "messages": messages},
        "3.json": {"firstMessages": [{"text": "You again."}]},
    }
    found = read(archive(files))
    assert [each.text for each in character(found).greetings] == ["Hi, {{user}}.", "You again."]
    assert (character(found).scenario.text, found.pack.pack.manifest.author) == ("Dusk.", "Ann")
    assert media(found.pack) == {"portrait.jpg": JPEG, "face-joy.png": RED, "background.png": BLUE}
    ((hello, reply),) = (chat.messages for chat in found.chats)
    assert (hello.from_player, hello.takes, reply.takes) == (True, ("Hello.",), ("Shown.", "Earlier."))
    del files["2.json"]
    with fails_with("bad_pack"):
        read(archive(files))


def test_a_portrait_keeps_its_bytes_and_is_a_sprite_of_one_expression(read):
    found = read(card_png({"chara": card(), "Comment": b"hello"}, RED))
    assert media(found.pack) == {"portrait.png": RED}
    assert (list(character(found).sprite.expressions), character(found).sprite.framing) == (
        ["neutral"],
        "loose",
    )
    assert media(read(JPEG + archive({"card.json": card(3)})).pack) == {"portrait.jpg": JPEG}


@pytest.mark.parametrize(
    "content",
    [
        card(3, assets=[asset("emotion", "Joy", data_uri(JPEG))]),
        card(extensions={"risuai": {"emotions": [["joy", b64encode(JPEG).decode()]]}}),
        card_png(
            {
                "ccv3": card(3, assets=[asset("emotion", "joy", "__asset:7")]),
                "chara-ext-asset_:7": b64encode(JPEG),
            }
        ),
        card_png(
            {
                "chara": card(extensions={"risuai": {"emotions": [["joy", "__asset:1"]]}}),
                "chara-ext-asset_1": b64encode(JPEG),
            }
        ),
        archive(
            {
                "card.json": card(3, assets=[asset("emotion", "开心", "embeded://图/笑.png")]),
                "图/笑.png": JPEG,
            }
        ),
        archive({"card.json": card(3, assets=[asset("emotion", "joy", "embedded://a")]), "a": JPEG}),
    ],
    ids=range(6),
)
def test_assets_are_found_by_their_uri_and_known_by_their_content(read, content):
    found = read(content)
    assert media(found.pack)["face-joy.jpg"] == JPEG
    assert "assets" not in stored(found.pack) and not stored(found.pack)["extensions"].get("risuai")


@pytest.mark.peer_failure("sloppy_cards")
def test_what_is_left_out_is_said_once_in_both_languages(read):
    assets = [asset("icon", "main", "https://example.invalid/a.png")] * 3
    assets += [asset("emotion", "fear", data_uri(RED[:-20])), asset("emotion", "joy", "embeded://gone.png")]
    assets += [asset("x-risu-asset", "song", "embeded://song.mp3")]
    extensions = {"regex_scripts": [{"findRegex": "a"}] * 2, "world": "Rivers"}
    found = read(archive({"card.json": card(3, assets=assets, extensions=extensions), "module.risum": b"x"}))
    assert media(found.pack) == {} and len(found.notes) == 6 and all(note.zh for note in found.notes)
    assert all(
        part in notes(found) for part in ("not fetched (3)", "fear", "joy", "song", "never run", "Rivers")
    )


def test_a_card_outlives_its_damaged_picture(read):
    found = read(card_png({"chara": card()}, early=True)[:-20])
    assert character(found).sprite is None and "damaged" in notes(found)


def test_an_encrypted_card_is_refused(read):
    with fails_with("bad_pack") as refusal:
        read(card_png({"chara": b"rcc||rccv1||abc"}))
    assert "encrypted" in refusal.value.message


def test_prompts_are_wishes_and_the_creators_notes_are_only_the_blurb(read):
    fields = {"system_prompt": "{{original}} Be brief.", "post_history_instructions": "Rhyme. {{Original}}"}
    fields |= {"creator_notes": "<b>Made</b> for fun &amp; tea.", "nickname": "Mi", "tags": "river, boat"}
    found = read(card(3, extensions={"depth_prompt": {"prompt": "Hum.", "depth": "4"}}, **fields))
    assert (character(found).manner.text, character(found).nickname.text) == (
        "Be brief.\n\nRhyme.\n\nHum.",
        "Mi",
    )
    assert found.pack.pack.manifest.blurb.text == "Made for fun & tea."
    assert "for fun" not in character(found).model_dump_json()
    assert stored(found.pack)["tags"] == ["river", "boat"]


@pytest.mark.parametrize(
    ("written", "adapted", "noted"),
    [
        (
            "<BOT> <char> <User> {character} {user} {{ Char }}",
            "{{char}} {{char}} {{user}} {{char}} {{user}} {{char}}",
            "",
        ),
        ("a{{// to {{user}} }}{{comment: x}}{{hidden_key:y}}{{noop}}b", "ab", ""),
        ("a{{newline}}b\n\n{{trim}}\nc", "a\nbc", ""),
        ("{{personality}}", "Dry and patient.", ""),
        ("{{random:<USER>,{{newline}}b}} {{roll 2d6}}", "{{random:{{user}},\nb}} {{roll 2d6}}", ""),
        ("a{{setvar::k::v}}{{time}}", "a", "{{setvar}}, {{time}}"),
        ("{{mood}} {a} 100%", "{{mood}} {a} 100%", "{{mood}}"),
        ("a\r\nb \ud83d", "a\nb \ufffd", ""),
    ],
    ids=range(8),
)
def test_macros(read, written, adapted, noted):
    found = read(card(first_mes=written))
    assert character(found).greetings[0].text == adapted
    assert noted in notes(found) and bool(noted) == bool(found.notes)


@pytest.mark.peer_failure("sloppy_cards")
def test_a_nameless_card_takes_the_files_name_but_not_into_its_id(read):
    one, other = read(card(name=" "), "Ferry Girl.json"), read(card(name=None), "other.json")
    assert (character(one).name.text, one.pack.pack.manifest.id) == (
        "Ferry Girl",
        other.pack.pack.manifest.id,
    )
    assert "no name" in notes(one)


@pytest.mark.parametrize("name", ["../../x", "CON", "娜娜", "9", "{a}/b"])
@pytest.mark.peer_failure("names_as_paths")
def test_no_name_becomes_a_path(read, name):
    found = read(card(3, name=name, assets=[asset("emotion", name, data_uri(RED))]))
    (path,) = media(found.pack)
    assert character(found).name.text == name
    assert path.startswith("face-") and path.isascii() and "/" not in path + found.pack.pack.manifest.id


def test_our_own_extension_is_not_trusted(read):
    ours = {"id": "nana", "version": "-1", "age": "old", "archetype": "../x", "more": 1}
    assert read(card(extensions={"nana_story": ours})).pack.hash == read(card()).pack.hash
