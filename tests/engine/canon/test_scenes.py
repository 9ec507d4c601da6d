from dataclasses import replace

import pytest

from engine.canon.scenes import witnessed_by
from engine.canon.scenes.cutting import LONGEST_SCENE
from engine.canon.work import Rulings
from engine.language.writing import to_traditional
from tests.engine.canon.shelf import book, record_of

OPENING = {
    "en": """Chapter 1

"Good day," said Clara. Clara smiled, and she sat.

"Good day," said Hugh. Hugh nodded, and he sat.

"Good day," said Nora. Nora laughed, and she sat.

Chapter 2

Clara, Hugh and Nora sat by the stove.

"It is cold," said Hugh.

""",
    "zh": """第一章 早

林小雨说：“早上好。”林小雨笑了笑。

周大海说：“早上好。”周大海点了点头。

苏明月说：“早上好。”苏明月坐下了。

第二章 炉边

林小雨、周大海和苏明月坐在炉子旁边。

周大海说：“真冷。”

""",
}
SECRET = {
    "en": '"The key is in the teapot," said Clara.\n\n"Good," said Nora.',
    "zh": "林小雨说：“钥匙在茶壶里。”\n\n苏明月说：“好。”",
}
HUGH, NORA, CLARA = (
    {"en": "Hugh", "zh": "周大海"},
    {"en": "Nora", "zh": "苏明月"},
    {"en": "Clara", "zh": "林小雨"},
)
TEAPOT = {"en": "teapot", "zh": "茶壶"}


def lang_of(text):
    return "en" if text.isascii() else "zh"


def story(*paragraphs, **fields):
    return record_of(OPENING[lang_of(paragraphs[0])] + "\n\n".join(paragraphs) + "\n", **fields)


def views(record, name):
    return witnessed_by(record, record.roster.by_form[name].id)


def known(record, name):
    parts = (
        each
        for view in views(record, name)
        for each in (*view.lines, *view.deeds, *view.thoughts, *view.facts)
    )
    return " ".join(" ".join(record.text[each.start : each.end].split()) for each in parts)


@pytest.mark.parametrize(
    "going",
    [
        "Hugh left the room.",
        "Hugh took his hat and went out.",
        '"Good night," said Hugh, and left.',
        'Hugh went out. "Good night," said Hugh.',
        "When Hugh had gone, Clara poured the tea.",
        "The door closed behind Hugh.",
        "Hugh went into the garden.",
        "Hugh left. Nora looked at Hugh through the window.",
        "Hugh left.\n\nHugh walked in the rain.",
        "Hugh fell asleep.",
        "Hugh had dozed off. Nora patted Hugh.",
        "The next morning Clara and Nora sat on the wall.",
        "* * *",
        "Hugh ambled away down the lane.",
        '"At last," said Clara when Hugh had gone.',
        "The others went home.",
        '"At last," said Clara, as soon as they were by themselves.',
        '"Well," said Clara one evening.',
        '"Hugh is a dear old thing," said Clara.',
        "It was a long wet season, and little was done in it. " * 8,
        "众人都散了。",
        "回到房间，林小雨倒了一杯茶。",
        "周大海转身离开了。",
        "周大海拿起帽子，走了出去。",
        "等周大海走了，林小雨倒了一杯茶。",
        "周大海靠在椅子上睡着了。",
        "第二天，林小雨和苏明月坐在墙头。",
    ],
)
def test_who_has_gone_or_sleeps_misses_the_rest(going):
    lang = lang_of(going)
    record = story(going, SECRET[lang])
    assert TEAPOT[lang] in known(record, NORA[lang])
    assert TEAPOT[lang] not in known(record, HUGH[lang])


@pytest.mark.parametrize(
    "staying",
    [
        "Hugh left the cup on the table.",
        "Hugh wished that he had left the room.",
        "Hugh did not leave.",
        "Hugh looked away.",
        '"Hugh is a dear old thing," said Clara.\n\n"I am not," said Hugh.',
        "Hugh went to the window.",
        "Hugh left the room.\n\nHugh came back with the coal.",
        "Hugh fell asleep.\n\nHugh woke with a start.",
        "周大海没有离开。",
        "周大海想离开。",
        "周大海走了出去。\n\n周大海回来了。",
        "周大海睡着了。\n\n周大海醒了。",
    ],
)
def test_who_stays_or_comes_back_hears_it(staying):
    lang = lang_of(staying)
    assert TEAPOT[lang] in known(story(staying, SECRET[lang]), HUGH[lang])


