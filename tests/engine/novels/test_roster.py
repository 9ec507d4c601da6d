"""Rulings on who is who, one after another."""

import pytest

from tests.engine.novels.reading import found_in
from tests.player import fails_with

TOLD_BY_ME = "Chapter 1\n\n" + "".join(
    f'I walked down to the mill on day {day}. Hester Quill was waiting, and I waved.\n\n"You are late," said '
    'Hester.\n\n"The road was under water," I said.\n\nI sat down, and I took off my boots.\n\n'
    for day in range(8)
)


def test_a_split_undoes_a_merge_whole(reader):
    words = reader.words
    reader.begin(3)
    before, tobias = reader.groups(), reader.person(words.tobias)
    reader.merge(words.tobias, words.pip)
    both = reader.person(words.tobias)
    assert both.name == words.pip and set(both.forms) == {*tobias.forms, words.pip}
    reader.split(words.mr_reed)
    assert reader.groups() == before and reader.person(words.tobias).name == tobias.name


def test_a_merge_undoes_a_split_and_can_be_split_again(reader):
    words = reader.words
    reader.begin(3)
    before = reader.groups()
    reader.split(words.mr_reed)
    assert reader.person(words.mr_reed).forms == (words.mr_reed,)
    apart = reader.groups()
    reader.merge(words.mr_reed, words.tobias)
    assert reader.groups() == before
    reader.split(words.mr_reed)
    assert reader.groups() == apart


def test_of_several_merges_only_the_one_that_is_split_is_undone(english):
    english.begin(3)
    tobias, edith, pip = (set(english.person(name).forms) for name in ("Tobias", "Edith", "Pip"))
    english.merge("Tobias", "Pip")
    english.merge("Pip", "Edith")
    english.split("Tobias")
    assert (set(english.person("Tobias").forms), set(english.person("Pip").forms)) == (tobias, edith | pip)


def test_what_was_ruled_of_two_as_one_stays_with_the_one_merged_into(english):
    english.begin(3)
    english.merge("Tobias", "Edith")
    english.set_age("Tobias", 70)
    english.split("Tobias")
    assert [english.person(name).age.from_player for name in ("Tobias", "Edith")] == [False, True]


def test_the_pack_and_the_rulings_go_with_the_main_name(english):
    english.begin(3)
    (pack,), earliest = english.packs("Tobias"), english.person("Tobias").id
    english.set_age("Tobias", 40)
    assert earliest != "Tobias"
    for form in (earliest, "Tobias"):
        english.split(form)
        tobias = english.person("Tobias")
        assert (tobias.pack, tobias.age.years, english.person(earliest).pack) == (pack, 40, None)


@pytest.mark.peer_failure("round_trip")
def test_rulings_outlast_a_move_of_the_anchor_and_a_restart(reader):
    words = reader.words
    reader.begin(4)
    reader.merge(words.pip, words.silas)
    reader.split(words.mr_reed)
    reader.rename(words.marian, "Keeper")
    ruled = reader.review()
    reader.set_anchor(1)
    assert [reader.person(name).name for name in (words.marian, words.pip)] == ["Keeper", words.pip]
    reader.restart()
    reader.set_anchor(4)
    assert reader.review() == ruled


def test_a_name_chosen_from_the_books_is_not_used_before_the_book_gives_it(english):
    english.begin(4)
    english.merge("Pip", "Silas")
    english.rename("Pip", "Mr. Varga")
    assert english.person("Pip").name == "Mr. Varga"
    english.set_anchor(3)
    assert english.person("Pip").name == "Pip"


@pytest.mark.parametrize("name", ["", " \u200b\n", "x" * 81, "Edith", "dr.  crane", "(I)"])
def test_a_name_that_is_empty_overlong_or_anothers_is_refused(english, name):
    english.begin(3)
    before = english.review()
    assert english.refusal("rename", "Pip", name)[0] == "bad_request"
    assert english.review() == before


def test_a_person_answers_to_any_of_their_names_in_any_case(english):
    english.begin(3)
    english.rename("mr. reed", "  The\nFerryman ")
    assert english.portrayal("the ferryman").who.name == "The Ferryman"
    for name, *given in (("merge", "Mr. Reed", "Tobias"), ("split", "Pip"), ("split", "The Ferryman")):
        assert english.refusal(name, *given)[0] == "bad_request"
    with fails_with("unknown_person"):
        english.merge("Pip", "Nobody")


def test_a_candidate_can_be_promoted(english):
    english.begin(3)
    assert not english.person("Mrs. Gammon").is_cast
    english.promote("Mrs. Gammon")
    assert english.person("Mrs. Gammon").is_cast


def test_the_narrators_mark_is_never_shown(english):
    english.begin(1, TOLD_BY_ME)
    (narrator,) = (person for person in english.review().people if person.is_narrator)
    assert (narrator.name, narrator.forms) == ("Narrator", ())
    packs = english.packs(narrator.id, "Hester")
    assert found_in(english.all_views() + "".join(map(english.told, packs)), ["(I)"]) == []
    assert english.dismiss(narrator.id).dismissed == (narrator.id,)
    english.restore(narrator.id)
    english.rename(narrator.id, "Jonah")
    assert english.person("Jonah").pack == packs[0]
