import random
import subprocess
import sys

import pytest

from engine.canon.cues import Usage
from engine.canon.hearing import chinese
from engine.canon.hearing.usage import tally
from engine.canon.reading import lay_out, read_volume
from engine.canon.text import Paragraph, Quotation
from engine.language.writing import to_traditional

CAST = ("林晚", "顾长风", "沈知微")


def hear(passage, known=()):
    volume, text, _ = read_volume(passage.encode(), "book.txt")
    usages = {name: Usage(0, narrated=5, subject=5) for name in known}
    return chinese.listen(text, lay_out(text, volume, volume.chapters[0]), usages)


def names(passage, known=()):
    return {each.form for each in hear(passage, known).mentions if each.kind == "name"}


def speakers(passage, known=CAST):
    return [label(cue) for cue in hear(passage, known).cues]


def label(cue):
    """A tag is the bare form, and a beat has a tilde."""
    if cue.manner == "unspoken":
        return cue.manner
    return cue.speaker.form + "~" * (cue.link == "beat") if cue.speaker else ""


def grouped(passage):
    usages = {}
    tally(hear(passage), usages)
    return chinese.group(usages)


def people(passage):
    return sorted(sorted(forms) for forms in grouped(passage).people)


@pytest.mark.parametrize(
    ("passage", "found"),
    [
        ("林晚笑道：“好。”\n林晚冷冷地看着窗外。", "林晚"),
        ("沈知微把伞收了。沈知微微微一笑。\n“知微，走吧。”", "沈知微 知微"),
        ("欧阳青松点了点头。慕容雪说：“请。”", "欧阳青松 慕容雪"),
        ("王总说：“李老师呢？”凤姐笑了。老周没来，小赵也没来。", "王总 李老师 凤姐 老周 小赵"),
        ("阿贵问：“吃了吗？”铁蛋说：“没。”平儿笑道：“来。”铁蛋说：“好。”", "阿贵 铁蛋 平儿"),
        ("佐藤美咲放下书包。\n“早。”美咲说。", "佐藤美咲 美咲"),
        ("凛说：“早。”\n“走吧。”凛点点头。", "凛"),
        ("艾莉丝·怀特推开门。\n“早。”艾莉丝说。", "艾莉丝·怀特 艾莉丝"),
        ("“走。”高远抢着说。高远笑了。", "高远"),
        ("楚无极冷笑一声，道：“废物。”", "楚无极"),
        ("Tom说：“早。”", "Tom"),
        ("他高兴地说：“好。”她沉声道：“走。”周围安静下来，黄叶落了一地。", ""),
        ("青云宗在白杨镇北面。青云宗很大。\n“到了。”月光落在石阶上。", ""),
    ],
)
def test_names_are_learnt_from_the_chapter(passage, found):
    assert names(passage) == set(found.split())


def test_a_name_from_an_earlier_chapter_needs_no_evidence():
    passage = "桌上是石头的信。"
    assert (names(passage), names(passage, ["石头"])) == (set(), {"石头"})


def test_a_name_is_not_found_across_other_words():
    assert names("树林晚上很静。", CAST) == set()


@pytest.mark.parametrize(
    ("passage", "expected"),
    [
        ("林晚低声道：“走。”", "林晚"),
        ("“走。”林晚头也不抬地说。", "林晚"),
        ("“走，”林晚说，“现在。”", "林晚 林晚"),
        ("“走。”林晚放下杯子，“现在。”", "林晚 林晚"),
        ("“走。”林晚放下杯子。", "林晚~"),
        ("林晚放下杯子。“走。”", "林晚~"),
        ("林晚抬起头：“走。”", "林晚"),
        ("“走。”林晚说。顾长风道：“好。”", "林晚 顾长风"),
        ("林晚道：“走。”顾长风道：“好。”", "林晚 顾长风"),
        ("“走。”林晚站起身，顾长风忙问：“去哪？”", "林晚~ 顾长风"),
        ("林晚见顾长风不说话，放下茶杯，叹了口气，问道：“怎么了？”", "林晚"),
        ("站在门口的顾长风说：“我来。”", "顾长风"),
        ("班长林晚说：“起立。”", "林晚"),
        ("林晚听见顾长风小声说：“完了。”", "顾长风"),
        ("林晚刚要开口，就被顾长风打断：“重点。”", "顾长风"),
        ("身后传来顾长风的声音：“等等。”", "顾长风"),
        ("林晚回过头，只见顾长风走来，笑道：“早。”", "顾长风"),
        ("林晚低头一看，是顾长风发来的消息：“到了。”", "顾长风"),
        ("“我不去。”说话的是沈知微。", "沈知微"),
        ("林晚看着他，沉声说道：\n“休想。”", "林晚"),
        ("“休想。”\n林晚冷冷地说。", "林晚"),
        ("“是谁？”\n林晚过了好久才开口。\n“我哥。”", " 林晚"),
        ("“你疯了！”林晚一愣。", ""),
        ("“你疯了！”林晚没有回答。", ""),
        ("“是他。”林晚早就知道。", "林晚~"),
        ("林晚问：“几岁？”顾长风道：“九岁。”又问：“属什么？”", "林晚 顾长风 林晚~"),
        ("林晚“嗯”了一声。", "林晚"),
        ("“走。”她说。\n“好。”我答道。", "她 我"),
        ("林晚走进店里，卖花的抬头问：“要几枝？”", "卖花的"),
        ("林晚进了门，她母亲问：“吃了吗？”", "她母亲"),
        ("林晚正要走，门外传来一声怒喝：“站住！”", "一声怒喝"),
        ("林晚坐下了，众人都笑道：“好！”", "众人"),
        ("门上写着：“闲人免进。”", "unspoken"),
        ("林晚是有名的“铁算盘”。", "unspoken"),
        ("林晚想起那人的话：“别回头。”", "unspoken"),
        ("“砰！”\n门开了。", "unspoken"),
    ],
)
def test_each_quotation_gets_its_own_speaker(passage, expected):
    assert speakers(passage) == expected.split(" ")
    traditional = [to_traditional(each) for each in expected.split(" ")]
    assert speakers(to_traditional(passage), [to_traditional(name) for name in CAST]) == traditional