@pytest.mark.parametrize(
    ("sentence", "is_present"),
    [
        ("Hugh stood at the gate.", True),
        ("Nora hugged Hugh.", True),
        ('"Sit down, Hugh," said Nora.', True),
        ('"Hugh is late," said Nora.', False),
        ('"If only Hugh would write," said Nora. "Oh, Hugh!"', False),
        ("Nora thought of Hugh.", False),
        ("Nora remembered the fair. Hugh stood at the gate.", False),
        ("Nora wrote to Hugh.", False),
        ("Hugh had stood at the gate.", False),
        ("If Hugh came, there would be trouble.", False),
        ("Hugh often sat there.", False),
        ("A letter from Hugh lay on the table.", False),
        ('"Mind the step," Hugh had said.', False),
        ("周大海站在门口。", True),
        ("苏明月抱住了周大海。", True),
        ("苏明月想起周大海站在门口的样子。", False),
        ("周大海昨天站在门口。", False),
        ("如果周大海来了，就麻烦了。", False),
    ],
)
def test_presence_needs_a_body_in_the_scene(sentence, is_present):
    lang = lang_of(sentence)
    record = story(SECRET[lang], "* * *", SECRET[lang], sentence)
    assert (record.roster.by_form[HUGH[lang]].id in record.scenes[-1].present) is is_present


@pytest.mark.parametrize(
    "coming",
    [
        "Hugh came in.",
        "The door opened. Hugh smiled.",
        "周大海走了进来。",
        "The fire burned low, and the rain went on beating at the panes as it had all through that long and "
        "cheerless "
        "winter. Hugh smiled.",
    ],
)
def test_a_latecomer_missed_what_came_before(coming):
    lang = lang_of(coming)
    record = story("* * *" if lang == "en" else "＊　＊　＊", SECRET[lang], coming)
    assert record.roster.by_form[HUGH[lang]].id in record.scenes[-1].present
    assert TEAPOT[lang] not in known(record, HUGH[lang])


def test_the_scene_goes_along_with_those_who_leave():
    record = story("Clara and Nora left the house.", SECRET["en"])
    assert list(record.scenes[-1].present) == ["Clara", "Nora"]
    assert "teapot" not in known(record, "Hugh")


@pytest.mark.parametrize(
    ("paragraph", "knowers"),
    [
        ('"It is in the teapot," Clara whispered to Nora.', "Clara Nora"),
        ('"It is in the teapot," said Clara to herself.', "Clara"),
        ('"It is in the teapot," thought Clara.', "Clara"),
        ("Clara wondered about the teapot.", "Clara"),
        ("Clara smiled, knowing what was in the teapot.", "Clara"),
        ("Clara secretly emptied the teapot.", "Clara"),
        ("Clara lifted the teapot that she had stolen.", "Clara"),
        ("Clara did not know that Hugh had cracked the teapot.", ""),
        ("Clara looked at Hugh, who had cracked the teapot.", ""),
        ("Clara liked the teapot, but Nora thought it ugly.", ""),
        ("Clara lifted the teapot.", "Clara Hugh Nora"),
        ("林小雨在苏明月耳边悄声说：“在茶壶里。”", "林小雨 苏明月"),
        ("林小雨自言自语道：“在茶壶里。”", "林小雨"),
        ("林小雨觉得茶壶不对劲。", "林小雨"),
        ("林小雨偷偷拿走了茶壶。", "林小雨"),
        ("林小雨不知道周大海摔过茶壶。", ""),
        ("林小雨端起茶壶。", "林小雨 周大海 苏明月"),
    ],
)
def test_what_is_private_reaches_only_its_own(paragraph, knowers):
    lang = lang_of(paragraph)
    record = story(paragraph)
    assert [
        each[lang] for each in (CLARA, HUGH, NORA) if TEAPOT[lang] in known(record, each[lang])
    ] == knowers.split()


