import pytest

from engine.canon.work import Rulings, StatedAge
from engine.language.writing import to_traditional
from tests.engine.canon.shelf import book, record_of

OPENING = {
    "en": 'Chapter 1\n\n"Good day," said Clara. Clara smiled, and she sat.\n\n'
    '"Good day," said Hugh. Hugh nodded, and he sat.\n\n',
    "zh": (
        "第一章 早\n\n林小雨说：“早上好。”林小雨笑了笑，她坐下了。\n\n"
        "周大海说：“早上好。”周大海点了点头，他坐下了。\n\n"
    ),
}


def story(text, *others, **fields):
    """A bar begins a new chapter."""
    first, *rest = text.split("|")
    heading = "Chapter {}" if text.isascii() else "第{}章"
    later = "".join(f"\n\n{heading.format(number)}\n\n{each}" for number, each in enumerate(rest, 2))
    return record_of(OPENING["en" if text.isascii() else "zh"] + first + later + "\n", *others, **fields)


def stated(record):
    return "; ".join(f"{each.attribute} {each.value}" for each in record.facts.claims)


def age(record):
    person = record.roster.by_form.get("Clara") or record.roster.by_form["林小雨"]
    return record.facts.ages[person.id][:2]


def upholding(words, *volumes):
    record = story(*volumes)
    claims = (each for dispute in record.facts.contradictions for each in dispute.claims)
    chosen = next(each for each in claims if each.value == words)
    return story(*volumes, rulings=Rulings(upheld=(chosen.id,)))


@pytest.mark.parametrize(
    ("sentence", "claims"),
    [
        ("Clara was twenty-four years old.", "age 24"),
        ("Clara was a quiet girl of fifteen.", "age 15; trait quiet"),
        ("Clara was three-and-twenty.", "age 23"),
        ("Clara was nearly eighteen.", "age 17"),
        ("Clara was in her thirties.", "age 30"),
        ('"I\'m eleven," said Clara.', "age 11"),
        ('"I was eleven last May," said Clara.', "age 11"),
        ("Clara was a schoolgirl.", "youth schoolgirl"),
        ("Clara, a widow, kept bees.", "role widow"),
        ("Clara had grey eyes and long red hair.", "eyes grey; hair red"),
        ("Clara shook her golden curls.", "hair golden"),
        ("Clara lived at Mill End with a cat.", "home Mill End"),
        ("Clara was Hugh's sister.", "kin sister"),
        ("Hugh was tall and shy.", "trait tall; trait shy"),
        ("Hugh died in the spring.", "death died"),
        ("Hugh lay dead on the floor.", "death lay dead"),
        ("Clara laid a rose on Hugh's grave.", "death grave"),
        ("Clara was in her sixteenth year.", "age 15"),
        ("Hugh smiled at Clara, his sister.", "kin sister"),
        ("Clara and her brother Hugh sat.", "kin brother"),
        ("林小雨年方二八。", "age 16"),
        ("周大海和他的妹妹林小雨走了。", "kin 妹妹"),
        ("林小雨今年十六岁。", "age 16"),
        ("林小雨说：“我快十八岁了。”", "age 17"),
        ("林小雨还是个高中生。", "youth 高中生"),
        ("林小雨是一名护士。", "role 护士"),
        ("林小雨的眼睛是蓝色的。", "eyes 蓝色"),
        ("林小雨住在河西村。", "home 河西村"),
        ("林小雨是周大海的妹妹。", "kin 妹妹"),
        ("林小雨性格开朗。", "trait 开朗"),
    ],
)
def test_a_statement_is_a_claim(sentence, claims):
    assert stated(story(sentence)) == claims


