import pytest

from app.cli import main
from engine.packs.files import Zip
from engine.packs.loading import load_pack
from engine.view.packs import STARTERS
from tests.app.script_process import ROOT
from tests.engine.packs.shop import CHARACTER, PLOT, png, write_files, write_pack
from tests.player import ORCHARD, words
from tests.tiers import by_default


def pack(*arguments):
    return main(["pack", *map(str, arguments)])


@pytest.mark.parametrize("flags", by_default(1, [["--turns", 500], []]), ids=["short", "whole"])
def test_every_starter_passes_a_strict_check_and_plays(tmp_path, player, flags):
    for kind in STARTERS:
        assert pack("new", tmp_path / f"My {kind}", "--kind", kind) == 0
        assert pack("check", tmp_path / f"My {kind}", "--strict", *flags) == 0
        player.install(tmp_path / f"My {kind}")
    player.new("my-story", extras=["my-worldbook", "my-items", "my-persona"])
    assert "Tea?" in words(player.play("What happened to the lamp?", "I light the lamp."))
    player.new("my-character", plot="my-plot")
    assert "the stairs" in words(player.say("I press the alarm."))


@pytest.mark.parametrize(
    "name", by_default(["nana", "a #b {c}"], ["灯塔", "1984", "nana", "null", "a #b {c}"])
)
def test_any_folder_name_gives_a_starter_of_that_title(tmp_path, name):
    assert pack("new", tmp_path / name, "--kind", "items") == 0
    assert pack("check", tmp_path / name) == 0
    assert load_pack(tmp_path / name).pack.manifest.title.text == name


def test_new_never_overwrites(tmp_path):
    write_files(tmp_path, {"story.yaml": "mine"})
    assert pack("new", tmp_path) == pack("new", tmp_path / "story.yaml") == 1
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_build_is_reproducible_and_the_same_pack(tmp_path, monkeypatch):
    folder = write_pack(tmp_path / "shop", CHARACTER, media={"Cover.png": png()}, cover="cover.png")
    monkeypatch.chdir(write_files(folder, {"README.md": "Hello", "draft.psd": "", ".env": ""}))
    assert pack("build", ".") == pack("build", folder, "-o", tmp_path / "again.zip") == 0
    built = (folder / "shop.nanapack").read_bytes()
    assert built == (tmp_path / "again.zip").read_bytes()
    assert list(Zip(built)) == ["media/Cover.png", "pack.yaml", "README.md", "story.yaml"]
    assert load_pack(folder / "shop.nanapack") == load_pack(folder)
    assert pack("check", "shop.nanapack", "--strict") == 0


def test_nothing_is_built_from_a_broken_pack_or_over_its_files(tmp_path):
    folder = write_pack(tmp_path / "shop", CHARACTER, media={"unused.png": png()})
    before = load_pack(folder)
    assert pack("build", folder, "--strict", "-o", tmp_path / "a.nanapack") == 1
    assert pack("build", folder, "-o", folder / "story.yaml") == 1
    assert pack("build", folder, "-o", folder / "media" / "a.nanapack") == 1
    assert load_pack(folder) == before
    assert pack("build", write_pack(folder, CHARACTER | {"age": "old"}), "-o", tmp_path / "a.nanapack") == 1
    assert not (tmp_path / "a.nanapack").exists()


def test_required_packs_are_given_in_any_order(tmp_path, capsys):
    middle = write_pack(tmp_path / "middle", CHARACTER, requires={"orchard": "1"})
    sequel = write_pack(tmp_path / "sequel", PLOT | {"lead": "odile"}, requires={"middle": "1"})
    assert pack("check", sequel, "--with", middle) == 1
    assert "needs the pack 'orchard'" in capsys.readouterr().err
    assert pack("check", sequel, "--with", middle, ORCHARD) == 0


def test_a_built_in_pack_may_be_required(tmp_path):
    assert (
        pack("check", write_pack(tmp_path / "sequel", PLOT | {"lead": "nana"}, requires={"nana": "1"})) == 0
    )


def test_a_characters_pictures_count_as_used_and_loose_ones_may_differ(tmp_path, capsys):
    media = {"a.png": png(4), "b.png": png(5), "room.png": png(), "cover.png": png(), "card.json": b"{}"}
    sprite = {"layers": ["{face}.png"], "expressions": {"calm": {"face": "a"}, "glad": {"face": "b"}}}
    for framing, code in (("loose", 0), ("figure", 1)):
        character = CHARACTER | {"background": "room.png", "sprite": sprite | {"framing": framing}}
        folder = write_pack(tmp_path / "shop", character, media=media, cover="cover.png")
        assert pack("check", folder, "--strict") == code
    assert capsys.readouterr().out.count("Warning") == 1


def test_a_card_is_checked_as_it_would_be_imported(tmp_path, capsys):
    write_files(
        tmp_path, {"a.json": '{"name": "Ada", "description": "A clockmaker.", "first_mes": "Hello."}'}
    )
    write_files(tmp_path, {"b.json": '{"colour": "red"}'})
    assert pack("check", tmp_path / "a.json") == 0
    assert "Ada" in capsys.readouterr().out
    assert pack("check", tmp_path / "b.json") == 1


def test_a_cards_words_cannot_steer_the_terminal(tmp_path, capsys):
    write_files(
        tmp_path, {"a.json": r'{"name": "A\u001b[2Jda", "description": "A", "first_mes": "{{b\u001b[1m}}"}'}
    )
    assert pack("check", tmp_path / "a.json") == 0
    printed = capsys.readouterr().out
    assert "A [2Jda" in printed and "{{b [1m}}" in printed
    assert "\x1b" not in printed


def test_the_committed_schemas_are_those_of_the_models(tmp_path):
    assert pack("schemas", tmp_path) == 0
    written, committed = (
        {path.name: path.read_text(encoding="utf-8") for path in folder.iterdir()}
        for folder in (tmp_path, ROOT / "schemas")
    )
    is_current = written == committed
    assert is_current, "Run `nana-story pack schemas schemas`."