def test_a_line_that_is_nobodys_reaches_nobody():
    record = story(SECRET["en"])
    ruled = story(SECRET["en"], rulings=Rulings(speakers={record.text.index("The key"): None}))
    assert not any("teapot" in known(ruled, name) for name in ("Clara", "Hugh", "Nora"))


def test_a_bare_tag_is_no_deed():
    record = story('"Stop!" Clara cried.', '"No," said Nora, and sat.', "Nora opened the window.")
    deeds = [record.text[each.start : each.end] for each in record.scenes[-1].deeds]
    assert deeds == ["Clara, Hugh and Nora sat by the stove.", "Nora opened the window."]


@pytest.mark.parametrize(
    ("paragraph", "sign"),
    [
        ("Clara hugged Nora.", 1),
        ("Clara glared at Nora.", -1),
        ('"Thank you, Nora," said Clara warmly.', 1),
        ('"I hate you, Nora," said Clara.', -1),
        ("Clara looked at Nora.", 0),
        ("林小雨狠狠瞪了苏明月一眼。", -1),
        ("林小雨紧紧抱住了苏明月。", 1),
    ],
)
def test_interactions_carry_warmth(paragraph, sign):
    lang = lang_of(paragraph)
    last = story(paragraph).scenes[-1].interactions[-1]
    assert (last.who, last.toward) == (CLARA[lang], NORA[lang])
    assert (last.warmth > 0) - (last.warmth < 0) == sign


def test_a_presence_ruling_holds_for_the_whole_scene():
    parts = "Hugh left.", SECRET["en"]
    at = story(*parts).text.index("Good,")
    record = story(*parts, rulings=Rulings(presence={at: {"Hugh": True, "Nora": False, "Nobody": True}}))
    assert "teapot" in known(record, "Hugh")
    assert [view.scene.chapter for view in views(record, "Nora")] == [1]


def test_a_long_scene_is_cut_and_its_sleeper_sleeps_on():
    record = story("Hugh fell asleep.", *[SECRET["en"]] * 100)
    scenes = [scene for scene in record.scenes if scene.chapter == 2]
    assert len(scenes) == 2
    assert all(scene.end - scene.start <= LONGEST_SCENE for scene in scenes)
    assert sum(len(scene.lines) for scene in scenes) == 201
    assert "teapot" not in known(record, "Hugh")
    assert scenes[0].weight > record.scenes[0].weight


@pytest.mark.parametrize(
    ("text", "keeper", "ferryman", "words"),
    [
        (book("lantern_en").replace("\n", "\r\n"), "Marian", "Tobias", ("accordion", "quinces", "foxglove")),
        (book("lantern_zh"), "沈知秋", "陆大川", ("手风琴", "枇杷", "洋地黄")),
        (to_traditional(book("lantern_zh")), "沈知秋", "陸大川", ("手風琴", "枇杷", "洋地黃")),
    ],
    ids=["crlf", "zh-CN", "zh-TW"],
)
def test_each_keeps_only_what_they_lived_through(text, keeper, ferryman, words):
    record = record_of(text)
    assert [word in known(record, keeper) for word in words] == [False, True, True]
    assert [word in known(record, ferryman) for word in words] == [True, False, False]


def test_a_digest_follows_what_was_witnessed_and_not_confidence():
    record = story("Hugh left.", SECRET["en"])

    def digests(each):
        return [views(each, name)[-1].digest for name in ("Hugh", "Nora")]

    surer = [
        replace(each, lines=tuple(line._replace(confidence=1) for line in each.lines))
        for each in record.scenes
    ]
    assert digests(replace(record, scenes=tuple(surer))) == digests(record)
    ruled = story(
        "Hugh left.", SECRET["en"], rulings=Rulings(speakers={record.text.index("The key"): "Nora"})
    )
    assert [one == other for one, other in zip(digests(ruled), digests(record), strict=True)] == [True, False]
    assert views(story("Hugh left.", anchor=1), "Nora")[0].digest == views(record, "Nora")[0].digest


