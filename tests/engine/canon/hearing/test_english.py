import textwrap

import pytest

from tests.engine.canon.speakers.reading_aloud import attributed, people, speakers

SETTING = "It was late when Mabel came in with Oswin, and the fire was nearly out."


@pytest.mark.parametrize(
    "paragraph",
    [
        '"It is cold," said Oswin.',
        '"It is cold," Oswin said.',
        "“Is it cold?” asked poor old Oswin.",
        '"It is cold!" Oswin hastily put in.',
        '"It is cold," went on Oswin, turning to Mabel.',
        '"It is cold," Oswin shivered.',
        'Oswin said, "It is cold."',
        'Said Oswin, "It is cold."',
        'Oswin, who had been looking at Mabel, said to her, "It is cold."',
        'Mabel looked at Oswin, who said in a low voice, "It is cold."',
        'Oswin shut the door and said:\n\n"It is cold."',
    ],
)
def test_a_tag_names_the_speaker(paragraph):
    _, roster, (line,) = attributed(SETTING, paragraph)
    assert (roster.people[line.speaker].name, line.evidence, line.quarantined) == ("Oswin", "tag", False)


def test_hard_wraps_change_nothing():
    told = [
        f'"It is {"very " * times}cold," said Mrs. Oswin Hale to the fire, and she shivered.'
        for times in range(16)
    ]
    assert speakers(*(textwrap.fill(each, 60) for each in told)) == ["Mrs. Oswin Hale"] * 16


def test_each_quotation_of_a_paragraph_takes_its_own_tag():
    told = '"Tea?" asked Mabel. Oswin answered, "Please."'
    assert speakers(SETTING, told) == ["Mabel", "Oswin"]


def test_the_next_sentence_is_no_tag():
    lines = attributed(SETTING, '"Tea?" asked Mabel.', '"I will make it." Oswin said nothing more.')[2]
    assert lines[1].evidence != "tag"


def test_a_tag_shows_the_manner_and_the_addressee():
    told = '"Sit down," said Mabel to Oswin.', '"She is kind," thought Oswin.'
    _, roster, (said, thought) = attributed(SETTING, *told)
    assert (said.manner, roster.people[said.addressee].name) == ("said", "Oswin")
    assert (thought.manner, thought.addressee) == ("thought", None)


@pytest.mark.parametrize(
    "told", ['Mabel held a jar marked "Salt" over the pot.', 'Mabel liked his "system" less.']
)
def test_a_cited_word_is_nobodys(told):
    (line,) = attributed(SETTING, told)[2]
    assert (line.manner, line.speaker, line.is_released) == ("unspoken", None, False)


def test_titles_given_names_and_pet_names_are_one_person():
    cast = people(
        'Margaret Ash came in. "Sit, Meg," said Mr. Thorne. "Thank you," said Margaret. Margaret sat.',
        '"You are pale, Miss Ash," said Thorne. Then Mr. Edmund Thorne rose, and Mrs. Thorne rose too.',
    )
    assert cast["Margaret"] == {"Margaret Ash", "Meg", "Miss Ash"}
    assert [{name, *others} for name, others in cast.items() if "Thorne" in name] == [
        {"Mr. Thorne", "Thorne", "Mr. Edmund Thorne"},
        {"Mrs. Thorne"},
    ]


def test_a_wife_is_not_her_husband_nor_a_son_his_father():
    cast = people(
        "Mrs. Peter Gale met Peter Gale. Then came Tom Reed. Tom ran, Tom fell and Tom wept.",
        '"Get up," said Mr. Reed.',
    )
    assert cast == {"Mrs. Peter Gale": set(), "Peter Gale": set(), "Tom": {"Tom Reed"}, "Mr. Reed": set()}


def test_a_surname_after_a_rank_is_not_anothers_given_name():
    cast = people('"Halt," said Colonel Harlow. They waited for Mr. Harlow Finch. "Here," said Mr. Finch.')
    assert cast["Colonel Harlow"] == set()


def test_a_name_that_two_sisters_share_is_neithers():
    told = 'Ruth Vane and Ada Vane came. Then Miss Vane sat. "Tea," said Ruth. "Yes," said Ada.'
    _, roster, _ = attributed(told)
    assert {roster.people[who].name for who in roster.shared["Miss Vane"]} == {"Ruth Vane", "Ada Vane"}


def test_places_families_and_sentence_openers_are_not_people():
    told = (
        "Suddenly Mr. Gale left for Pennock. Snow fell on Gale Park, home of the Gales, and on Pennock.",
        '"Goodness, it is Monday," said Mr. Gale. "Will you come in June?"',
    )
    assert people(*told) == {"Mr. Gale": set()}


def test_a_name_that_is_also_a_word_is_found():
    assert speakers('"I hope so," said Hope.', 'Hope said, "Come."') == ["Hope", "Hope"]


def test_an_epithet_is_a_name():
    told = 'A Grey Heron landed. "Fish," said the Heron. "Now," said the Heron.'
    assert people(told) == {"The Heron": {"The Grey Heron"}}


def test_a_narrators_aunt_is_the_aunt_who_is_named():
    told = 'I lived with Aunt Tabitha. "Up," said my aunt.', '"Soon," said I.'
    assert speakers(*told) == ["Aunt Tabitha", "Narrator"]


def test_a_girls_great_aunt_is_not_the_girl():
    told = 'Ruth Vane came. Ruth sat, Ruth ate, Ruth slept. "Up," said Miss Vane. Her aunt Gale met Mr. Gale.'
    assert people(told) == {"Ruth": {"Ruth Vane"}, "Miss Vane": set(), "Aunt Gale": set(), "Mr. Gale": set()}


@pytest.mark.parametrize("told", ["whom her friends called", "better known as", "known to the village as"])
def test_a_name_that_the_book_says_is_theirs_is_theirs(told):
    assert people(f'Ada Gale, {told} Wren, came in. "Good day," said Ada Gale.') == {"Ada Gale": {"Wren"}}


def test_a_pronoun_follows_whoever_has_just_been_seen():
    told = '"Good night," said Mr. Gale.', "Later Ada saw Mr. Reed walk in. He sat down, and he frowned."
    assert speakers(*told, '"I must speak," he said.')[-1].strip("()") == "Mr. Reed"


def test_a_couples_surname_is_not_anothers_given_name():
    assert people("Mr. Peter and Mrs. Peter had once met Peter Gale.")["Peter Gale"] == set()


@pytest.mark.parametrize(
    "told",
    [
        "The sign over the door said “Salt House” in blue.",
        'The label read: "Shake well before use."',
        '"Back in an hour," said the notice.',
    ],
)
def test_what_a_sign_says_is_nobodys_line(told):
    _, roster, (_, line) = attributed('"Look," said Mabel.', told)
    assert (line.manner, list(roster.people)) == ("unspoken", ["Mabel"])


def test_what_someone_is_said_to_be_gives_their_gender():
    assert attributed('Oswin was a small girl. "Hush," said Oswin.')[1].people["Oswin"].gender == "f"


def test_two_names_in_a_row_are_no_third():
    told = "Ada met Mrs. Gale. " * 10 + "Before Mrs. Gale Ada was silent."
    assert people(told) == {"Ada": set(), "Mrs. Gale": set()}


def test_a_married_name_is_the_brides():
    told = (
        "Ada Gale came. " + "Ada smiled at Mr. Reed. " * 9,
        "So Ada Reed went home, and Mrs. Reed was glad.",
    )
    assert people(*told)["Ada"] == {"Ada Gale", "Ada Reed", "Mrs. Reed"}