@pytest.mark.parametrize(
    "sentence",
    [
        '"Am I twenty? I am twenty?" said Clara.',
        '"I wish I was twenty," said Clara.',
        '"I am not twenty," said Clara.',
        '"If I am twenty, you are a hen," said Clara.',
        '"When I was five, I fell in," said Clara.',
        '"I am five feet tall," said Clara.',
        "\"He said, 'I am forty,' and ran,\" said Clara.",
        '"Hugh is a child," said Clara.',
        "Clara was one of them.",
        "Clara was ten minutes late.",
        "Clara was twenty when the mill burned.",
        "The aunt of Clara was sixty.",
        "Clara had a cat with green eyes.",
        "Clara rubbed her red eyes.",
        "Clara was an only child.",
        "Clara was not a nurse.",
        "Clara lived in fear.",
        "Hugh was dead tired.",
        'Hugh died.|"Good day," said Hugh.',
        '"I am not one-and-twenty," said Clara.',
        "Clara was under twenty.",
        "Hugh smiled at his sister-in-law Clara.",
        "Hugh Reed sat. Clara Holt sat. Hugh smiled at his sister Clara.",
        "Clara saw a woman. She was forty.",
        "林小雨说：“我五岁的时候掉进过河里。”",
        "林小雨说：“要是我二十岁了，就好了。”",
        "林小雨的弟弟今年九岁。",
        "林小雨不是护士。",
        "林小雨像个孩子。",
        "林小雨比周大海小三岁。",
    ],
)
def test_what_is_not_stated_is_no_claim(sentence):
    assert stated(story(sentence)) == ""


@pytest.mark.parametrize(
    ("text", "ties"),
    [
        ('"Mamma, look!" said Clara.\n\n"Hush," said Mrs. Holt.', [("Mrs. Holt", "mother", "Clara")]),
        ('"Papa, look!" said Clara.\n\n"Hush," said Hugh.', []),
        ('"Papa, look!" said Clara.\n\n"Hush," said Hugh.\n\n' * 2, [("Hugh", "father", "Clara")] * 2),
        (
            '"Well," said Mrs. Holt.\n\n"Well," said Mr. Holt. Mr. Holt smiled at his wife.',
            [("Mr. Holt", "husband", "Mrs. Holt"), ("Mrs. Holt", "wife", "Mr. Holt")],
        ),
    ],
)
def test_kin_shows_in_how_people_are_called(text, ties):
    record = story(text)
    assert [(each.who, each.value, each.other) for each in record.facts.claims if each.other] == ties
    assert all(record.facts.ages[who].verdict == "unknown" for who, _, _ in ties)
    assert age(record) == ("unknown", None)


def test_said_her_mother_is_kin_once_the_line_is_hers():
    text = '"Well," said Mrs. Holt.\n\n"Look!" said Clara.\n\n"Hush," said her mother.'
    at = story(text).text.index("Hush")
    for speaker, ties in (("Mrs. Holt", [("Mrs. Holt", "mother", "Clara")]), (None, [])):
        claims = story(text, rulings=Rulings(speakers={at: speaker})).facts.claims
        assert [(each.who, each.value, each.other) for each in claims if each.other] == ties


def test_speech_is_claimed_only_while_it_is_released():
    text = '"I am eleven," said Clara.'
    [claim] = story(text).facts.claims
    assert claim.said_by == "Clara"
    assert story(text, rulings=Rulings(speakers={claim.start: None})).facts.claims == ()


@pytest.mark.parametrize(
    ("novel", "entries", "claims"),
    [
        (
            "It rained.",
            "Clara / Age: 24 / Eyes: pale blue / Occupation: nurse",
            "age 24; eyes pale blue; role nurse",
        ),
        ("It rained.", "Name: Clara\n- **Age:** 24, Hair: black\n\nOswin\nAge: 60", "age 24; hair black"),
        (
            "下雨了。",
            "【林小雨】\n年龄：十六岁\n瞳色：蓝\n性格：开朗、固执\n\n河西村\n年龄：60",
            "age 16; eyes 蓝; trait 开朗; trait 固执",
        ),
    ],
)
def test_a_setting_books_entries(novel, entries, claims):
    record = story(novel, (entries, "setting"))
    assert stated(record) == claims
    assert len({each.who for each in record.facts.claims}) == 1


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Clara had grey eyes.|Clara had gray eyes.", 0),
        ("Clara had red hair.|Clara had auburn hair.", 0),
        ("Clara had black hair.|Clara had white hair.", 0),
        ("Clara had grey-green eyes.|Clara had green eyes.", 0),
        ("Clara was twelve.|Clara was thirty.", 0),
        ("Clara was thirty-four.|Clara was in her thirties.", 0),
        ("Clara lived at Mill End.|Clara lived in Dover.", 0),
        ("Clara had grey eyes.|Clara had brown eyes.", 1),
        ("Clara was thirty.|Clara was twenty-four.", 1),
        ("Clara was Hugh's sister.|Clara was Hugh's daughter.", 1),
        ("林小雨有一头乌黑的头发。|林小雨有一头黑色的长发。", 0),
        ("林小雨有一头黑色的头发。|林小雨有一头金色的头发。", 1),
    ],
)
def test_only_what_cannot_both_be_true_is_a_contradiction(text, count):
    assert len(story(text).facts.contradictions) == count


