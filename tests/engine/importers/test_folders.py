import pytest

from engine.importers import gathering
from engine.importers.reading import gather, read_foreign
from tests.engine.importers.foreign import archive, card, card_png, encoded, log, notes, picture, said
from tests.player import fails_with

RED, BLUE = picture("red"), picture("blue", "WEBP")
SPRITES = {
    "Anger.PNG": RED,
    "joy-1.png": RED,
    "joy.png": BLUE,
    "Mira_smug.x.png": RED,
    "害羞.png": RED,
    "fear.png": RED[:40],
    "Thumbs.db": b"x",
}


def laid_out(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def test_sprites_come_alike_from_a_folder_and_from_zips(read, tmp_path):
    found = read_foreign(laid_out(tmp_path / "Mira" / "sprites", SPRITES))
    assert (found.faces.character, list(found.faces.pictures)) == (
        "Mira",
        ["joy", "anger", "embarrassment", "smug"],
    )
    assert found.faces.pictures["joy"].content == BLUE
    assert "fear.png" in notes(found) and "joy-1.png" in notes(found)
    assert read(archive(SPRITES), "Mira sprites.zip") == found
    assert (
        read(archive({f"Mira/{name}": each for name, each in SPRITES.items()} | {"__MACOSX/a.png": RED}))
        == found
    )


def test_a_dropped_folder_gives_characters_then_sprites_then_chats(tmp_path):
    files = {
        "a.txt": log(said("Mira", "Hi.")).decode().encode("utf-16"),
        "b.zip": archive(SPRITES),
        "cards/Joy.png": card_png({"chara": card(name="Joy")}),
        "cards/.hidden": b"x",
        "Mira/card.png": card_png({"chara": card()}),
        "Mira/joy.png": RED,
        "Mira/smug.png": RED,
        "pack/pack.yaml": b"id: x",
        "pack/plot.yaml": b"id: x",
        "z.json": encoded(card()),
    }
    found = gather([laid_out(tmp_path, files), tmp_path / "z.json", tmp_path / "gone"])
    expected = ["z.json", "cards/Joy.png", "Mira/card.png", "pack", "gone", "b.zip", "Mira", "a.txt"]
    assert found == [tmp_path / name for name in expected]
    assert list(read_foreign(tmp_path / "Mira").faces.pictures) == ["joy", "smug"]


def test_links_in_a_folder_are_not_followed(tmp_path):
    laid_out(tmp_path, {"a.json": b"{}", "b.json": b"{}"})
    try:
        (tmp_path / "loop").symlink_to(tmp_path)
    except OSError:
        pytest.skip("this system makes no links")
    assert gather([tmp_path]) == [tmp_path / "a.json", tmp_path / "b.json"]


def test_a_folder_with_too_many_files_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(gathering, "MAX_MEMBERS", 3)
    with fails_with("import_too_large"):
        gather([laid_out(tmp_path, dict.fromkeys(("a/1", "a/2", "b/1", "b/2"), b"x"))])
