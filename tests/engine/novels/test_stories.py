"""Stories in progress, while their novel and its packs change under them."""

import pytest

from tests.engine.novels.reading import as_text, found_in
from tests.player import fails_with
from tests.tiers import by_default


def answer(view):
    return " ".join(beat.text for beat in view.beats)


def test_what_plays_unasked_tells_nothing_of_the_book(reader):
    unasked = []
    for anchor in (1, 5):
        reader.begin(anchor)
        (pack,) = reader.packs(reader.words.edith)
        (sheet,) = (each for each in reader.document(pack)["resources"].values() if "greetings" in each)
        unasked.append(as_text([sheet["greetings"], sheet["talk"]["concerns"]]))
    assert unasked[0] == unasked[1]
    assert found_in(unasked[1], (reader.words.marian, reader.words.tobias, reader.words.silas)) == []


@pytest.mark.parametrize("cast", by_default(1, [("Marian", "Silas"), ("Silas", "Marian")], one_argument=True))
def test_a_story_keeps_its_version_while_one_of_its_people_is_yet_to_appear(english, player, cast):
    english.begin(5)
    lead, guest = english.packs(*cast)
    player.new(lead, "en", 1, company=[guest])
    english.set_anchor(1)
    assert player.newer_pack().someone_withdrawn
    assert "Move the anchor forward again" in player.misfit()
    assert "Silas" not in as_text([player.newer_pack(), player.misfit()])
    with fails_with("pack_unfit"):
        player.adopt()
    english.set_anchor(5)
    player.adopt()
    assert player.newer_pack() is None


@pytest.mark.thorough
def test_a_guest_whose_pack_was_removed_stays_as_the_story_has_them(english, player):
    english.begin(3)
    marian, tobias, edith = english.packs("Marian", "Tobias", "Edith")
    player.new(marian, "en", 1, company=[tobias, edith])
    player.remove_pack(tobias)
    for anchor in (4, 5):
        english.set_anchor(anchor)
        assert [each.pack for each in player.newer_pack().updates] == [marian, edith]
        player.adopt()
    assert "I am fond of Marian." in answer(player.say("Tobias, what do you think of Marian?"))
    english.install(["Tobias"])
    assert [each.pack for each in player.newer_pack().updates] == [tobias]


@pytest.mark.parametrize("packs_too", by_default([True], [False, True]))
def test_a_book_that_is_added_again_goes_on_with_the_same_packs(english, player, packs_too):
    english.begin(1)
    marian, tobias = english.packs("Marian", "Tobias")
    english.set_anchor(2)
    player.new(marian, "en", 1, company=[tobias])
    english.remove()
    for pack in (marian, tobias) * packs_too:
        player.remove_pack(pack)
    english.begin(3)
    assert english.packs("Tobias", "Marian") == [tobias, marian]
    assert english.versions() == {marian: 3, tobias: 3}
    assert {each.pack for each in player.newer_pack().updates} == {marian, tobias}
    player.adopt()
    assert player.newer_pack() is None


def test_in_company_the_lead_gives_her_own_opinion_of_a_guest(reader, player):
    words = reader.words
    reader.begin(3)
    marian, tobias = reader.packs(words.marian, words.tobias)
    asked = "What do you think of Tobias?" if words.lang == "en" else "你觉得陆大川怎么样？"
    player.new(marian, words.lang, 1)
    alone = answer(player.say(asked))
    player.new(marian, words.lang, 1, company=[tobias])
    assert alone in answer(player.say(f"{words.marian}, {asked}"))


@pytest.mark.parametrize(
    "merge", by_default(1, [("Marian", "Marian Reed"), ("Marian Reed", "Marian")], one_argument=True)
)
@pytest.mark.parametrize(("begun", "moved"), by_default(1, [(5, 3), (3, 5)]))
def test_a_pack_follows_its_person_through_a_merge_to_any_anchor(english, player, merge, begun, moved):
    english.begin(5)
    english.split("Marian Reed")
    english.merge(*merge)
    english.set_anchor(begun)
    (pack,) = english.packs("Marian")
    player.new(pack, "en", 1)
    english.set_anchor(moved)
    assert english.person("Marian").pack == pack
    assert [each.pack for each in player.newer_pack().updates] == [pack]
    player.adopt()
    assert ("Marian Reed" in english.told(pack)) == (moved == 5)


def test_stories_of_both_are_offered_the_one_whom_they_were_merged_into(english, player):
    english.begin(3)
    tobias, edith = english.packs("Tobias", "Edith")
    alone = [player.new(pack, "en", 1).story for pack in (tobias, edith)]
    player.new(tobias, "en", 1, company=[edith])
    english.merge("Tobias", "Edith")
    assert "in this story already" in player.misfit()
    for story in alone:
        player.open(story)
        player.adopt()
        assert "I am Edith" in answer(player.say("Who are you?"))
