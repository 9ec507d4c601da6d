from engine.canon.work import RosterRulings, Rulings
from tests.engine.canon.speakers.reading_aloud import people, speakers

TOLD = '"Hush," said Margaret. "Why, Meg?" said Tom.', '"Because," said the Ferryman. "So," said Margaret.'


def ruled(**roster):
    return Rulings(roster=RosterRulings(**roster))


def test_a_merge_gives_one_person_the_lines_of_both():
    rulings = ruled(together=(("Tom", "The Ferryman"),))
    assert speakers(*TOLD, rulings=rulings) == ["Margaret", "Tom", "Tom", "Margaret"]


def test_a_split_form_is_a_person_of_its_own_and_can_join_another():
    assert people(*TOLD)["Margaret"] == {"Meg"}
    assert people(*TOLD, rulings=ruled(apart=("Meg",)))["Meg"] == set()
    assert people(*TOLD, rulings=ruled(apart=("Meg",), together=(("Tom", "Meg"),)))["Tom"] == {"Meg"}


def test_a_renamed_person_keeps_their_forms():
    assert people(*TOLD, rulings=ruled(renamed={"Meg": "Daisy"}))["Daisy"] == {"Margaret", "Meg"}


def test_the_lines_of_someone_dismissed_go_to_nobody_else():
    assert speakers(*TOLD, rulings=ruled(dismissed=("Tom",)))[1].startswith("(")


def test_a_ruling_on_a_name_not_yet_used_does_nothing():
    rulings = ruled(together=(("Tom", "Lord Ash"),), apart=("Lady Ash",), renamed={"Lord Ash": "X"})
    assert people(*TOLD, rulings=rulings) == people(*TOLD)


def test_an_epithet_that_answers_to_a_name_is_that_person():
    talk = ['"More blue, Ambrose?" asked Ada.', '"A little," said the painter.'] * 3
    assert people("Ambrose Finch was at work.", *talk)["Ambrose"] == {"Ambrose Finch", "The painter"}


def test_a_name_that_is_only_called_belongs_to_whoever_answers():
    assert people(*['"Ready, Sparrow?" asked Tom.', '"Nearly," said Ada.'] * 3)["Ada"] == {"Sparrow"}


def test_two_who_talk_with_each_other_stay_two():
    talk = ['"More blue, Ambrose?" asked Ada.', '"Yes," said the painter.', '"No," said Ambrose.'] * 3
    assert people(*talk).keys() == {"Ada", "Ambrose", "The painter"}


def test_a_younger_brother_who_is_always_named_in_full_is_not_the_elder():
    talk = ['"Yes," said Mr. Reed.', '"Well," said Mr. Reed.', '"No," said Mr. John Reed.'] * 9
    assert people(*talk).keys() == {"Mr. Reed", "Mr. John Reed"}
