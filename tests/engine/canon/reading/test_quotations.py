import random
from itertools import pairwise

import pytest

from engine.canon.reading import lay_out, plain, sentences
from tests.engine.canon.reading.samples import quoted, read
from tests.tiers import by_default

BRITISH = "'Yes,' he said.\n\n'No,' she said.\n\n"


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ('"Late," she said. "Again."', ["Late,", "Again."]),
        ("“Late,” she said. “It’s ‘on time’, they say.”", ["Late,", "It’s ‘on time’, they say."]),
        ('"He said "no" to me," she said.', ['He said "no" to me,']),
        ('"Well--"--he coughed--"no."', ["Well--", "no."]),
        ('She said,"Go." _"Now."_', ["Go.", "Now."]),
        ('"Late, "she said.', ["Late,"]),
        ('“Late," she said. "Again.”', ["Late,", "Again."]),
        ('The 6" nail bent. "Pass the 4" one," he said.', ['Pass the 4" one,']),
        ('"Room 6" was on the door.', ["Room 6"]),
        ('"See [it](a.md "A map")," he said.', ["See it,"]),
        ('Late again," she said.', ["Late again,"]),
        ("“晚了。”她说，“他说‘快了’。”", ["晚了。", "他说‘快了’。"]),
        ("「晚了。」她說：「他說『快了』。」『是嗎？』", ["晚了。", "他說『快了』。", "是嗎？"]),
        ('"晚了。"她说："快了。"', ["晚了。", "快了。"]),
        ("＂晚了。＂她说，＂快了。＂", ["晚了。", "快了。"]),
        ("“晚了。“她说，“快了。”", ["晚了。", "快了。"]),
        ('“他说"快了"就走了。”', ['他说"快了"就走了。']),
    ],
)
@pytest.mark.peer_failure("nested_quotes")
def test_marks_within_a_paragraph(written, expected):
    assert quoted(written) == expected


@pytest.mark.parametrize("is_curly", [False, True])
@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("<I'm goin' home,> he said. <Don't wait.>", ["I'm goin' home,", "Don't wait."]),
        ("The boys' hats were wet. <The girls' hats aren't,> she said.", ["The girls' hats aren't,"]),
        ("And 'tis true that he told 'em so in the '90s.", []),
        ("<'Tis late, and I told 'em so,> he said.", ["'Tis late, and I told 'em so,"]),
        ("<Tis late,> he said.", ["Tis late,"]),
        ("<Give 'im 'is 'at,> she said.", ["Give 'im 'is 'at,"]),
        ("She called it <home> and said, <Come in.>", ["home", "Come in."]),
        ("<Late>, she said. <Again>.", ["Late", "Again"]),
        ('<He said "call me <Bram!> please" twice.>', ["He said \"call me 'Bram!' please\" twice."]),
        ('< "Late" is his word for "never!" > she said.', ['"Late" is his word for "never!"']),
        ("<Yes> she said. <Thanks>—no more.", ["Yes", "Thanks"]),
        ("<I was just—> <No.>", ["I was just—", "No."]),
        ("<First the boys' boat sank.\n\n<Then mine.>", ["First the boys' boat sank.", "+Then mine."]),
    ],
)
def test_single_marks_are_told_from_apostrophes(written, expected, is_curly):
    marks = str.maketrans("<>'", "‘’’" if is_curly else "'''")
    found = [one.replace("‘", "'").replace("’", "'") for one in quoted(BRITISH + written.translate(marks))]
    assert found == ["Yes,", "No,", *expected]