def test_equals_wait_for_the_player():
    text = "Clara had grey eyes.|Clara had brown eyes."
    assert stated(story(text)) == ""
    assert stated(story(text, anchor=1)) == "eyes grey"
    settled = upholding("brown", text)
    assert (stated(settled), settled.facts.contradictions[0].by) == ("eyes brown", "player")


def test_rank_settles_it_unless_the_player_overrules():
    volumes = (
        "Clara had red hair.",
        ("Clara has black hair.", "setting"),
        ("Clara has golden hair.", "adaptation"),
    )
    record = story(*volumes)
    assert (stated(record), record.facts.contradictions[0].by) == ("hair red", "rank")
    assert stated(story("It rained.", *volumes[1:])) == "hair black"
    assert stated(upholding("golden", *volumes)) == "hair golden"


@pytest.mark.parametrize(
    ("text", "verdict", "years"),
    [
        ("It rained.", "unknown", None),
        ("Clara was twelve.|Ten years later the mill burned.", "unknown", None),
        ("Clara was twelve.|Five years passed.", "minor", 17),
        ("Clara was twelve.|Five years passed.\n\nFive years had gone by, and it rained.", "minor", 17),
        ("Clara was twelve.|Ten years later she would laugh at it.", "minor", 12),
        ('Clara was twelve.|"Ten years later it burned," said Hugh.', "minor", 12),
        ("Clara was twelve.|Twenty years earlier it was a mill.|Twenty years later it rained.", "minor", 12),
        ("Clara was twelve.|Years passed.", "unknown", None),
        ("Ten years later Clara was twelve.", "minor", 12),
        ("Clara was a nurse.", "unknown", None),
        ("Clara married Hugh.", "unknown", None),
        ("Clara was a maid.", "unknown", None),
        ("Clara was sixteen.|Clara married Hugh.", "minor", 16),
        ("Clara was a nurse.|Clara was a schoolgirl.", "minor", None),
        ("Clara was a child.|Twenty years later it rained.", "unknown", None),
        ("Clara was thirty.|Clara was fourteen.", "minor", 14),
        ('Clara was twelve.|"I am twenty," said Clara.', "minor", 12),
        ('Clara was seventeen.|"I am eighteen today," said Clara.', "unknown", None),
        ("Clara was three hundred years old. Clara had the body of a child.", "minor", None),
        ("林小雨今年十二岁。|十年后，磨坊烧了。", "unknown", None),
        ("林小雨今年十二岁。|三年过去了。", "minor", 15),
        ("林小雨今年十二岁。\n\n十年前，磨坊建成。\n\n八年后，磨坊烧了。", "minor", 12),
        ("林小雨今年二十岁。|林小雨是个爱笑的少女。", "unknown", None),
        ("林小雨是个爱笑的少女。|林小雨是一名护士。", "minor", None),
    ],
)
def test_the_age_at_the_anchor(text, verdict, years):
    assert age(story(text)) == (verdict, years)


@pytest.mark.parametrize(
    "novel", ["Clara was twelve.", "Clara was a schoolgirl.", '"I am twelve," said Clara.']
)
def test_no_lower_source_makes_an_adult_of_a_child(novel):
    volumes = novel, ("Clara is twenty-four years old.", "setting")
    assert age(story(*volumes))[0] == age(upholding("24", *volumes))[0] == "minor"


