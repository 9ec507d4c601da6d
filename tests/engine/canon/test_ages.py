import pytest

from engine.canon.work import RosterRulings, Rulings, StatedAge
from tests.engine.canon.test_facts import age, story


def given(name, chapter, years=25, **fields):
    return Rulings(ages=(StatedAge(name=name, years=years, chapter=chapter),), **fields)


def told_25(text):
    rulings = given("Clara" if text.isascii() else "林小雨", text.count("|") + 1)
    return age(story(text, rulings=rulings))


@pytest.mark.parametrize(
    "text",
    [
        "Clara was a nurse.",
        "Clara married Hugh.",
        '"I am thirty," said Clara.',
        '"Clara is thirty," said Hugh.',
        "林小雨是一名医生。",
    ],
)
def test_a_role_or_a_spoken_age_is_evidence_for_the_player_to_confirm(text):
    ages = story(text).facts.ages
    shown = ages.get("Clara") or ages["林小雨"]
    assert (shown.verdict, len(shown.evidence)) == ("unknown", 1)
    assert told_25(text) == ("adult", 25)


@pytest.mark.parametrize(("kind", "verdict"), [("setting", "adult"), ("adaptation", "unknown")])
def test_of_other_sources_only_a_setting_book_makes_an_adult(kind, verdict):
    assert age(story("It rained.", ("Clara / Age: 24", kind)))[0] == verdict


@pytest.mark.parametrize(
    "text",
    [
        '"The miller has a girl of ten. Her name is Clara," said Hugh.',
        'It rained.\n\n"They have one about twelve. Her name is Clara."',
        'It rained.\n\n"Clara is only nine."',
        '"I am twelve," said Clara.|"I am twenty," said Clara.',
        '"Clara is a good little girl," said Hugh.|"This is my little girl Clara," said Hugh.',
        "Clara did her homework in the schoolyard.|Clara's teacher rang the playground bell.",
        "Hugh was ten. Clara was Hugh's classmate.|Hugh's playmate Clara ran up.",
        "Hugh was ten.\n\nClara was late for school.\n\nThe class eyed Clara.\n\nClara had lessons.",
        "周大海说：“他有个女儿，今年十一岁，名叫林小雨。”",
        "周大海今年十二岁。林小雨是周大海的同桌。|周大海的同学林小雨来了。",
        "初中开学了。林小雨的班主任来了。\n\n林小雨的同桌笑了。",
    ],
)
def test_the_players_word_does_not_stand_against_a_child_whom_the_book_shows(text):
    assert told_25(text)[0] == "minor"


@pytest.mark.parametrize(
    "text",
    [
        '"Clara is a silly little girl," said Hugh.',
        "Hugh was ten.\n\nClara taught at the school.\n\nThe class liked Clara.\n\nClara locked the school.",
        "Hugh was ten.\n\n" + "Clara drove Hugh to school.\n\n" * 3,
        "Clara's classmate waved.\n\nClara's teacher left the university.\n\nClara went to class.",
        "Clara did her homework in the schoolyard.\n\nClara's teacher came.|Twenty years later it rained.",
        "周大海今年十二岁。\n\n林小雨的同学来了。\n\n林小雨的同学走了。",
        "大学开学了。林小雨的同学来了。\n\n林小雨的同桌笑了。",
        "周大海今年十二岁。\n\n林小雨在初中教书。\n\n林小雨走进教室。\n\n林小雨离开学校。",
    ],
)
def test_a_teacher_a_parent_or_a_student_may_be_given_an_adult_age(text):
    assert told_25(text) == ("adult", 25)


def test_a_pupil_is_an_adult_once_the_narration_says_so():
    text = "Clara did her homework in the schoolyard.\n\nClara's teacher came.|Clara was twenty-six."
    assert [age(story(text, anchor=anchor)) for anchor in (1, 2)] == [("minor", None), ("adult", 26)]


@pytest.mark.parametrize("apart", ["Clara", "Clara Holt"])
@pytest.mark.parametrize("name", ["Clara", "Clara Holt"])
def test_both_halves_of_a_split_minor_are_minors(apart, name):
    text = 'Clara was nine.\n\n"Well," said Clara Holt. Clara Holt sat.'
    record = story(text, rulings=given(name, 1, roster=RosterRulings(apart=(apart,))))
    people = {record.roster.by_form[form].id for form in ("Clara", "Clara Holt")}
    assert [record.facts.ages[who][:2] for who in people] == [("minor", 9)] * 2


@pytest.mark.parametrize("pair", [("Clara", "Hugh"), ("Hugh", "Clara")])
def test_a_minor_merged_with_an_adult_is_a_minor(pair):
    rulings = given("Hugh", 2, roster=RosterRulings(together=(pair,)))
    assert age(story("Clara was nine.|Hugh was forty.", rulings=rulings)) == ("minor", 9)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Clara was nine.|It rained.|Ten years later Clara was nineteen.", ("adult", 19)),
        ('Clara was nine.|It rained.|Ten years passed.\n\n"I am nineteen," said Clara.', ("unknown", None)),
        ('Clara was nine.|"I am twenty," said Clara.|Ten years passed.', ("unknown", None)),
        ("It rained.|It snowed.|Clara was nineteen.", ("adult", 19)),
    ],
)
def test_an_age_given_of_a_child_never_counts_and_later_narration_outranks_any(text, expected):
    assert age(story(text, rulings=given("Clara", 2))) == expected


def test_upholding_one_claim_leaves_the_others_of_its_sentence_open():
    text = "Clara had grey eyes and red hair.|Clara had brown eyes and black hair."
    claims = [each for dispute in story(text).facts.contradictions for each in dispute.claims]
    assert len({each.id for each in claims}) == 4
    assert all(each.start <= each.id < each.end for each in claims)
    disputes = story(text, rulings=Rulings(upheld=(claims[0].id,))).facts.contradictions
    assert [(each.claims[0].attribute, each.by) for each in disputes] == [("eyes", "player"), ("hair", "")]
