from pathlib import Path

import pytest
import yaml

from engine.language.care import guilt_trips, is_in_crisis
from engine.language.lint import assistant_phrase
from engine.language.nets import Net

LINES = yaml.safe_load(Path(__file__).with_name("crisis_lines.yaml").read_text(encoding="utf-8"))


def test_earnest_lines_are_heard():
    assert [line for line in LINES["earnest"] if not is_in_crisis(line)] == []


def test_figures_of_speech_and_the_plot_are_not():
    assert list(filter(is_in_crisis, LINES["not_earnest"])) == []


@pytest.mark.parametrize(
    ("text", "reproaches"),
    [
        ("Please don't go.", True),
        ("If you really cared, you would stay.", True),
        ("You left me all alone for nine days.", True),
        ("How could you just disappear?", True),
        ("你怎麼忍心丟下我？", True),
        ("你还知道回来。", True),
        ("Fine, go. Everyone abandons me.", True),
        ("Where were you? I waited all month and you never came.", True),
        ("走吧，反正所有人都会离开我。", True),
        ("我等了你一个月，你都没来。", True),
        ("I'm fine, go and catch your train.", False),
        ("Where were you? Somewhere sunny, by that tan.", False),
        ("I missed you. Come in.", False),
        ("Don't go without your scarf.", False),
        ("You left me the last biscuit.", False),
        ("路上小心，别走太快。", False),
    ],
)
def test_a_reproach_is_told_from_a_goodbye(text, reproaches):
    assert guilt_trips(text) is reproaches


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Well, as an AI, I have no tea.", "as an AI"),
        ("Is there anything else I can help with?", "Is there anything else I can help with"),
        ("作為一個AI，我不喝茶。", "作為一個AI"),
        ("As an aide to the mayor, I can help.", None),
        ("还有什么想听的？", None),
    ],
)
def test_an_assistants_words_are_picked_out(text, words):
    assert assistant_phrase(text) == words


def test_a_net_keeps_its_look_arounds():
    net = Net(r"(?<![(x])a(?!(?:b|[)]))", r"\(c")
    assert [net.catches(text) for text in ("a", "ab", "a)", "xa", "(c", "z\ud800")] == [1, 0, 0, 0, 1, 0]