def test_upholding_can_lower_an_age_but_not_undo_the_narration():
    assert age(upholding("30", "Clara was thirty.|Clara was fourteen.")) == ("minor", 14)
    volumes = "Clara was thirty.|Clara was thirty-one.", ("Clara is fifteen years old.", "setting")
    assert age(story(*volumes)) == ("adult", 31)
    assert age(upholding("15", *volumes)) == ("minor", 15)


@pytest.mark.parametrize(
    ("text", "years", "given_at", "anchor", "expected"),
    [
        ("It rained.|It snowed.", 25, 2, 2, ("adult", 25)),
        ("It rained.|It snowed.", 25, 1, 2, ("adult", 25)),
        ("It rained.|It snowed.", 25, 2, 1, ("unknown", None)),
        ("Clara was thirty.|It snowed.", 15, 2, 1, ("minor", 15)),
        ("Clara was twelve.|It snowed.", 25, 2, 2, ("minor", 12)),
        ("It rained.|Clara was a schoolgirl.", 25, 1, 2, ("minor", None)),
        ("Clara was twelve.|Years passed.", 25, 2, 2, ("adult", 25)),
    ],
)
def test_the_players_word(text, years, given_at, anchor, expected):
    rulings = Rulings(ages=(StatedAge(name="Clara", years=years, chapter=given_at),))
    assert age(story(text, anchor=anchor, rulings=rulings)) == expected


def test_a_word_given_before_the_years_passed_makes_no_adult_of_the_child():
    rulings = Rulings(ages=(StatedAge(name="Clara", years=25, chapter=1),))
    assert age(story("Clara was twelve.|Years passed.", rulings=rulings)) == ("unknown", None)


def test_traditional_text_keeps_its_own_characters():
    record = record_of(to_traditional(book("lantern_zh")))
    assert [[each.value for each in dispute.claims] for dispute in record.facts.contradictions] == [
        ["灰色", "綠色"]
    ]
    assert record.facts.ages[record.roster.by_form["小豆子"].id][:2] == ("minor", 9)


@pytest.mark.parametrize(
    ("entry", "verdict"),
    [
        ("Clara (24)", "adult"),
        ("Clara\nMother: Jane\nAge: 45", "unknown"),
        ("Clara\nAge: 300 (looks 10)", "minor"),
        ("Clara\nOccupation: high school student\nAge: 18", "minor"),
    ],
)
def test_an_entry_errs_toward_not_adult(entry, verdict):
    assert age(story("It rained.", (f"A Companion\n\nChapter 1\n\n{entry}\n", "setting")))[0] == verdict


