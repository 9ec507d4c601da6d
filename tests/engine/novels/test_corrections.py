"""One correction reaches every pack that it bears on, and no other."""

import pytest

from engine.errors import GameError
from engine.store import shelf
from tests.engine.importers.foreign import picture
from tests.player import fails_with


@pytest.fixture
def four(reader):
    """The packs of Marian, Tobias, Edith and Pip at the third chapter."""
    words = reader.words
    reader.begin(3)
    return reader.packs(words.marian, words.tobias, words.edith, words.pip)


def risen(reader, packs):
    versions = reader.versions()
    return [versions[pack] - 1 for pack in packs]


def knowing(reader, packs, words):
    return [words in reader.told(pack) for pack in packs]


def test_a_line_that_is_ruled_on_reaches_those_who_were_there(reader, four, player):
    words, line = reader.words, reader.line(reader.words.chapel)
    assert line.doubt and line in reader.lines(limit=1000).lines
    assert knowing(reader, four, words.chapel) == [False] * 4
    stories = [player.new(pack, words.lang, 1).story for pack in four]
    before, pips = reader.review().quarantined, reader.document(four[3])

    assert reader.rule(line.id, words.tobias).quarantined < before
    assert knowing(reader, four, words.chapel) == [True, True, True, False]
    assert risen(reader, four) == [1, 1, 1, 0] and reader.document(four[3]) == pips
    assert [player.open(story) and player.newer_pack() is not None for story in stories] == [True] * 3 + [
        False
    ]
    ruled = reader.line(words.chapel)
    assert (ruled.speaker.name, ruled.evidence, ruled.doubt) == (words.tobias, "player", "")
    assert ruled in reader.lines(quarantined=False, who=words.mr_reed, limit=1000).lines

    assert reader.unrule(line.id).quarantined == before
    assert knowing(reader, four, words.chapel) == [False] * 4


def test_a_line_that_is_nobodys_leaves_quarantine_and_reaches_nobody(reader, four):
    line = reader.line(reader.words.chapel)
    reader.rule(line.id, None)
    assert line.id not in [each.id for each in reader.lines(limit=1000).lines]
    assert knowing(reader, four, reader.words.chapel) == [False] * 4


def test_someone_put_into_a_scene_learns_what_was_said_there(reader, four):
    words = reader.words
    (scene,) = (each for each in reader.scenes(3) if words.secret in each.text)
    assert knowing(reader, four, words.secret) == [True, False, True, False]
    reader.set_presence(scene.id, words.pip, True)
    assert knowing(reader, four, words.secret) == [True, False, True, True]
    reader.set_presence(scene.id, words.pip, False)
    assert knowing(reader, four, words.secret) == [True, False, True, False]


def test_a_new_name_reaches_all_who_know_them(reader, four):
    reader.rename(reader.words.tobias, "Barnaby")
    assert knowing(reader, four, "Barnaby") == [True] * 4
    assert reader.person("Barnaby").pack == four[1]


def test_an_age_is_the_players_until_it_is_left_to_the_book(reader, four):
    words = reader.words
    reader.set_age(words.tobias, 44)
    age = reader.person(words.tobias).age
    assert (age.verdict, age.years, age.from_player) == ("adult", 44, True)
    assert risen(reader, four)[1] == 1
    reader.set_age(words.tobias, None)
    assert not reader.person(words.tobias).age.from_player
    assert reader.refusal("set_age", words.tobias, 0)[0] == "bad_request"


def test_an_age_that_would_not_count_is_refused_with_the_reason(reader):
    words = reader.words
    reader.begin(3)
    for years in (25, 12):
        code, message = reader.refusal("set_age", words.pip, years)
        assert code == "age_ruled_out" and "a child of 9" in message
    assert reader.stored()["rulings"]["ages"] == []
    reader.set_age(words.pip, 8)
    assert reader.person(words.pip).age.years == 8
    reader.set_age(words.tobias, 16)
    reader.set_anchor(2)
    assert "16 at a later chapter" in reader.refusal("set_age", words.tobias, 30)[1]


