"""The forms in which a pack arrives, and the limits on them."""

import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import GameError
from engine.packs import contents
from engine.packs.assembly import assemble
from engine.packs.files import Zip, zipped
from engine.packs.loading import is_pack, load_pack
from engine.packs.writing import as_zip
from tests.engine.packs.shop import CHARACTER, manifest, png, write_files, write_pack
from tests.player import ORCHARD, fails_with

SPRITE = {"layers": ["Faces/{face}.png"], "expressions": {"calm": {"face": "calm"}}}
ADA = CHARACTER | {"name": "阿达，一位住在河边的钟表匠", "age": {"stated": 30}, "sprite": SPRITE}
ITEM = {"kind": "item", "id": "key", "name": "Key", "looks": "Brass."}
MEDIA = {"media/Faces/calm.png": png(), "media/notes.json": b"{}"}
CLEAN = {
    "pack.yaml": yaml.safe_dump(manifest(), sort_keys=False),
    "ada.yaml": yaml.safe_dump(ADA, sort_keys=False, allow_unicode=True),
    "key.yaml": yaml.safe_dump(ITEM, sort_keys=False),
}
AS_JSON = {
    "pack.json": json.dumps({"$schema": "pack.schema.json"} | manifest(cover=None), indent="\t"),
    "all.json": json.dumps([ADA | {"age": {"stated": "30"}, "likes": None}, ITEM]),
}
FORMS = {
    "JSON": AS_JSON | MEDIA,
    "capitals": {name.upper(): content for name, content in (CLEAN | MEDIA).items()},
    "one capital": {name.replace("key", "Key"): content for name, content in CLEAN.items()} | MEDIA,
    "nulls": CLEAN | MEDIA | {"key.yaml": CLEAN["key.yaml"] + "picture:\nrequires: ~\nbackground: null\n"},
    "top folder": {f"My pack/{name}": content for name, content in (CLEAN | MEDIA).items()},
    "clutter": CLEAN | MEDIA | {"media/Thumbs.db": "x", "__MACOSX/a.yaml": "[", "pack.schema.json": "{}"},
    **{
        f"{encoding} {form}": {n: text.replace("\n", "\r\n").encode(encoding) for n, text in files.items()}
        | MEDIA
        for encoding in ("utf-8-sig", "utf-16", "gb18030")
        for form, files in (("YAML", CLEAN), ("JSON", AS_JSON))
    },
}


def as_file(folder, files):
    content = zipped({name: data.encode() if isinstance(data, str) else data for name, data in files.items()})
    return write_files(folder, {"pack.bin": content}) / "pack.bin"


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("write", [write_files, as_file])
def test_every_form_is_the_same_pack(tmp_path, form, write):
    clean = load_pack(write_files(tmp_path / "clean", CLEAN | MEDIA))
    path = write(tmp_path / "other", FORMS[form])
    assert is_pack(path)
    assert load_pack(path).hash == clean.hash
    assert list(clean.pack.media) == ["Faces/calm.png", "notes.json"]


def test_a_zip_with_no_manifest_is_not_a_pack(tmp_path):
    assert not is_pack(as_file(tmp_path, {"card.json": "{}", "assets/pack.json": "{}"}))


def test_a_version_in_json_keeps_its_digits(tmp_path):
    files = AS_JSON | MEDIA | {"pack.json": json.dumps(manifest()).replace('"1"', "1.10")}
    assert load_pack(write_files(tmp_path, files)).pack.manifest.version == "1.10"


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.yaml", "a: " + "[" * 200_000, "a.yaml:1: this is nested over 64 deep"),
        ("a.yaml", "- " * 200_000, "a.yaml:1: this is nested over 64 deep"),
        ("a.json", "[" * 200_000, "a.json:1: this is nested over 64 deep"),
        ("a.yaml", "a: &x [1]\nb: *x", "a.yaml:2: aliases are not supported"),
        ("a.json", '{"a":\n"\\ud83d"}', "a.json:2: a \\u escape here is only half"),
    ],
    ids=range(5),
)
def test_text_past_a_limit_is_refused(tmp_path, name, text, message):
    with fails_with("bad_pack") as failure:
        load_pack(write_files(tmp_path, CLEAN | MEDIA | {name: text}))
    assert message in failure.value.message


@pytest.mark.parametrize(
    ("limit", "value"), [("MAX_MEMBERS", 4), ("MAX_UNPACKED_BYTES", 99), ("MAX_NESTING", 1)]
)
def test_a_folder_past_a_limit_is_refused(tmp_path, monkeypatch, limit, value):
    monkeypatch.setattr(contents, limit, value)
    with fails_with("import_too_large"):
        load_pack(write_files(tmp_path, CLEAN | MEDIA))


def test_a_picture_of_too_many_pixels_is_refused(tmp_path):
    with fails_with("import_too_large"):
        load_pack(write_pack(tmp_path / "shop", CHARACTER, media={"vast.png": png(8000, 8000)}))


@pytest.mark.parametrize(("link", "target"), [("media", ""), ("more.yaml", "key.yaml")])
def test_a_link_is_refused(tmp_path, link, target):
    outside, folder = write_files(tmp_path / "outside", CLEAN), write_pack(tmp_path / "shop", CHARACTER)
    try:
        (folder / link).symlink_to(outside / target, target_is_directory=not target)
    except OSError:
        pytest.skip("this account may not make links")
    with pytest.raises(GameError, match=f"{link} is a link"):
        load_pack(folder)


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["NUL.png"], "for a device"),
        (["com1/a.png"], "for a device"),
        (["what?.png"], "cannot have '?'"),
        (["a./b.png"], "end with a dot"),
        (["a.png", "A.png"], "only in letter case"),
        (["a", "A/b.png"], "also the name of a folder"),
        (["../../a.png"], "points outside"),
    ],
)
def test_a_media_path_must_fit_every_system(tmp_path, names, message):
    with fails_with("bad_pack") as failure:
        load_pack(as_file(tmp_path, CLEAN | MEDIA | {f"media/{name}": png() for name in names}))
    assert message in failure.value.message


TRICKY = [
    "null",
    "~",
    "",
    " ",
    "1.10",
    "007",
    "true",
    "No",
    "23:47",
    "- a",
    "a: b",
    "*a",
    "---",
    "#",
    "\n",
    "\r\n",
]
TRICKY += ["\x00", "\x85", "\u2028", "\ufeff", "\t", "🐝", "蜜蜂", "é", "coding: cp1252", " a " * 60]
TEXTS = st.lists(st.sampled_from(TRICKY) | st.text(), max_size=5).map("".join)


@settings(max_examples=150)
@given(st.lists(TEXTS, max_size=6), TEXTS)
def test_a_written_pack_reads_as_the_same_pack(tmp_path_factory, aliases, text):
    resources = [ITEM, ADA | {"aliases": aliases, "identity": f"{text}.{text}"}, ITEM | {"id": "null"}]
    source = assemble(manifest(author=text), resources, {"Faces/calm.png": png(), "Card.json": b"{"})
    path = write_files(tmp_path_factory.getbasetemp(), {"written": as_zip(source)}) / "written"
    assert load_pack(path) == source


def test_a_written_pack_is_readable(tmp_path):
    source = load_pack(ORCHARD)
    assert b"\nidentity: A beekeeper.\n" in Zip(as_zip(source))["1-character.yaml"]
    assert load_pack(write_files(tmp_path, {"a": as_zip(source)}) / "a") == source
