"""Novels in the save: adding and removing, backups, damage and mending."""

import pytest

from engine.tools import check_health
from tests.engine.novels.reading import CHINESE, ENGLISH, Reader, illustrated, plate
from tests.engine.store.folders import query
from tests.player import Player, fails_with
from tests.tiers import by_default

HARMS = {
    "text": "UPDATE novel_texts SET content = x'ff' WHERE novel = ?",
    "picture": "UPDATE novel_pictures SET content = x'00' WHERE novel = ?",
    "rulings": "UPDATE novels SET body = CAST(replace(body, 'anchor', 'anchoy') AS BLOB) WHERE id = ?",
    "lost text": "DELETE FROM novel_texts WHERE novel = ?",
}


@pytest.fixture
def plates(english):
    english.begin(2, illustrated(english.text(), {1: plate()}))
    return english


def failures(player):
    return [(each.subject, each.what) for each in check_health(player.data_dir) if each.level == "failure"]


def test_examining_stores_nothing_and_the_same_text_is_one_novel(reader, player):
    novels, path = player.game.novels, reader.file(reader.text())
    preview = player.run(novels.examine(path))
    assert (preview.lang, preview.chapters, preview.known) == (reader.words.lang, 5, None)
    assert reader.cards() == [] and preview.opening[:10] in reader.text()
    reader.begin(3)
    again = player.run(novels.add(reader.file(reader.text().encode("utf-16"), "other.txt")))
    assert (again.id, again.anchor, len(reader.cards())) == (reader.id, 3, 1)
    assert player.run(novels.examine(path)).known == reader.id


def test_a_file_that_is_no_book_is_refused_and_nothing_is_stored(english, player):
    for path in (english.file(b""), english.file(plate(), "cover.txt"), player.save_file):
        with fails_with("import_unknown"):
            player.run(player.game.novels.add(path))
    assert english.cards() == []


def test_the_ordinary_import_says_how_to_bring_in_a_novel(english, player):
    for content, name in ((english.text(), "a.txt"), (illustrated(english.text(), {1: plate()}), "a.epub")):
        with fails_with("import_unknown") as refusal:
            player.install(english.file(content, name))
        assert "nana-story novel add" in refusal.value.message


def test_removing_a_novel_leaves_its_packs_and_stories(plates, player):
    plates.pick(plates.illustrations()[0].id, "Marian", "portrait")
    (pack,) = plates.packs("Marian")
    story = player.new(pack, "en", 1).story
    plates.remove()
    assert plates.cards() == [] and plates.versions() == {pack: 1} and player.open(story).lead == "Marian"
    for table in ("novels", "novel_texts", "novel_pictures", "novel_chapters"):
        assert query(player.save_file, f"SELECT * FROM {table}") == []
    assert [plates.refusal(name)[0] for name in ("view", "remove")] == ["unknown_novel"] * 2
    assert failures(player) == []


def test_its_pictures_outlast_the_sweeping_of_packs_and_the_erasing_of_a_story(plates, player):
    (first,) = plates.illustrations()
    plates.pick(first.id, "Marian", "portrait")
    (pack,) = plates.packs("Marian")
    story = player.new(pack, "en", 1).story
    player.remove_pack(pack)
    player.run(player.game.keeper.erase(story))
    assert plates.picture(first.id) == plate()


def test_a_ruling_calls_for_a_backup_and_a_restore_takes_it_back(plates, player):
    keeper, before = player.game.keeper, plates.review()
    player.run(keeper.back_up())
    earlier = player.run(keeper.backups())[0]
    plates.rename("Pip", "Sprat")
    player.run(keeper.back_up())
    assert player.run(keeper.backups())[0] != earlier and earlier.holdings.novels == 1
    player.run(keeper.restore(earlier.path))
    assert plates.review() == before
    player.run(keeper.wipe())
    assert plates.cards() == [] and plates.refusal("review")[0] == "unknown_novel"


def test_an_export_carries_it_to_another_computer(plates, player, tmp_path):
    plates.rename("Pip", "Sprat")
    player.run(player.game.keeper.export(export := tmp_path / "all.nanabackup"))
    with Player(tmp_path / "elsewhere") as other:
        other.run(other.game.keeper.restore(export))
        there = Reader(other, ENGLISH, tmp_path)
        there.id = plates.id
        assert there.all_views() == plates.all_views()


def test_two_games_on_one_folder_see_each_others_rulings(english, player, tmp_path):
    english.begin(2)
    english.review()
    with Player(player.data_dir) as other:
        other.run(other.game.novels.rename(english.id, "Pip", "Sprat"))
    english.rename("Tobias", "Barnaby")
    assert {"Sprat", "Barnaby"} <= {person.name for person in english.review().people}


@pytest.mark.parametrize("harm", by_default(1, HARMS))
@pytest.mark.peer_failure("failed_read")
def test_a_damaged_novel_stops_nothing_else_and_is_mended(plates, player, tmp_path, harm):
    (first,), other = plates.illustrations(), Reader(player, CHINESE, tmp_path)
    other.begin()
    story = player.orchard().story
    player.run(player.game.keeper.back_up())
    plates.rename("Pip", "Sprat")
    query(player.save_file, HARMS[harm], plates.id)
    plates.restart()

    assert plates.refusal(*(("picture", first.id) if harm == "picture" else ("review",)))[0] == "save_damaged"
    assert player.open(story).beats and other.view().chapters == 5
    assert [card.title for card in plates.cards()] == ["Plates", other.view().title]
    assert failures(player) == [("save", "damaged")]

    assert player.run(player.game.keeper.mend()).lost == ()
    assert plates.person("Pip").name == ("Sprat" if harm in ("text", "picture") else "Pip")
    assert plates.picture(first.id) == plate() and failures(player) == []


def test_a_damaged_novel_that_no_backup_has_is_named_and_can_be_removed(plates, player):
    query(player.save_file, HARMS["rulings"], plates.id)
    assert [(card.title, card.damaged) for card in plates.cards()] == [("Plates", True)]
    for backup in player.run(player.game.keeper.backups()):
        backup.path.unlink()
    assert player.run(player.game.keeper.mending()).lost == ("Plates",)
    plates.remove()
    assert failures(player) == []
