import pytest

from engine.language.conversing import plan_in, progress, puts_off, recall_query, sets_boundary, verdict


@pytest.mark.parametrize(
    ("line", "query"),
    [
        ("What did I say about the Exam?", "the Exam"),
        ("remember when we first met", "we first met"),
        ("what did you tell me about the tunnel?", "the tunnel"),
        ("where did I say I worked?", "where I worked"),
        ("what did I say?", ""),
        ("你還記得我說過的那家麵館嗎？", "那家麵館"),
        ("我之前跟你说过猫的事吗", "猫"),
        ("do you remember your brother?", None),
        ("Remember my words.", None),
        ("did I tell you I have a cat?", None),
        ("我说的是真的吗", None),
        ("我跟你说过吗，我养了只猫", None),
    ],
)
def test_asking_what_she_remembers(line, query):
    assert recall_query(line) == query


@pytest.mark.parametrize(
    ("line", "plan"),
    [
        ("Ugh. I'm calling Mum tomorrow, it's been ages", "I'm calling Mum tomorrow"),
        ("Tomorrow, I have an interview.", "Tomorrow I have an interview"),
        ("exam on monday, wish me luck", "exam on monday"),
        ("好緊張，我明天要面試", "我明天要面試"),
        ("明早还有个会", "明早还有个会"),
        ("I won't go tomorrow", None),
        ("maybe I'll go tomorrow", None),
        ("should I go tomorrow?", None),
        ("I'll see you tomorrow", None),
        ("I'll be back before dawn", None),
        ("明天会更好", None),
        ("明天有雨", None),
        ("你明天要上班", None),
    ],
)
def test_a_plan_is_the_players_own_and_for_another_time(line, plan):
    assert plan_in(line) == plan


def test_putting_off():
    assert all(
        map(puts_off, ["long story, I'll tell you later", "can we talk about it later?", "這事改天再說"])
    )
    assert not any(map(puts_off, ["tell me later", "I won't tell you later", "later", "下回再讲吧"]))


@pytest.mark.parametrize(
    ("answer", "lines"),
    [
        ("yes", ["Yep!", "oh, that's right", "*nods*", "对", "嗯嗯，沒錯"]),
        ("no", ["no, Biscuit", "yeah no", "not quite", "I don't", "不是的", "嗯，你記錯了"]),
        (None, ["no idea", "yes?", "Right, let's go", "Yes, but he's a dog", "对不起", "是吗", "不知道", ""]),
    ],
)
def test_a_verdict(answer, lines):
    assert {line: verdict(line) for line in lines} == dict.fromkeys(lines, answer)


@pytest.mark.parametrize(
    ("news", "lines"),
    [
        ("done", ["it went well", "I didn't give up, I did it", "yes", "考完了", "没考过"]),
        ("not_yet", ["no, not yet", "I haven't finished", "it's tomorrow", "還沒呢"]),
        ("given_up", ["I gave up on it", "it got cancelled", "不去了"]),
        (None, ["I'm scared", "did I pass?", "if I passed", "太累了"]),
    ],
)
def test_news_of_a_plan(news, lines):
    assert {line: progress(line) for line in lines} == dict.fromkeys(lines, news)


def test_a_boundary():
    drawn = ["please don't call me kid", "Never mention my father again.", "could you not call me that?"]
    assert all(map(sets_boundary, [*drawn, "別再叫我小孩", "以后不要提我爸"]))
    not_drawn = ["don't mention it", "don't go", "don't you ever sleep?", "he said, don't call me that"]
    assert not any(map(sets_boundary, [*not_drawn, "别提了", "别叫我去"]))
