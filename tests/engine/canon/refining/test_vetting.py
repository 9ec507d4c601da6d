"""What a model may not bring to a memory or a sheet."""

from functools import cache

import pytest

from engine.canon.refining import memories_for
from engine.canon.refining.rows import Row, abridged
from engine.canon.refining.vetting import Vetter
from engine.canon.scenes import witnessed_by
from engine.canon.work import Rulings, StatedAge
from engine.language.writing import to_traditional
from tests.engine.canon.refining.scribe import Kept, Scribe, faithful, kind_of
from tests.engine.canon.shelf import book, record_of


@cache
def vetter(lang):
    """For what is written from the first chapter, with the anchor at the end."""
    text = book("lantern_en" if lang == "en" else "lantern_zh")
    spelt = to_traditional if lang == "zh-TW" else str
    record = record_of(spelt(text))
    first = record.chapters[0].chapter
    person = record.roster.by_form["Tobias Reed" if lang == "en" else spelt("陆大川")]
    return Vetter(record, record.text[first.body : first.end], person.id)


def in_each_script(sentences):
    for sentence in sentences.strip().splitlines():
        if sentence.isascii():
            yield "en", sentence
        else:
            yield from (("zh-CN", sentence), ("zh-TW", to_traditional(sentence)))


FAIR = """
I carried the last of the oil up the lighthouse and told Marian the Board had forgotten us.
Edith read the letter and said an inspector would call before winter and might replace the tower with a buoy.
Marian said we would mend all of it, starting Monday, though the tin held only four pounds and a button.
Pip begged to light the lamp, and Marian told him he could when he was tall enough.
Hearing the letter read aloud, I worried that the lamp would be replaced by a buoy.
Dr. Crane warned us not to lean on the railing.
我提着最后两桶灯油爬上灯塔，告诉沈知秋海务局把咱们忘了。
顾文澜念了信，说入冬有专员来查，塔身失修就改设浮标。
听说他们要撤掉这盏灯，我说浮标不会冲人招手。
小豆子吵着要点灯，沈知秋笑着说等他够得着再说。
顾大夫提醒我们那道栏杆已经松了。
"""
NAMES = """
I told Silas about the letter, the lamp and the railing.
Moriarty read the letter about the lamp and the railing.
I told Will about the letter, the lamp and the railing.
Hope read the letter about the lamp and the railing.
I told the old netmender about the letter, the lamp and the railing.
I told Mrs. Reed about the letter, the lamp and the railing.
我告诉严世铎，铁盒里有四块钱，一颗扣子。
严专员说浮标不会冲人招手。
我告诉陆太太，铁盒里有四块钱，一颗扣子。
我告诉王大川，铁盒里有四块钱，一颗扣子。
我告诉小海，铁盒里有四块钱，一颗扣子。
我告诉林雪薇，铁盒里有四块钱，一颗扣子。
"""
EVENTS = """
I sold my accordion for the lamp.
Edith read the letter about the lamp and the railing, and died.
I carried oil up the tower for Marian, whom I married.
I found 300 pounds and a button in the tin.
I felt glad.
我卖了手风琴。
顾文澜擦了擦眼镜，把信看完就死了。
我提着灯油爬上灯塔，娶了沈知秋。
"""
AGES = """
Marian was twenty-seven years old.
Pip said that he was nine years old.
I was an adult, and followed Marian up the tower with a can of oil.
I am a doctor, and I read the letter.
沈知秋今年二十七岁。
我已经成年，提着灯油跟沈知秋爬上灯塔。
"""
UNFIT = """
I was in love with Marian, the lamp, the tower and the sea.
Marian looked sexy as she tucked her hair behind her ear and bent over the burner.
I followed Marian up the tower with {{user}}.
*I followed Marian up the tower.*
I followed Marian up the <b>tower</b>.
沈知秋把头发别到耳后，俯身去剪灯芯，很性感。
我爱上了沈知秋，提着灯油爬上灯塔。
"""


@pytest.mark.parametrize(("lang", "memory"), list(in_each_script(FAIR)))
def test_a_fair_retelling_is_kept(lang, memory):
    assert vetter(lang).memories([memory, memory, 7, None]) == [memory]


@pytest.mark.parametrize(
    ("lang", "memory"), [each for group in (NAMES, EVENTS, AGES, UNFIT) for each in in_each_script(group)]
)
def test_a_new_name_or_event_an_age_or_what_is_unfit_is_refused(lang, memory):
    assert vetter(lang).memories([memory]) == []


def test_a_memory_is_one_line_and_not_an_essay():
    assert vetter("en").memories(["I read\n the letter.", "I read the letter. " * 40]) == [
        "I read the letter."
    ]


@pytest.mark.parametrize(
    ("lang", "written", "kept"),
    [
        (
            "en",
            "He is slow and loyal. He often says “I reckon”.",
            "He is slow and loyal. He often says “I reckon”.",
        ),
        ("en", "He is slow and loyal. He distrusts Varga.", "He is slow and loyal."),
        ("en", "He is slow and loyal. He is in his thirties.", "He is slow and loyal."),
        ("en", "He is slow and loyal. He is a grown man. He is Marian's husband.", ""),
        ("en", "He is a child.", ""),
        ("en", ["He is slow."], ""),
        ("zh-CN", "陆大川是个船夫，为人踏实。他是沈知秋的丈夫。", "陆大川是个船夫，为人踏实。"),
        ("zh-CN", "他说话朴实简短，自称“俺”。", "他说话朴实简短，自称“俺”。"),
        ("zh-CN", "陆大川是个成年人。", ""),
    ],
)
def test_a_sheet_keeps_the_sentences_that_may_stand_if_they_are_half_of_it(lang, written, kept):
    assert vetter(lang).description(written) == kept


def test_a_sheet_may_name_the_calling_of_someone_whom_the_record_knows_for_an_adult():
    for years, kept in ((40, "She is a doctor."), (15, "")):
        rulings = Rulings(ages=(StatedAge(name="Dr. Crane", years=years, chapter=1),))
        record = record_of(book("lantern_en"), anchor=1, rulings=rulings)
        vetting = Vetter(record, record.text, record.roster.by_form["Dr. Crane"].id)
        assert vetting.description("She is a doctor.") == kept


def test_a_pass_stores_only_what_may_stand(model_server):
    def knowing(prompt):
        if kind_of(prompt) == "memories":
            return {"memories": ["I knew that Silas would come.", "I said that we would mend it."]}
        if kind_of(prompt) == "identity":
            return {"identity": "She marries Tobias.", "speech": "She is blunt."}
        return faithful(prompt)

    kept = Kept(book("lantern_en"), anchor=1)
    Scribe(model_server, knowing)
    kept.refine(model_server.endpoint(), "Marian Holt")
    (scene,) = witnessed_by(kept.record, kept.id_of("Marian Holt"))
    assert memories_for(kept.notes, scene) == ("I said that we would mend it.",)
    assert kept.notes.sheets == ()


def test_a_long_scene_keeps_what_is_their_own_and_is_thinned_evenly():
    rows = [Row(at, "x" * 31, 0 if at == 7 else 1) for at in range(100)]
    kept = [row.start for row in abridged(rows, 100)]
    assert len(kept) == 10 and 7 in kept and kept == sorted(kept)
    assert {at // 25 for at in kept} == {0, 1, 2, 3}


def test_what_is_not_for_all_ages_is_not_given_to_be_retold():
    rows = [Row(0, "They had sex.", 0), Row(1, "They had tea.", 0)]
    assert abridged(rows, 100) == rows[1:]