def test_single_marks_are_not_speech_where_double_ones_are():
    assert quoted('"Yes," he said.\n\n"No."\n\nIt was \'late,\' so to speak.') == ["Yes,", "No."]


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ('He said, "One.\n\n"Two.\n\n"Three," and sat. "Four."', ["One.", "+Two.", "+Three,", "Four."]),
        ("“One ‘and’ all.\n\n“Two.”\n\n“Three.”", ["One ‘and’ all.", "+Two.", "Three."]),
        (
            '"It goes:\n\nRow, row.\n\nDo you know it?" he asked.',
            ["It goes:", "+Row, row.", "+Do you know it?"],
        ),
        ("他说：“一。\n“二。\n“三。”", ["一。", "+二。", "+三。"]),
        ("他说：「一。\n二『半』。\n三。」她说：「四。」", ["一。", "+二『半』。", "+三。", "四。"]),
        ('他说："一。\n二。\n三。"她点头。', ["一。", "+二。", "+三。"]),
    ],
)
def test_a_quotation_over_several_paragraphs(written, expected):
    assert quoted(written) == expected


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ('"Late.\n\nIt rained.\n\n"Yes," he said.', ["Late.", "Yes,"]),
        ('"Late, said Odile.\n\n"Yes," he said.', ["Late,", "Yes,"]),
        ('"Late, she said. "Again."\n\n"Yes."', ["Again.", "Yes."]),
        ('"Yes."\n\nIt rained." He sat. "No."\n\n"Oh."', ["Yes.", "No.", "Oh."]),
        ('"Late.\n\n* * *\n\n"Yes."', ["Late.", "Yes."]),
        ('"Late.\n\nThe nail was 6" long.', ["Late."]),
        ("她说：“晚了。\n下雨了。\n他说：“是啊。”", ["晚了。", "是啊。"]),
        ("“晚了，阿禾说。\n“是啊。”", ["晚了，", "是啊。"]),
        ('她说："晚了。\n他点头，"是啊。"', ["晚了。", "是啊。"]),
    ],
)
def test_a_stray_mark_harms_only_its_own_paragraph(written, expected):
    assert quoted(written) == expected


def test_dash_led_dialogue():
    written = (
        "It rained — hard.\n\n—Come in, said Bram. It is cold.\n\n— Is it late? — she asked. — Very?\n\n"
        "—Only — well — a little."
    )
    assert quoted(written) == ["Come in,", "It is cold.", "Is it late?", "Very?", "Only — well — a little."]
    assert quoted("下雨了。\n——进来吧，老周说。外面冷。\n——我不知道。") == [
        "进来吧，",
        "外面冷。",
        "我不知道。",
    ]


def test_a_script_has_speech_only_where_nothing_is_marked():
    script = "时间：傍晚\n下雨了。\n阿禾：船呢？\n老周（抬头）：快了。\n阿禾叹了口气，说：好吧。\n"
    assert quoted(script) == ["船呢？", "快了。", "好吧。"]
    assert quoted(script + "“走吧。”\n“好。”") == ["走吧。", "好。"]
    assert quoted("阿禾：十九岁。\n老周：收费员。", kind="setting") == []


PIECES = [
    *"\"\"''“”‘’「」『』＂—：。，.,!*_#>6 \u3000\t\r",
    *["\n"] * 6,
    *("\n\n", "\r\n", " the ", "she said", "Bram", "阿禾", "说", "'tis", "goin' ", "* * *", "[a](b)", "--"),
    *("\nChapter 1\n", "\n第二章\n", "\nII\n", "\nContents\n", "\nPreface\n", "\n## ", "\nThe End\n", "\n—"),
]


@pytest.mark.parametrize("seed", by_default(1, range(4)))
def test_spans_are_ordered_nested_and_in_range(seed):
    chance = random.Random(seed)
    for _ in range(100):
        pieces = chance.sample(PIECES, chance.randint(3, len(PIECES)))
        start = chance.randrange(3)
        volume, own, _ = read(
            "".join(chance.choices(pieces, k=chance.randrange(200))) + " she said", start=start
        )
        text = "x" * start + own
        edges = [volume.start]
        for chapter in volume.chapters:
            edges += [chapter.start, chapter.body]
            paragraphs = lay_out(text, volume, chapter)
            assert paragraphs == lay_out(text[: chapter.end], volume, chapter)
            for paragraph in paragraphs:
                spans = [one[:2] for one in paragraph.quotations]
                edges += [paragraph.start, *(edge for span in spans for edge in span), paragraph.end]
                assert all(text[a:b] == text[a:b].strip() != "" for a, b in [paragraph[:2], *spans])
                told = "".join(text[a:b] for a, b in sentences(text, paragraph.start, paragraph.end))
                assert "".join(told.split()) == "".join(text[paragraph.start : paragraph.end].split())
                assert "\n" not in plain(text, paragraph.start, paragraph.end)
            assert not any(one.continues for paragraph in paragraphs[:1] for one in paragraph.quotations)
            edges.append(chapter.end)
        assert volume.chapters
        assert all(one <= other for one, other in pairwise([*edges, volume.end, len(text)]))
