"""They are read where they lie, and a save takes in only what its stories need."""

import shutil
from zipfile import ZipFile

import pytest

from engine import catalogue
from engine.packs import loading
from engine.packs.built_in import BuiltInPacks
from engine.tools import check_health
from tests.engine.importers.foreign import archive, card, encoded, log, picture, said
from tests.engine.store.folders import query
from tests.player import ORCHARD, Player, fails_with
from tests.writing_packs import character, plot, write_pack

pytestmark = pytest.mark.whole_saves
FACES = {name: picture(colour) for name, colour in (("ilse", "red"), ("bram", "blue"))}


def drawn(name):
    return character(name.title(), sprite={"layers": ["face.png"], "expressions": {"neutral": {}}})


@pytest.fixture(autouse=True)
def content(tmp_path, monkeypatch):
    shutil.copytree(catalogue.BUILT_IN / "conversation", tmp_path / "content/conversation")
    for name, face in FACES.items():
        write_pack(tmp_path, name, drawn(name), media={"face.png": face}).rename(tmp_path / "content" / name)
    kept = catalogue.BUILT_IN / "__pycache__/conversation.checked"
    if kept.exists():
        (tmp_path / "content/__pycache__").mkdir()
        shutil.copy(kept, tmp_path / "content/__pycache__")
    monkeypatch.setattr(catalogue, "BUILT_IN", tmp_path / "content")
    return tmp_path / "content"


def faces_in(player):
    stored = {content for (content,) in query(player.save_file, "SELECT content FROM media")}
    return {name for name, face in FACES.items() if face in stored}


def test_the_shelf_shows_and_exports_them_with_nothing_stored(player, tmp_path):
    cards = {each.id: each for each in player.packs()}
    assert (list(cards), player.media(cards["ilse"].cover)) == (
        ["conversation", "bram", "ilse"],
        FACES["ilse"],
    )
    (tmp_path / "bram.zip").write_bytes(player.export_pack("bram", "pack"))
    with ZipFile(tmp_path / "bram.zip") as exported:
        assert exported.read("media/face.png") == FACES["bram"]
    assert player.install(tmp_path / "bram.zip").pack.id == "bram"
    assert query(player.save_file, "SELECT hash FROM packs UNION SELECT hash FROM media") == []


def test_a_story_and_its_guest_outlast_the_packs(tmp_path, monkeypatch):
    with Player(tmp_path / "data") as player:
        player.new("ilse")
        assert faces_in(player) == {"ilse"}
        view = player.invite("bram")
        assert faces_in(player) == {"ilse", "bram"}
    monkeypatch.setattr(catalogue, "BUILT_IN", shutil.copytree(ORCHARD, tmp_path / "later/orchard").parent)
    with Player(tmp_path / "data") as player:
        assert player.open(view.story) == view
        assert player.export_story(view.story).startswith(b"PK")
    assert all(finding.ok for finding in check_health(tmp_path / "data"))


def test_a_borrowed_character_and_an_imported_chat_take_their_pictures_along(player, tmp_path):
    player.install(write_pack(tmp_path, "crossing", plot(lead="ilse"), requires={"ilse": "1"}))
    assert faces_in(player) == set()
    player.new("crossing")
    (tmp_path / "chat.jsonl").write_bytes(log(said("Bram", "Cast off.")))
    player.install(tmp_path / "chat.jsonl", into="bram")
    assert faces_in(player) == {"ilse", "bram"}


def test_sprites_go_to_a_namesake_and_never_into_one_who_is_built_in(player, tmp_path):
    (tmp_path / "Ilse.zip").write_bytes(archive({"joy.png": picture()}))
    with fails_with("bad_request"):
        player.install(tmp_path / "Ilse.zip", into="ilse")
    (tmp_path / "card.json").write_bytes(encoded(card(name="Ilse")))
    own = player.install(tmp_path / "card.json").pack.id
    assert player.install(tmp_path / "Ilse.zip").pack.id == own != "ilse"


def test_one_is_checked_again_only_when_a_file_or_its_kept_copy_changes(content, monkeypatch):
    checked, check = [], loading.check_contents
    monkeypatch.setattr(loading, "check_contents", lambda *given: checked.append(1) or check(*given))
    first = BuiltInPacks(content).document("ilse")
    assert (BuiltInPacks(content).document("ilse"), len(checked)) == (first, 1)
    (kept,) = (content / "__pycache__").glob("ilse*")
    kept.write_bytes(kept.read_bytes().replace(b"ferry", b"merry"))
    assert (BuiltInPacks(content).document("ilse"), len(checked)) == (first, 2)
    (content / "ilse/media/face.png").write_bytes(FACES["bram"])
    assert BuiltInPacks(content).document("ilse") != first


def test_a_folder_that_cannot_keep_a_copy_still_loads(content):
    shutil.rmtree(content / "__pycache__", ignore_errors=True)
    (content / "__pycache__").touch()
    assert b"A ferry pilot." in BuiltInPacks(content).document("ilse")


def test_a_picture_that_changes_under_a_running_game_is_named_and_starts_no_story(player, content):
    player.packs()
    (content / "ilse/media/face.png").write_bytes(FACES["bram"])
    with fails_with("bad_pack") as refusal:
        player.new("ilse")
    assert "face.png" in refusal.value.message
    assert player.stories() == []
