from typing import get_args

import pytest

from engine.language.detail_wording import gist, subject, whole
from engine.language.details import Detail, DetailKind, details_in


@pytest.mark.parametrize(
    ("line", "english", "chinese"),
    [
        ("my cat is called Biscuit", "your cat is called Biscuit", "你的猫叫Biscuit"),
        ("I have an axolotl", "you have an axolotl", "你养了一只六角恐龙"),
        ("我养了条金鱼", "you have a goldfish", "你养了一条金鱼"),
        ("我姐叫小芳", "your older sister is called 小芳", "你姐姐叫小芳"),
        ("my dad died", "you have lost your father", "你爸爸已经不在了"),
        ("I'm an engineer", "you are an engineer", "你是engineer"),
        ("I'm a university lecturer", "you are a university lecturer", "你是university lecturer"),
        ("I work at a bakery", "you work at a bakery", "你在bakery工作"),
        ("I like to swim", "you like to swim", "你喜欢swim"),
        ("我今年二十六岁", "you are 26 years old", "你26岁"),
        ("我今年十八岁", "you are 18 years old", "你18岁"),
        ("I'm thirty-one years old", "you are 31 years old", "你31岁"),
        ("I don't like tea any more", "you no longer like tea", "你已经不喜欢tea了"),
    ],
)
def test_a_detail_is_worded_in_either_language(line, english, chinese):
    (detail,) = details_in(line)
    assert (whole(detail, "en"), whole(detail, "zh-CN")) == (english, chinese)


def test_her_words_are_converted_and_the_players_are_not():
    assert whole(Detail("pet:cat", "pet", "cat", "团子{noun}"), "zh-TW") == "你的貓叫团子{noun}"


@pytest.mark.parametrize("lang", ["en", "zh-CN", "zh-TW"])
@pytest.mark.parametrize("kind", get_args(DetailKind))
def test_only_the_whole_gives_the_value_away(kind, lang):
    held = Detail(kind, kind, "unlisted", "Xyz")
    ended = held._replace(gone=True)
    for detail in (held, ended):
        assert "Xyz" in whole(detail, lang)
        assert "Xyz" not in gist(detail, lang) + subject(detail, lang)
        assert whole(detail._replace(value=""), lang) == gist(detail, lang)
    assert whole(held, lang) != whole(ended, lang)
    assert gist(held, lang) != gist(ended, lang)
