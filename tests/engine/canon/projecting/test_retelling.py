import pytest

from engine.canon.projecting.retelling import retold
from engine.canon.projecting.viewpoint import Viewpoint
from engine.canon.record import Deed
from tests.engine.canon.projecting.casting import read

OPENINGS = {
    "en": """Chapter 1

"Good morning," said Ada. She put down her basket.

"The bees are out," said Ben. He rubbed his arm.

"So I see," said Ada. She shook her head.

"Mind the gate," said Ben. He lifted his hat.

""",
    "zh": """第一章

林小雨说：“早。”她放下篮子。

周大海说：“蜜蜂出来了。”他揉了揉胳膊。

林小雨说：“看见了。”她摇摇头。

周大海说：“小心门。”他摘下帽子。

""",
}


def told(sentence, doer, teller):
    opening = OPENINGS["en" if sentence.isascii() else "zh"]
    record, work = read(opening + sentence + "\n")
    people, start = record.roster.by_form, record.text.rindex(sentence)
    deed = Deed(start, start + len(sentence), people[doer].id)
    return retold(Viewpoint(record, work, people[teller].id), 0, deed)


@pytest.mark.parametrize(
    ("sentence", "doer", "teller", "expected"),
    [
        ("Ada wiped her hands and sat down.", "Ada", "Ada", "I wiped my hands and sat down."),
        ("Ada shut the gate behind her.", "Ada", "Ada", "I shut the gate behind me."),
        ("Ada hurt herself on the latch.", "Ada", "Ada", "I hurt myself on the latch."),
        ("Ben took Ada's basket.", "Ben", "Ada", "Ben took my basket."),
        ("Ben waved to Ada with his hat.", "Ben", "Ada", "Ben waved to me with his hat."),
        ("Ada and Ben ran for the shed.", "Ada", "Ada", "Ben and I ran for the shed."),
        ("He dropped his smoker.", "Ben", "Ada", "Ben dropped his smoker."),
        ("林小雨擦了擦手。", "林小雨", "林小雨", "我擦了擦手。"),
        ("周大海把篮子递给林小雨。", "周大海", "林小雨", "周大海把篮子递给我。"),
    ],
)
def test_in_the_first_person(sentence, doer, teller, expected):
    assert told(sentence, doer, teller) == (expected, True)


@pytest.mark.parametrize(
    "sentence", ["Ada walks to the shed.", "Ada dropped the comb, and it made her cross.", "Ada is tired."]
)
def test_what_might_come_out_wrong_stays_as_written(sentence):
    assert told(sentence, "Ada", "Ada") == (sentence, False)


def test_a_sentence_with_a_quotation_is_not_retold():
    assert told('Ada read the label, "Poison," and put it back.', "Ada", "Ada") is None
