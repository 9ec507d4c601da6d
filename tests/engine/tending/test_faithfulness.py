import pytest

from engine.tending.faithfulness import is_faithful, is_for_all_ages

NAMES = ("Nana", "娜娜")
CAT = "My cat Biscuit is 12 and sleeps on the piano, but she doesn't like milk."
CHINESE_CAT = "我的猫叫饼干，今年十二岁，总在钢琴上睡觉，但它不喜欢牛奶。"


@pytest.mark.parametrize(
    ("gist", "source"),
    [
        ("your cat sleeps on the piano", CAT),
        ("you told Nana that Biscuit slept on a piano", CAT),
        ("your cat does not like milk", CAT),
        ("Nana asked about your brother", "Do you have a brother?"),
        ("你的猫在钢琴上睡觉", CHINESE_CAT),
        ("你告訴娜娜貓不喜歡牛奶", CHINESE_CAT),
        ("你的猫十二岁", CHINESE_CAT),
    ],
)
def test_a_gist_in_its_sources_words_is_kept(gist, source):
    assert is_faithful(gist, source, NAMES)


@pytest.mark.parametrize(
    ("gist", "source"),
    [
        ("your cat Mittens sleeps", CAT),
        ("your cat sleeps with Will", CAT),
        ("your cat is 13", CAT),
        ("you have two cats", CAT),
        ("your cat died", CAT),
        ("your cat likes milk", CAT),
        ("your cat never sleeps", CAT),
        ("you can't sleep", "I sleep well."),
        ("you have a brother", "Do you have a brother?"),
        ("you told Nana", CAT),
        ("", CAT),
        ("<b>your cat</b>", CAT),
        ("{{cat}}", CAT),
        ("你的狗在睡觉", CHINESE_CAT),
        ("你的猫二十岁", CHINESE_CAT),
        ("你的猫喜欢牛奶", CHINESE_CAT),
        ("你的猫不睡觉", CHINESE_CAT),
    ],
)
def test_a_gist_with_anything_of_its_own_is_not(gist, source):
    assert not is_faithful(gist, source, NAMES)


@pytest.mark.parametrize(
    ("text", "suits"),
    [("you were NAKED", False), ("關於色情的事", False), ("grapes from Essex", True), ("她的性格很好", True)],
)
def test_the_all_ages_guard_goes_by_whole_words_in_any_script(text, suits):
    assert is_for_all_ages(text) is suits