def test_facts_reach_their_owner_and_those_who_could_see_or_hear():
    record = story(
        "Clara had green eyes. Clara was thirty years old.", "Hugh left.", '"I am a nurse," said Nora.'
    )
    learnt = {name: [each.value for each in views(record, name)[-1].facts] for name in ("Clara", "Hugh")}
    assert learnt == {"Clara": ["green", "30", "nurse"], "Hugh": ["green"]}


def test_a_death_reaches_those_at_the_funeral():
    record = story("* * *", "Hugh died.", "* * *", "At the funeral Nora wept.")
    learnt = [
        [each.attribute for view in views(record, name) for each in view.facts] for name in ("Nora", "Clara")
    ]
    assert learnt == [["death"], []]


def test_a_walk_on_stays_a_candidate_until_promoted():
    def cast(**fields):
        record = record_of(book("lantern_en"), anchor=2, **fields)
        names = ("Marian", "Tobias", "Edith", "Pip", "Mrs. Gammon")
        return [record.standings[record.roster.by_form[name].id].is_cast for name in names]

    assert cast() == [True, True, True, True, False]
    assert all(cast(rulings=Rulings(promoted=("Mrs. Gammon",))))


@pytest.mark.parametrize(
    "going",
    [
        '"Good night," he said, and left.',
        'Hugh rose. "Good night," he said, and left.',
        '"Good night," said Hugh. With that he went out.',
        "周大海说：“我先回去了。”说完便走了。",
        "周大海说：“我先回去了。”说罢，看了林小雨一眼，转身离开。",
        "周大海说：“我先回去了。”\n\n说完就出去了。",
        "周大海说：“我先回去了。”转身走了。",
    ],
)
def test_an_exit_with_no_name_in_it_is_the_speakers(going):
    lang = lang_of(going)
    record = story(going, SECRET[lang])
    assert TEAPOT[lang] not in known(record, HUGH[lang])
    assert TEAPOT[lang] in known(record, NORA[lang])


@pytest.mark.parametrize(
    "secret",
    [
        '"It is in the teapot," said Clara, too low for Hugh to hear.',
        '"It is in the teapot," said Clara, so that Hugh could not hear.',
        '"It is in the teapot," said Clara, out of Hugh\'s earshot.',
        '"It is in the teapot, Nora," said Clara, out of earshot.',
        'Clara drew Nora aside, out of earshot.\n\n"Where?" said Nora.\n\n"In the teapot," said Clara.',
        "林小雨说：“钥匙在茶壶里。”声音很低，周大海听不见。",
        "林小雨把苏明月拉到一边。\n\n林小雨说：“钥匙在茶壶里。”",
    ],
)
def test_a_line_out_of_earshot_is_not_heard(secret):
    lang = lang_of(secret)
    after = {
        "en": '"Well?" said Hugh.\n\n"It is snowing," said Nora.',
        "zh": "周大海说：“怎么了？”\n\n苏明月说：“下雪了。”",
    }
    record = story(secret, after[lang])
    assert TEAPOT[lang] not in known(record, HUGH[lang])
    assert {"en": "snowing", "zh": "下雪"}[lang] in known(record, HUGH[lang])
    assert TEAPOT[lang] in known(record, NORA[lang])


@pytest.mark.parametrize(
    "entrance",
    [
        '"What is it?" asked Hugh, coming in.',
        '"What is it?" asked Hugh from the threshold.',
        '"What is it?" said Hugh, and came in.',
        "“说什么呢？”周大海走进来问。",
    ],
)
def test_one_who_speaks_on_coming_in_missed_what_went_before(entrance):
    lang = lang_of(entrance)
    after = {"en": '"It is snowing," said Nora.', "zh": "苏明月说：“下雪了。”"}
    record = story("* * *" if lang == "en" else "第二天，天晴了。", SECRET[lang], entrance, after[lang])
    assert TEAPOT[lang] not in known(record, HUGH[lang])
    assert {"en": "snowing", "zh": "下雪"}[lang] in known(record, HUGH[lang])
