import pytest

from engine.language.stance import read


@pytest.mark.parametrize(
    "line",
    [
        "I'll go.",
        "*opens the door*",
        '"I promise," I say.',
        "I'll go, okay?",
        "我去点灯",
        "我去，好吗？",
        "我什么都答应你",
    ],
)
def test_lines_that_do_something(line):
    assert read(line).asserts


@pytest.mark.parametrize(
    "line",
    [
        "should i go",
        "If I went, I'd be back by dawn.",
        "He said he would be back before dawn.",
        "I'll go. Just kidding.",
        "我该去吗",
        "要是我答应天亮前回来",
        "他说天亮前回来",
        "我去點燈，開玩笑的",
    ],
)
def test_lines_that_only_talk_about_it(line):
    assert read(line).only_talks_about


@pytest.mark.parametrize(
    ("line", "negated"),
    [("I won’t go", True), ("我不去", True), ("Don't worry I will go", False), ("没问题我去", False)],
)
def test_denial(line, negated):
    assert {clause.negated for clause in read(line).clauses} == {negated}
