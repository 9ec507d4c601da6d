import pytest

from engine.language.addressing import read_address
from engine.language.subjects import subjects_in

PEOPLE = {"nana": ["Nana", "娜娜"], "shen": ["Shen Yan", "Shen", "沈砚"], "lin": ["Lin", "小满"], "x": ["A"]}
PEOPLE["may"] = ["Dr. May O'Neil (v2) ✨"]


@pytest.mark.parametrize(
    ("line", "called", "mentioned", "rest"),
    [
        ("Shen Yan, will it rain?", ("shen",), (), "will it rain?"),
        ("hey nana what time is it", ("nana",), (), "what time is it"),
        ("@Lin any films?", ("lin",), (), "any films?"),
        ("Is it late, Nana?", ("nana",), (), "Is it late?"),
        ("Thanks Lin!", ("lin",), (), "Thanks!"),
        ("Nana and Shen, sit down.", ("nana", "shen"), (), "sit down."),
        ("Nana, is Lin always late?", ("nana",), ("lin",), "is Lin always late?"),
        ("Nana is asleep.", (), ("nana",), "Nana is asleep."),
        ("A banana on the line.", (), (), "A banana on the line."),
        ("Nana?", ("nana",), (), "Nana?"),
        ("沈砚，会下雨吗？", ("shen",), (), "会下雨吗？"),
        ("小滿你喜歡什麼", ("lin",), (), "你喜歡什麼"),
        ("谢谢你，娜娜。", ("nana",), (), "谢谢你。"),
        ("娜娜在哪儿？", (), ("nana",), "娜娜在哪儿？"),
        ("沈哥，你怕什么？", ("shen",), (), "你怕什么？"),
        ("May, how are you?", ("may",), (), "how are you?"),
        ("Dr O'Neil, hello", ("may",), (), "hello"),
        ("May I sit down?", (), (), "May I sit down?"),
        ("I wasn't asking you, Lin. Shen, do you sleep well?", ("shen",), (), "do you sleep well?"),
        ("大家好", (), (), "你好"),
        ("What do you all like?", (), (), "What do you like?"),
        ("Good night, everyone.", (), (), "Good night."),
    ],
)
def test_who_is_spoken_to_and_who_of(line, called, mentioned, rest):
    assert read_address(line, PEOPLE)[:3] == (called, mentioned, rest)


@pytest.mark.parametrize(
    ("line", "wish"),
    [
        ("Lin, come in!", "come"),
        ("Could someone fetch Lin?", "come"),
        ("把小满叫来吧", "come"),
        ("Shen, could you give us a minute?", "go"),
        ("沈砚，你先出去一下", "go"),
        ("Can I have a word with Nana in private?", "alone"),
        ("我想和娜娜单独聊聊", "alone"),
        ("Lin, would you mind leaving us for a bit?", "go"),
        ("小满，能不能回避一下？", "go"),
        ("沈砚，你平时出去玩吗", None),
        ("娜娜，你出去过吗？", None),
        ("沈硯，你週末會出去嗎？", None),
        ("Shen, do you want to go outside?", None),
        ("Nana, get out of town, really?", None),
        ("Shen, is it hard to be alone?", None),
        ("Lin, don't go away.", None),
        ("Lin, let's go outside.", None),
        ("小满，我们一起出去看看", None),
        ("Nana, when did you come here?", None),
        ("Shen, do you live alone?", None),
    ],
)
def test_asking_someone_in_or_out(line, wish):
    assert read_address(line, PEOPLE).wish == wish


@pytest.mark.parametrize(
    ("line", "asks"),
    [
        ("Nana, what do you think of Lin?", True),
        ("娜娜，你觉得小满怎么样？", True),
        ("Nana, what do you think of Lin's hat?", False),
        ("What does Lin think of it?", False),
    ],
)
def test_asking_what_one_thinks_of_another(line, asks):
    assert read_address(line, PEOPLE).asks_opinion is asks


def test_subjects_come_in_the_order_of_the_line():
    assert subjects_in("Does your dog like music, or only food?") == ("animals", "music", "food")
    assert subjects_in("小時候最怕什麼") == ("childhood", "fears")
    assert subjects_in("A great catalogue of windows.") == ()