def test_the_player_settles_a_contradiction_and_may_think_again(reader):
    reader.begin(4)
    (pack,) = reader.packs(reader.words.marian)
    (dispute,) = reader.contradictions()
    assert (dispute.attribute, dispute.upheld, reader.review().contradictions) == ("eyes", None, 1)
    for version, claim in enumerate(dispute.claims, 2):
        assert reader.uphold(claim.id).contradictions == 0
        assert [(each.upheld, each.by) for each in reader.contradictions()] == [(claim.id, "player")]
        assert reader.versions() == {pack: version}


def test_a_ruling_that_changes_nothing_raises_no_version(reader, four):
    reader.promote(reader.words.marian)
    reader.set_anchor(3)
    assert reader.packs(reader.words.marian, reader.words.marian) == four[:1]
    assert risen(reader, four) == [0] * 4


def test_the_blurb_follows_the_anchor_though_nothing_has_happened_to_them(english):
    text = english.text().partition("Chapter 2")[0] + "Chapter 2: Weather\n\n" + "The rain kept on. " * 60
    english.begin(1, text)
    (pack,) = english.packs("Pip")
    english.set_anchor(2)
    (card,) = (each for each in english.player.packs() if each.id == pack)
    assert card.version == "1" and "chapter 2" in card.blurb


def test_a_pack_that_the_player_removed_stays_removed(english, player):
    english.begin(2)
    (pack,) = english.packs("Marian")
    player.remove_pack(pack)
    english.set_anchor(3)
    english.dismiss("Marian")
    english.restore("Marian")
    assert english.versions() == {} and english.person("Marian").pack is None
    assert english.packs("Marian") == [pack] and english.versions() == {pack: 2}


def test_the_pack_of_someone_merged_stays_and_of_someone_dismissed_is_off_the_shelf(reader, four):
    words, (marian, tobias, edith, pip) = reader.words, four
    reader.merge(words.tobias, words.pip)
    assert set(reader.versions()) == set(four) and reader.person(words.tobias).pack == pip
    reader.split(words.tobias)
    assert (reader.person(words.tobias).pack, reader.versions()[tobias]) == (tobias, 3)
    reader.dismiss(words.tobias)
    assert set(reader.versions()) == {marian, edith, pip}
    reader.restore(words.tobias)
    assert reader.versions()[tobias] == 4


def test_sprites_that_the_player_added_outlast_a_correction(english, player, tmp_path):
    english.begin(2)
    (pack,) = english.packs("Marian")
    (sprites := tmp_path / "sprites").mkdir()
    (sprites / "joy.png").write_bytes(picture())
    player.install(sprites, into=pack)
    english.set_anchor(2)
    assert english.versions() == {pack: 2}
    english.set_anchor(3)
    assert english.versions() == {pack: 3} and list(english.document(pack)["media"]) == ["face-joy.png"]


def test_a_ruling_whose_packs_cannot_be_written_is_not_made(english, monkeypatch):
    english.begin(3)
    packs, install, calls = english.packs("Marian", "Tobias"), shelf.install, []

    def fill_the_disk(connection, source):
        if calls:
            raise GameError("save_disk_full", "The disk is full.")
        calls.append(install(connection, source))

    before = english.review()
    with monkeypatch.context() as patch, fails_with("save_disk_full"):
        patch.setattr(shelf, "install", fill_the_disk)
        english.rename("Tobias", "Barnaby")
    assert calls and english.review() == before and risen(english, packs) == [0, 0]


def test_a_story_in_company_takes_up_a_change_to_the_roster(english, player):
    english.begin(3)
    lead, guest = english.packs("Marian", "Tobias")
    player.new(lead, "en", 1, company=[guest])
    people = [each.id for each in player.say("Good evening, Tobias.").company]
    for name in ("Marian", "Tobias"):
        english.split(english.person(name).id)
    english.rename("Tobias", "Barnaby")
    company = player.adopt().company
    assert [(each.id, each.name) for each in company] == list(zip(people, ("Marian", "Barnaby"), strict=True))


def test_a_run_of_rulings_remakes_the_packs_once_at_its_end(reader, four):
    words, line = reader.words, reader.line(reader.words.chapel)
    reader.rule(line.id, words.edith, more_to_come=True)
    assert risen(reader, four) == [0] * 4
    reader.rule(line.id, words.tobias)
    assert risen(reader, four) == [1, 1, 1, 0]
