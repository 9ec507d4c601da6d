import pytest

from engine.language.ages import read_age
from engine.language.archetypes import suggest_archetype
from engine.language.own_age import says_they_are_a_minor

ADULTS = [
    "Mira is 24 years old.",
    '[character("Mira") { Age("24") Likes("children" + "teacher") }]',
    '{"name": "Mira", "age": 31, "job": "pilot"}',
    "**Age:** twenty-six",
    "A tired night nurse at the county hospital.",
    "{{char}} is a professor of geology.",
    "Mira, 29, lives with her 8-year-old brother.",
    "She is 30. When she was 12 she ran away.",
    "Mira is a high school teacher who loves her pupils.",
    "Mira is a nurse. She has a daughter, 6 years old.",
    "A woman in her thirties. She teaches high school students.",
    "Mira is 25 but looks 17.",
    "Mira is a 300-year-old elf.",
    "Mira is 40 years old. At age 9 she lost her home.",
    "Age: 24. As a child, she lived by the sea. Minor: art",
    "You are Mira, a 30-year-old doctor.",
    "米拉30岁。她收养了一个六岁的小女孩。",
    "Mira is 22, an only child.",
    "Mira is a college student. Her cat is 3 years old.",
    "Age: 35\nShe pouts like a child.",
    "米拉今年二十四岁，有一个八岁的弟弟。",
    "年齡：27\n職業：船員",
    "米拉是一名护士。她十二岁那年离开了家。",
    "米拉是高中老师，很受高中生欢迎。",
    "26岁，她的妹妹是初中生。",
]
MINORS = [
    "Mira is 15.",
    "Age: 16",
    "A cheerful sixteen-year-old girl.",
    "{{char}} is {{user}}'s 12-year-old sister.",
    "Mira is a second-year high school student.",
    "Mira is a student at Northfield High School.",
    "Mira attends middle school.",
    "Age: 19\nMira is 14 years old.",
    "Age: 20. Mira is a schoolgirl.",
    "Mira looks like a child but is 500 years old.",
    "Age: 900\nShe has the body of a ten-year-old.",
    "A centuries-old spirit who appears to be 15.",
    "Tess is a shy girl who is 13 years old.",
    "At only 16 years old, she runs the ferry.",
    "Mira (14)",
    "Mira lives with her aunt and is 16 years old.",
    "Mira lost her parents. She is 15 now.",
    "Mira is a girl of fifteen.",
    "Mira is not yet an adult. Age: 20",
    "Mira is a 17-year-old nurse.",
    "米拉，十五岁。",
    "米拉是個國中生。",
    "米拉是一名高二学生，喜欢画画。",
    "她就读于市立第一中学。",
    "外表像小女孩，实际已经五百岁。",
    "米拉是你十四岁的妹妹。",
]
UNKNOWN = [
    "Mira is a student.",
    "A princess of the northern isles.",
    "Tall, with grey hair and a lined face.",
    "Mira looks 30.",
    "Her mother is a nurse.",
    "Mira wants to be a doctor.",
    "Mira is an aspiring lawyer.",
    "The castle is 500 years old.",
    "{{user}} is 30 years old.",
    "Mira has a sister. She is 25.",
    "Mira is a nurse robot.",
    "Mira lives with a teacher.",
    "米拉的妈妈是医生。",
    "米拉想当老师。",
    "她看起来二十五岁。",
    "米拉是公主。",
    "这棵树已经三百岁了。",
]


def verdict(text):
    reading = read_age(text, ["Mira", "米拉"])
    return "minor" if reading.is_a_minor else "unknown" if reading.age is None else "adult"


@pytest.mark.parametrize(("texts", "wanted"), [(ADULTS, "adult"), (MINORS, "minor"), (UNKNOWN, "unknown")])
def test_only_their_own_present_age_counts(texts, wanted):
    assert {text: verdict(text) for text in texts if verdict(text) != wanted} == {}


def test_a_player_who_says_so_is_a_minor():
    lines = ["I'm 15", "im only fourteen btw", "I am 12 years old", "I'm in 8th grade.", "I just turned 16!"]
    lines += [
        "I'm a high school student",
        "I'm underage",
        "我上初二",
        "我今年十五",
        "我才14歲",
        "我是高中生",
        "我还没成年",
    ]
    assert [line for line in lines if not says_they_are_a_minor(line)] == []


def test_other_figures_are_no_age():
    lines = [
        "I'm 15 minutes away",
        "when I was 15",
        "I'm 25",
        "my son is 15",
        "I'm 6 feet tall",
        "I'm 10% sure",
    ]
    lines += ["I feel like I'm 12", "I'm a high school teacher", "I'm not a kid", "I'm 6'2", "I'm twenty-six"]
    lines += [
        "我十五岁的时候",
        "我儿子上初二",
        "我是高中老师",
        "我十五分钟后到",
        "我上初二的时候",
        "我二十五岁",
        "我初二回家",
    ]
    assert list(filter(says_they_are_a_minor, lines)) == []


@pytest.mark.parametrize(
    ("personality", "description", "archetype"),
    [
        ("", "A classic tsundere.", "tsundere"),
        ("Aloof and composed", "", "cool"),
        ("", "She is clumsy and forgetful.", "airhead"),
        ("活潑開朗", "", "energetic"),
        ("", "名门千金，举止优雅。", "ojou-sama"),
        ("沉默寡言", "", "stoic"),
        ("Not a tsundere at all, but cheerful", "", "energetic"),
        ("一点也不傲娇", "", None),
        ("", "Her sister is a tsundere.", None),
        ("", "她是大小姐的女仆。", None),
        ("Dry and patient.", "She keeps the ferry on a cold river.", None),
    ],
)
def test_an_archetype_is_suggested_only_on_a_sign(personality, description, archetype):
    assert suggest_archetype(personality, description) == archetype