@pytest.mark.parametrize("tag", ["林晚对顾长风说", "林晚看着顾长风道", "林晚转头问顾长风"])
def test_whoever_is_spoken_to_is_not_the_speaker(tag):
    (cue,) = hear(f"{tag}：“走吗？”", CAST).cues
    assert (cue.speaker.form, cue.link, cue.addressee.form) == ("林晚", "tag", "顾长风")


@pytest.mark.parametrize(
    ("tag", "manner", "turn"),
    [
        ("心想", "thought", ""),
        ("心中暗道", "thought", ""),
        ("想了想", "said", ""),
        ("答道", "said", "answers"),
        ("补充道", "said", "goes_on"),
    ],
)
def test_the_verb_gives_the_manner_and_the_turn(tag, manner, turn):
    (cue,) = hear(f"林晚{tag}：“也好。”", CAST).cues
    assert (cue.manner, cue.turn) == (manner, turn)


def test_mentions_have_kinds_roles_and_genders():
    heard = hear("掌柜看着林晚的手，她说：“顾先生，我不认得沈知微。”其他人都走了，我没走。", CAST)
    assert [(each.form, each.kind, each.role, each.gender, each.quoted) for each in heard.mentions] == [
        ("掌柜", "epithet", "subject", "", False),
        ("林晚", "name", "possessive", "", False),
        ("她", "pronoun", "subject", "f", False),
        ("顾先生", "name", "vocative", "m", True),
        ("沈知微", "name", "other", "", True),
        ("其他人", "description", "subject", "", False),
        ("我", "narrator", "subject", "", False),
    ]


def test_only_a_telling_name_gives_a_gender():
    heard = hear("李秀芳、王大勇和林晚都来了。", ["李秀芳", "王大勇", "林晚"])
    assert [each.gender for each in heard.mentions] == ["f", "m", ""]


def test_a_thought_without_marks_makes_no_narrator():
    assert [each.kind for each in hear("林晚心想，我才不去。", CAST).mentions] == ["name"]


@pytest.mark.parametrize("line_end", ["\n", "\r\n  "])
def test_a_name_may_be_wrapped(line_end):
    text = f"前文“走吧。”顾长{line_end}风说。后文"
    heard = chinese.listen(text, [Paragraph(2, len(text) - 2, (Quotation(3, 6),))], {})
    (cue,) = heard.cues
    assert (cue.speaker.form, cue.link) == ("顾长风", "tag")
    assert text[cue.speaker.start : cue.speaker.end] == f"顾长{line_end}风"


def test_the_forms_of_one_person_are_joined():
    passage = "沈知微说：“早。”她笑了。\n“知微，早。”\n“沈姑娘，早。”\n“小微，早。”\n沈知微小名阿雀。"
    assert people(passage) == [sorted(["沈知微", "知微", "沈姑娘", "小微", "阿雀"])]


def test_a_bare_title_is_its_only_holder():
    assert people("钱员外道：“请。”员外又道：“坐。”") == [["员外", "钱员外"]]


@pytest.mark.parametrize(
    "passage",
    [
        "林晚说：“早。”她笑了。\n林母说：“早。”",
        "林晚说：“早。”她笑了。\n“林先生，早。”",
        "老周说：“早。”\n小周说：“早。”",
        "林晚说：“早。”林晚有个妹妹，名叫林雪。\n林雪说：“早。”",
    ],
)
def test_relatives_are_kept_apart(passage):
    assert [len(forms) for forms in people(passage)] == [1, 1]


def test_a_form_that_fits_two_is_shared():
    grouping = grouped("林晚说：“早。”\n林雪说：“早。”\n“林同学，早。”")
    assert (grouping.people, grouping.shared) == ([["林晚"], ["林雪"]], {"林同学": ["林晚", "林雪"]})


def test_both_scripts_spell_one_person():
    usages = {"顾长风": Usage(0, narrated=3, tagged=3), "顧長風": Usage(900, narrated=2, tagged=2)}
    assert chinese.group(usages).people == [["顾长风", "顧長風"]]


def test_what_never_acts_is_nobody():
    usages = {"江宁": Usage(0, narrated=30, subject=1), "凌云宗": Usage(5, narrated=4, subject=2)}
    assert chinese.group(usages).people == []


def test_marks_of_style_are_words_as_written():
    assert chinese.marks_of_style("其實，俺不\n知道呀！") == ["其實", "俺", "不", "知道", "呀", "！"]


def test_any_jumble_is_heard_in_good_order():
    pieces = list("顾说道问：，。“”「」\n\n的她我妈老阿·君@A𠮷…")
    pieces += ["林晚", "长风", "艾莉丝", "佐藤", "名叫", "传来"]
    chance = random.Random(7)
    for _ in range(300):
        passage = "她说：“好。”" + "".join(chance.choices(pieces, k=40))
        heard = hear(passage)
        edges = [edge for each in heard.mentions for edge in each[:2]]
        assert edges == sorted(edges), passage
        assert len(heard.cues) == sum(len(each.quotations) for each in heard.paragraphs)
        assert {cue.speaker for cue in heard.cues} - {None} <= set(heard.mentions)


def test_the_dictionary_is_loaded_only_to_listen():
    probe = "import sys, engine.canon.hearing.chinese; print('rjieba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True).stdout == "False\n"
