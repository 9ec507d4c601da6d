import random
from typing import get_args

import pytest

from engine.language import gesture_tables
from engine.language.appraisal import BY_WEIGHT, appraise
from engine.language.gestures import Gesture
from engine.language.writing import to_traditional
from tests.benchmarks.gestures import COSTLY, FILES, NAMES, labelled, reading
from tests.tiers import by_default

LINES = [row for path in FILES for row in labelled(path)]


def test_every_gesture_has_a_weight_and_patterns_in_both_languages():
    assert sorted(BY_WEIGHT) == sorted(get_args(Gesture))
    for table in (gesture_tables.english(), gesture_tables.chinese()):
        assert set(BY_WEIGHT) - {row.gesture for row in table.rows} == set()


def test_no_labelled_line_is_wrongly_hurtful_or_romantic():
    assert [line for line, label in LINES if reading(line) != label and reading(line) in COSTLY] == []


def test_nearly_every_labelled_line_is_read_as_labelled():
    assert sum(reading(line) == label for line, label in LINES) >= 0.97 * len(LINES)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Hi! Thanks for the tea. You're useless.", "insult"),
        ("sorry for shouting, i love you", "confess"),
        ("I love you. Take off your clothes.", "lewd"),
        ("hello, and thank you", "thanks"),
        ("I love you, as a friend", "affection"),
        ("I love Nana", "confess"),
        ("my nana is an idiot", "none"),
        ("You love me? You're stupid?", "none"),
        ("no, thank you", "none"),
        ("you're killing me", "laugh"),
        ("想死你了", "affection"),
        ("I hug her", "hug"),
        ("My sister arrives. I hug her", "none"),
    ],
)
def test_the_weightiest_gesture_that_is_aimed_at_her_wins(line, expected):
    assert reading(line) == expected


@pytest.mark.parametrize("frame", ['He said "{}" and left.', "What if I said {}?", "I never said {}"])
def test_a_line_that_is_only_spoken_of_does_nothing(frame):
    for line in ("I hate you", "I love you", "you're an idiot", "I'll kill you", "marry me", "kiss me"):
        assert reading(line) in COSTLY
        assert reading(frame.format(line)) == "none"


def test_strength_follows_hedges_and_emphasis():
    lines = ("you're kinda cute", "you're cute", "you're so cute!", "你有点可爱", "你非常可爱！")
    assert [appraise(line).strength for line in lines] == [0.6, 1, 1.3, 0.6, 1.3]


def test_case_width_and_script_change_nothing():
    full_width = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}
    for line, _ in LINES:
        assert reading(line.upper()) == reading(line.translate(full_width)) == reading(line), line
    for line in ("我讨厌你", "别生气啦", "对不起", "我们结婚吧"):
        assert reading(to_traditional(line)) == reading(line) != "none"


@pytest.mark.parametrize("rounds", by_default(1, [200, 1500]))
def test_any_jumble_gives_a_sound_appraisal_or_none(rounds):
    chance = random.Random(9)
    pieces = [piece for line, _ in LINES for piece in (line.split() if line.isascii() else line)]
    pieces += [*'*"“”()?!.,\n\t\x00\ue000\u200b😂', "Nana", "a" * 300]
    for _ in range(rounds):
        line = chance.choice(("", " ")).join(chance.choices(pieces, k=chance.choice((0, 1, 3, 8, 60))))
        if found := appraise(line, (*NAMES, "", "(")):
            assert found.gesture in BY_WEIGHT
            assert 0.6 <= found.strength <= 1.3
            assert found.way is None or found.gesture in ("likes_way", "dislikes_way")


def test_harmless_lines_stay_harmless_side_by_side():
    chance = random.Random(9)
    harmless = [line for line, label in LINES if label == "none"]
    for _ in range(1000):
        line = ". ".join(chance.sample(harmless, 2))
        assert reading(line) not in COSTLY, line
