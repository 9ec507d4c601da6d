import random

import pytest

from engine.language.detail_words import FAVOURITES, PEOPLE, PETS
from engine.language.details import MOST_IN_A_LINE, Detail, details_in, slot_asked_about
from engine.language.particulars import LONGEST_VALUE

CAT = Detail("pet:cat", "pet", "cat", "")
BISCUIT = CAT._replace(value="Biscuit")
MOCHI = Detail("pet:cat:mochi", "pet", "cat", "Mochi")
LEEDS = Detail("home", "home", "", "Leeds")


def told(line, context=None, known=(), cast=()):
    return "; ".join(f"{'-' * d.gone}{d.slot}={d.value}" for d in details_in(line, context, known, cast))


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("my name is Sam and I live in Leeds", "name=Sam; home=Leeds"),
        ("ｍｙ ｎａｍｅ ｉｓ Ｓａｍ．", "name=Ｓａｍ"),
        ("My name's Tobias, and you are?", "name=Tobias"),
        ("我爷爷上个月过世了", "-person:grandfather="),
        ("hi, im sam", "name=sam"),
        ("我叫陳明", "name=陳明"),
        ("Biscuit is my cat", "pet:cat=Biscuit"),
        ("my cat’s called biscuit and she's ten", "pet:cat=biscuit"),
        ("my cat is called Мурка", "pet:cat=Мурка"),
        ("Straße… my cat is called Mr. Whiskers.", "pet:cat=Mr. Whiskers"),
        ("my cat is hungry", "pet:cat="),
        ("I have three cats: Tom, Dot and Max", "pet:cat=Tom; pet:cat:dot=Dot; pet:cat:max=Max"),
        ("my other cat is called Mochi", "pet:cat:mochi=Mochi"),
        ("Did I tell you I have a dog called Rex?", "pet:dog=Rex"),
        ("I have a dog, do you like them?", "pet:dog="),
        ("我家猫叫团子", "pet:cat=团子"),
        ("我家貓叫糰子很可愛", "pet:cat=糰子"),
        ("我家猫叫了一晚上", "pet:cat="),
        ("我养了两只猫，叫团子和年糕", "pet:cat=团子; pet:cat:年糕=年糕"),
        ("my friend Tom lent me this", "person:friend:tom=Tom"),
        ("my little sister is called Ivy", "person:sister:younger=Ivy"),
        ("我妹妹叫Ivy", "person:sister:younger=Ivy"),
        ("我有个妹妹，住在北京", "person:sister:younger="),
        ("I have a cat. My sister has a dog. Its name is Rex.", "pet:cat="),
        ("I have a sister. The lamp flared and it died.", "person:sister="),
        ("I live in Leeds and work as a welder", "home=Leeds; job=welder"),
        ("I'm from Cork", "origin=Cork"),
        ("我是学建筑的", "job:study=建筑"),
        ("my birthday is 4 May", "birthday=4 May"),
        ("我今年三十", "age=三十"),
        ("I like cats", "like:cat=cats"),
        ("我怕黑也怕鬼", "fear:黑=黑; fear:鬼=鬼"),
        ("我最喜欢的颜色是蓝色", "favourite:colour=蓝色"),
        ("I'm allergic to nuts", "allergy:nut=nuts"),
        ("my dog Rex died", "-pet:dog=Rex"),
        ("我辞职了", "-job="),
        ("I don't live in Leeds any more", "-home=Leeds"),
    ],
)
def test_a_detail_is_read_in_the_players_spelling(line, expected):
    assert told(line) == expected


@pytest.mark.parametrize(
    "line",
    """I like your scarf | I'm cold | I'm Australian | I'm 20 minutes late | I'm a terrible cook
    | I'm not a doctor | do I have a cat? | I have a cat? | if I had a dog called Rex | I had a cat called Tom
    | I don't think my cat is called Tom | She wrote "my name is Ann" | he said, I have a cat
    | my name is Zorro. Just kidding | my name is spelled with a K | my dad is dead tired | I live in hope
    | my mum died her hair | my cat flap is stuck | be my girlfriend | I'm afraid of losing you
    | 我喜欢你 | 我叫你一声姐 | 我马上来 | 我怕桥塌 | 我爸爸妈妈都是老师 | 我是学生的家长 | 我有点过敏
    | 我以前养过一只猫叫团子 | 如果我住在北京 | 他说我是医生 | 我搬来椅子 | 做我女朋友吧""".split("|"),  # noqa: SIM905
)
def test_what_is_not_asserted_of_oneself_is_no_detail(line):
    assert told(line.strip()) == ""