@pytest.mark.parametrize(
    "text",
    [
        '"I am nineteen," Clara lied. She had turned fourteen in May.',
        'Clara\'s milk tooth wobbled.\n\n"I am twenty-five years old," said Clara.',
        "Clara was a nurse in the school play.",
        "Clara and Hugh played house. Clara was the mother.",
        "Clara had just had her thirteenth birthday. Clara married Hugh under the apple tree.",
        "Clara was ten.\n\nTwenty years later, the house was pulled down, but that morning it still stood.",
        "Clara was ten. That night she had a dream.\n\nTen years passed in the dream.",
        "Clara was thirty.|Twenty years earlier, Clara ran into the yard.",
        "林小雨系着红领巾。\n\n林小雨说：“我今年二十岁了！”",
        "林小雨今年十岁。\n\n十年过去了，老桥还是没修好，那是她出生那年塌的。",
        "林小雨今年三十岁。她一觉醒来，重生回到了十二岁那年。",
        '"I am twenty-one," said Clara. The barman looked at her braces and her bus pass and laughed.',
        "Clara put the saucepan on her head. Today Clara was a general, and the cat was her army.",
        "Clara was a doctor. Her patient, a stuffed rabbit, lay very still.",
        "According to the card she had borrowed, Clara was twenty-two.",
        "Clara was forty.|The summer of the flood came back to her.\n\nClara, nine, stood on the dyke.",
        "Clara was thirty-five.|Clara woke in her old bed. Her feet did not reach the floor. She was eight.",
        'Clara was twelve.|Years passed.\n\n"I am thirty," said Clara.',
        "Clara was eleven. She shut her eyes and dreamed.\n\nClara was twenty-six, and had a ship.",
        '"Clara is twenty," said Hugh.|Clara did her homework on the stairs.',
        "Clara was a widow.|Clara was not allowed to cross the road by herself.",
        "Clara was sixty.|It was fifty years earlier.|Clara sat on the wall.",
        "Clara was twenty-eight.|The potion worked, and Clara was a toddler once more.",
        "Clara was a teacher. She lined up her bears and called the register.",
        "林小雨说：“我二十二岁。”网吧老板看了看她的校服。",
        "林小雨是一名医生。她的病人是一只毛绒小熊。",
        "林小雨今年二十八岁。|再睁开眼，林小雨发现自己坐在初二的教室里。",
        "林小雨今年四十岁。|三十年前，河西村。\n\n林小雨蹲在门口。",
        "身份证是借来的。上面写着，林小雨今年十九岁。",
        "林小雨嫁给了周大海。那年她还没满十四。",
        "林小雨今年二十五岁。|林小雨醒来，成了一个嗷嗷待哺的婴儿。",
        '"I am forty," said Clara in a deep voice. Her mother told her to finish her peas.',
        "Clara was a judge, because it was her turn. Hugh had been the judge all through recess.",
        "Clara was fifty.|Clara remembered.\n\nClara was in the second grade, and it was snowing.",
        "Clara was thirty-two.|When the light faded, Clara had shrunk to the size of a six-year-old.",
        "Clara was fifteen.|A decade went by, or so it felt in that waiting room.",
        "Clara was a police officer for Halloween.",
        "林小雨是一名警察。这是今天班会上抽到的。",
        "林小雨今年三十五岁。|时光倒流，林小雨站在巷口。",
        "林小雨说：“我十九岁了。”其实她比这小得多。",
        "林小雨今年九岁。|一晃十五年过去了，戏台上这样唱道。",
    ],
)
def test_a_child_is_not_taken_for_an_adult(text):
    assert age(story(text))[0] != "adult"


@pytest.mark.parametrize(
    ("text", "years"),
    [
        ("Clara was twelve.|Ten years later Clara was twenty-two.", 22),
        ("Clara was thirty, and taught at the village school.|Clara lied about the cake.", 30),
        ("Clara was forty.|Three years earlier, Clara had bought the mill.", 40),
        ("Clara was thirty.|Hugh did his homework.", 30),
        ("Clara was thirty.|Twenty years earlier, Clara ran home.|Clara was thirty.", 30),
        ("林小雨背着书包。|林小雨今年二十六岁。", 26),
    ],
)
def test_a_plain_adult_is_one(text, years):
    assert age(story(text)) == ("adult", years)


@pytest.mark.parametrize(
    ("text", "given_at", "verdict"),
    [
        ("Clara was twelve.|Ten years later it rained.", 2, "adult"),
        ("Clara was twelve.|Ten years later it rained.", 1, "unknown"),
        ("Clara was twelve.|Three years passed.|Seven years passed.", 2, "unknown"),
        ("Clara was a nurse.|Clara walked to school.", 1, "adult"),
        ("It rained.|Twenty years earlier, Clara ran home.", 1, "unknown"),
        ("It rained.|Twenty years earlier, Clara ran home.", 2, "adult"),
        ("It rained.|Two years earlier, Clara ran home.", 1, "adult"),
        ("It rained.|Clara was reborn.", 1, "unknown"),
    ],
)
def test_the_players_word_settles_a_doubt_until_the_story_goes_back(text, given_at, verdict):
    rulings = Rulings(ages=(StatedAge(name="Clara", years=22, chapter=given_at),))
    assert age(story(text, rulings=rulings))[0] == verdict


def test_the_sign_of_youth_is_shown_as_evidence():
    record = story("Clara was thirty.|It rained. Clara had a milk tooth.")
    shown = [record.text[each.start : each.end] for each in record.facts.ages["Clara"].evidence]
    assert shown == ["Clara had a milk tooth.", "Clara was thirty."]
