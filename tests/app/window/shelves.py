"""Small packs and ready-made stories for the library's tests."""

import shutil

import yaml
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine import catalogue
from tests.player import ORCHARD


def install_orchards(tmp_path_factory, monkeypatch):
    """In place of the built-in packs: the orchard, and a copy marked as Chinese, with two personas."""
    content = tmp_path_factory.mktemp("content")
    shutil.copytree(ORCHARD, content / "orchard")
    copy = shutil.copytree(ORCHARD, content / "pears")
    manifest = yaml.safe_load((copy / "pack.yaml").read_bytes())
    manifest |= {
        "id": "pears",
        "title": {"en": "Pears", "zh": "梨园"},
        "blurb": {"zh": "熟了。"},
    }
    (copy / "pack.yaml").write_text(yaml.safe_dump(manifest))
    *others, plot = yaml.safe_load_all((copy / "story.yaml").read_bytes())
    personas = [
        {
            "kind": "persona",
            "id": name.lower(),
            "name": name,
            "description": "A guest.",
            "age": {"stated": 30},
            "skills": {"athletics": 50},
        }
        for name in ("Ada", "Bram")
    ]
    plot |= {"persona": "ada", "title": "Pears"}
    (copy / "story.yaml").write_text(yaml.safe_dump_all([*others, *personas, plot]))
    monkeypatch.setattr(catalogue, "BUILT_IN", content)


def install(player, folder, title, resource):
    """A pack of one resource. It returns the pack's id."""
    pack = folder / resource["id"]
    pack.mkdir()
    manifest = {
        "format": 1,
        "id": resource["id"],
        "version": "1",
        "title": title,
        "blurb": "For a quiet evening.",
    }
    (pack / "pack.yaml").write_text(yaml.safe_dump(manifest))
    (pack / "content.yaml").write_text(yaml.safe_dump(resource))
    return player.run(player.window.game.install(pack)).pack.id


def shelve(player, *titles):
    """Start a story under each title, and open the shelf, on which the last comes first."""
    game = player.window.game
    for title in titles:
        player.run(game.rename(player.run(game.new("orchard")).story, title))
    player.run(player.window.show_title())
    player.click(player.window.title.stories_button)
    return player.window.sheet


def click_tile(player, grid, index, *, double=False):
    at = grid.visualItemRect(grid.item(index)).center()
    if double:
        point = grid.viewport().mapTo(player.window, at)
        QTest.mouseDClick(player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
        player.settle()
    else:
        player.click(grid.viewport(), at)
