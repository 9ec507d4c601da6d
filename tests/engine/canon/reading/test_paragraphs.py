import textwrap

import pytest

from engine.canon.reading import plain, sentences
from tests.engine.canon.reading.samples import CHINESE, ENGLISH, breaks, chapters, quoted


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize(("paragraphs", "width"), [(ENGLISH, 64), (CHINESE, 22)], ids=["en", "zh"])
@pytest.mark.parametrize(
    ("is_wrapped", "indent", "within", "between"),
    [
        (False, 0, 1, 1),
        (False, 0, 1, 2),
        (False, 2, 1, 1),
        (False, 2, 1, 3),
        (True, 0, 1, 2),
        (True, 2, 1, 2),
        (True, 2, 1, 1),
        (True, 0, 1, 1),
        (True, 0, 2, 4),
        (True, 2, 2, 2),
    ],
)
def test_every_layout_gives_the_same_paragraphs(paragraphs, width, is_wrapped, indent, within, between, end):
    lead = (" " if paragraphs is ENGLISH else "\u3000") * indent
    wrapped = [
        textwrap.wrap(one, width if is_wrapped else 999, initial_indent=lead) for one in paragraphs * 3
    ]
    written = (end * between).join((end * within).join(lines) for lines in wrapped)
    assert chapters(written) == [paragraphs * 3]
    assert (len(quoted(written)), breaks(written)) == (12, [])


@pytest.mark.parametrize(
    "mark", ["* * *", "***", "---", "◇", "◇　◇　◇", "＊＊＊", "#", "~", "<hr>", "\n", "——分割线——"]
)
def test_scene_breaks(mark):
    written = f"It rained.\n\nShe waited.\n\n{mark}\n\nIt cleared.\n\nShe left.\n\nHe stayed."
    assert breaks(written) == ["It cleared."]
    assert len(chapters(written)[0]) == 5


def test_a_silence_is_no_scene_break():
    assert chapters("她问了一句。\n……\n“……”\n没有人回答。") == [
        ["她问了一句。", "……", "“……”", "没有人回答。"]
    ]


def test_markdown_blocks():
    written = 'She read it.\n\n> "Come at once,\n> and bring rope."\n>\n> Bram.'
    written += "\n\n![A map](map.png)\n\n[^1]: A note."
    assert chapters(written) == [["She read it.", '"Come at once, and bring rope."', "Bram."]]


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("so _very_\r\n  late, **quite** *late*", "so very late, quite late"),
        ("_any_body and some_thing_, in file_name_two", "anybody and something, in file_name_two"),
        ("half of an _italic", "half of an italic"),
        ("Mr. ____ paid 2 * 3, d**n him", "Mr. ____ paid 2 * 3, d**n him"),
        ('the [ferry](http://a.example "Boat")[^1] ![x](y.png) \\#4', "the ferry #4"),
        ("a well-\nknown face", "a well-known face"),
        ("渡船又\r\n　　晚了，**很**晚……\n“是吗？”", "渡船又晚了，很晚……“是吗？”"),
        ("“Late,”\n“Yes.”", "“Late,” “Yes.”"),
    ],
)
def test_plain(written, expected):
    assert plain(f"<{written}>", 1, len(written) + 1) == expected


@pytest.mark.parametrize(
    "expected",
    [
        ["Mr. J. Bram paid 3.50 for it.", '"Late!" she\nsaid.', "So was I.", "Well... perhaps?", "No end"],
        ["船晚了。", "“是吗？！”", "她想……算了。"],
        [],
    ],
)
def test_sentences(expected):
    text = f"Not this. {' '.join(expected)} \nNor this."
    assert [text[start:end] for start, end in sentences(text, 9, len(text) - 9)] == expected
