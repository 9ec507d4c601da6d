"""Real files from other programs, when they lie beside the checkout."""

import json
from pathlib import Path

import pytest

from tests.engine.importers.resaving import essence, resaved

SAMPLES = Path(__file__).parents[4] / "shared" / "samples"
LISTED = SAMPLES / "expected.json"
EXPECTED = json.loads(LISTED.read_bytes()) if LISTED.is_file() else {}

pytestmark = pytest.mark.skipif(not EXPECTED, reason="there are no samples beside the checkout")


def of_kind(*kinds):
    return {name: expected for name, expected in EXPECTED.items() if expected["kind"] in kinds}


def test_every_card_imports_plays_a_turn_and_comes_back_from_its_exports(player, tmp_path):
    for name, expected in of_kind("card").items():
        imported = player.install(SAMPLES / name)
        pack = imported.pack
        assert (pack.name, pack.greetings, pack.lore_entries) == (
            expected["name"],
            expected["greetings"],
            expected["lorebook_entries"],
        ), name
        assert len(imported.stories) == len(expected.get("scenario_messages", ())), name
        assert player.new(pack.id).beats, name
        assert player.play("Hello. Who are you?").beats, name
        for form in ("png", "charx"):
            (tmp_path / "exported").write_bytes(player.export_pack(pack.id, form))
            assert player.examine(tmp_path / "exported").standing == "installed", (name, form)


def test_every_lorebook_imports(player):
    for name, expected in of_kind("lorebook").items():
        pack = player.install(SAMPLES / name).pack
        assert (pack.name, pack.lore_entries) == (
            expected["name"] or Path(name).stem,
            expected["lorebook_entries"],
        )


def test_every_chat_becomes_a_story_that_plays_on(player):
    for name, expected in of_kind("chat").items():
        preview = player.examine(SAMPLES / name)
        assert (preview.kind, preview.messages) == ("chat", expected["messages"])
        assert expected["name"] in (None, preview.name)
        (story,) = player.install(SAMPLES / name).stories
        player.open(story)
        assert player.play("Hello.").beats


def test_sprites_attach_to_the_character_of_their_name(player):
    sprites, card = SAMPLES / "sprites", SAMPLES / "cards" / "png" / "seraphina_v3.png"
    first, second = (player.install(path).pack for path in player.importable([sprites, card]))
    (listed,) = (each for each in player.packs() if each.id == first.id == second.id)
    assert listed.expressions[0] == "neutral"
    assert set(listed.expressions) == {path.stem for path in (sprites / "Seraphina").iterdir()}


def test_every_text_gives_the_same_however_it_is_saved(read):
    for path in (SAMPLES / name for name in of_kind("card", "lorebook", "chat")):
        clean = essence(read(path.read_bytes(), path.name))
        assert essence(read(path.read_bytes(), path.name.upper())) == clean, path.name
        if path.suffix in (".json", ".jsonl", ".yaml"):
            for content in resaved(path.read_text(encoding="utf-8"), path.suffix):
                assert essence(read(content, path.name)) == clean, path.name