@pytest.mark.parametrize(
    ("context", "line", "expected"),
    [
        (CAT, "它叫年糕", "pet:cat=年糕"),
        (CAT, "biscuit", "pet:cat=biscuit"),
        (CAT, "thanks", ""),
        (CAT, "好吧", ""),
        (BISCUIT, "Mochi", ""),
        (BISCUIT, "no, Mochi", "pet:cat=Mochi"),
        (BISCUIT, "not biscuit, brisket", "pet:cat=brisket"),
        (BISCUIT, "No, Nana, I'm fine", ""),
        (BISCUIT, "不是，我是说外面", ""),
        (BISCUIT, "she died", "-pet:cat=Biscuit"),
        (BISCUIT, "We had to put him down on Monday.", "-pet:cat=Biscuit"),
        (BISCUIT, "Last week we had her put to sleep", "-pet:cat=Biscuit"),
        (BISCUIT, "上周给它安乐了", "-pet:cat=Biscuit"),
        (BISCUIT, "I put her down on the sofa", ""),
        (MOCHI, "no, her name is Moshi", "pet:cat:mochi=Moshi"),
        (LEEDS, "no, York", "home=York"),
        (LEEDS, "not any more", "-home=Leeds"),
        (Detail("person:sister", "person", "sister", ""), "his name is Rex", ""),
        (None, "它叫年糕", ""),
    ],
)
def test_a_short_reply_is_read_against_the_detail_in_hand(context, line, expected):
    assert told(line, context) == expected


@pytest.mark.parametrize(
    ("known", "line", "expected"),
    [
        ([MOCHI, BISCUIT], "my cat Mochi is asleep", "pet:cat:mochi=Mochi"),
        ([MOCHI, BISCUIT], "Mochi died", "-pet:cat:mochi=Mochi"),
        ([BISCUIT], "my cat Tom died", "-pet:cat:tom=Tom"),
        ([BISCUIT], "Chuan died", ""),
        ([BISCUIT], "We buried Biscuit yesterday", "-pet:cat=Biscuit"),
        ([CAT._replace(gone=True), BISCUIT], "my cat Biscuit loved snow", "-pet:cat=Biscuit"),
        ([LEEDS], "I no longer live in York", ""),
        ([Detail("like:tea", "like", "", "tea")], "I hate tea", "dislike:tea=tea; -like:tea=tea"),
        ([Detail("job:place", "job", "place", "Acme")], "I quit my job", "-job=; -job:place=Acme"),
    ],
)
def test_a_detail_supersedes_the_right_one(known, line, expected):
    assert told(line, known=known) == expected


def test_a_cat_that_has_a_name_is_not_renamed_by_the_next_word():
    assert told("lantern", CAT, known=[CAT, BISCUIT]) == ""


def test_what_is_known_is_left_unread_by_a_line_that_tells_nothing():
    known = iter([BISCUIT])
    assert told("I take the lantern", known=known) == ""
    assert next(known) == BISCUIT


def test_one_of_the_cast_is_only_being_spoken_to():
    assert told("I have a cat, Nana", cast=["Nana"]) == "pet:cat="
    assert told("I love Nana", cast=["Nana"]) == ""
    assert told("my cat is called Nana", cast=["Nana"]) == "pet:cat=Nana"


@pytest.mark.parametrize(
    ("line", "slot"),
    [
        ("what's my cat called?", "pet:cat"),
        ("whats the name of my dog", "pet:dog"),
        ("do you remember my sister's name?", "person:sister"),
        ("do you remember where I live", "home"),
        ("how old am I?", "age"),
        ("what's my favourite colour again?", "favourite:colour"),
        ("我的貓叫什麼", "pet:cat"),
        ("你还记得我叫什么吗", "name"),
        ("我对什么过敏来着？", "allergy"),
        ("what's your cat called?", None),
        ("where is my cat?", None),
        ("My name?", None),
        ("what do I do?", None),
        ("remember my name", None),
        ("我叫小王", None),
    ],
)
def test_a_question_names_its_slot(line, slot):
    assert slot_asked_about(line) == slot


@pytest.mark.parametrize("nouns", [PETS, PEOPLE, FAVOURITES])
def test_asking_for_one_kind_never_finds_another(nouns):
    assert not [(a, b) for a in nouns for b in nouns if a != b and b.startswith(a) and b[len(a)] != ":"]


def test_any_jumble_gives_a_few_short_pieces_of_itself():
    pieces = """my cat|I have a dog|is called|my name is|I like|I live in|Biscuit|and|no|died|I'm
    |我|家猫|叫|团子|喜欢|不是|是|我的生日是|３月|，
    |.|?|"|…|ß|İ|ﬁ|㍿|{x}|<b>|\n|'s|the|最喜欢的颜色是|call me""".split("|")  # noqa: SIM905
    dice, values = random.Random(8), 0
    for _ in range(3000):
        line = dice.choice(["", " "]).join(dice.choices(pieces, k=dice.choice([2, 3, 5, 40])))
        found = details_in(line, dice.choice([None, CAT, LEEDS._replace(value="")]))
        assert len(found) <= MOST_IN_A_LINE
        for detail in found:
            assert len(detail.value) <= LONGEST_VALUE
            assert detail.value in " ".join(line.replace("…", "...").split())
            values += bool(detail.value)
    assert values > 100
