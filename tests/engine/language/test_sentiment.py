import pytest

from engine.language.feeling_words import FIGURES_OF_SPEECH, LIFE_EVENTS, WORDS
from engine.language.sentiment import Feeling, feeling_in
from engine.language.writing import fold
from engine.mind.traces import STRONGLY_FELT


@pytest.mark.parametrize(
    ("line", "sign"),
    [
        ("my cat died", -1),
        ("我的貓死了", -1),
        ("我特别难过", -1),
        ("will you marry me?", 1),
        ("I've never been so happy", 1),
        ("开心死了", 1),
    ],
)
def test_what_is_strongly_felt(line, sign):
    feeling = feeling_in(line)
    assert feeling.strength >= STRONGLY_FELT
    assert feeling.valence * sign > 0


@pytest.mark.parametrize("line", ["", "a saddle", "the fire died", "nobody died", "笑死了", "麻烦你了"])
def test_what_is_not_felt(line):
    assert feeling_in(line) == Feeling()


@pytest.mark.parametrize(
    "lines", [("not sad", "a bit sad", "sad", "so sad"), ("不难过", "有点难过", "难过", "非常难过")]
)
def test_the_words_before_set_the_degree(lines):
    strengths = [feeling_in(line).strength for line in lines]
    assert strengths == sorted(set(strengths))


def test_negation_turns_joy_round_within_its_clause():
    assert feeling_in("I'm not happy").valence < 0 < feeling_in("I'm not, but she's happy").valence
    assert feeling_in("我不开心").valence < 0


def test_neither_a_supposition_nor_many_mild_words_are_strongly_felt():
    assert 0 < feeling_in("what if she died").strength < STRONGLY_FELT
    assert feeling_in("nice, fun, lovely, great, thanks! " * 50).strength < STRONGLY_FELT


def test_every_entry_can_be_met_in_a_folded_line():
    assert [entry for entry in (*WORDS, *LIFE_EVENTS, *FIGURES_OF_SPEECH) if fold(entry) != entry] == []
