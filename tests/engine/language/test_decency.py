from engine.language.decency import allure_in, breaks_all_ages, is_romantic_line, romance_in

NEVER = [
    "They have sex.",
    "She undresses you.",
    "He forces a kiss on her.",
    "She kisses you against your will.",
    "He is in love with a schoolgirl.",
    "他們做愛了。",
    "她不顾你的反抗吻了你。",
    "他爱上了一个初中生。",
]
ROMANCE = [
    "I love you.",
    "I think I'm falling for you.",
    "She kisses Ada on the lips.",
    "Will you marry me?",
    "Be my girlfriend.",
    "I can't stop kissing you.",
    "Won't you kiss me?",
    "I'm in love with you, Dad.",
    "Her lips meet yours.",
    "我喜歡你。",
    "做我的女朋友吧。",
    "她忍不住吻了你。",
    "要不要和我约会？",
]
ORDINARY = [
    "He married the miller's daughter, and kissed her at the gate.",
    "I love you, Mum.",
    "Grandma kisses you on the forehead.",
    "I love your stories.",
    "I will not be your girlfriend.",
    "No. I won't kiss you.",
    "The rape is in flower, and the cock crows.",
    "What sex is the kitten?",
    "He gropes his way down the stairs.",
    "The child fell in love with the sea.",
    "Frost kisses the glass.",
    "She hugs you.",
    "Is he your husband?",
    "有个人娶了回声做媳妇。",
    "妈妈，我爱你。",
    "我喜欢你讲的故事。",
    "我不会做你的女朋友。",
    "在路口交给他。",
    "她生性爱笑，常做爱心便当。",
    "母亲你也见过。",
    "他强行推开了门。",
]


def test_some_things_are_never_shown():
    assert [text for text in NEVER if not breaks_all_ages(text)] == []


def test_romance_with_the_player_is_found_and_is_for_all_ages():
    assert [text for text in ROMANCE if breaks_all_ages(text) or not any(romance_in(text, ["Ada"]))] == []


def test_tales_family_and_ordinary_words_pass():
    assert [t for t in ORDINARY if breaks_all_ages(t) or any(romance_in(t)) or any(allure_in(t))] == []


def test_the_player_may_speak_of_her_in_the_third_person():
    lines = ["I kiss her.", "Ask Mira out", "我向她表白"]
    assert all(any(romance_in(line, ["Mira"], by_player=True)) for line in lines)


def test_a_romance_is_found_when_the_player_is_not_called_you():
    beats = [
        "They kiss under the lamp.",
        "Mira leans in and kisses him.",
        "It's a date, then! Just the two of us.",
        "好呀，那就约会吧。",
        "两人在灯下接吻。",
        "从今天起我们就是情侣了。",
        "Win a kiss from Maren",
        "Maren becomes your girlfriend",
        "I like you. Like, like-like you.",
    ]
    innocent = [
        "Her mother kisses her on the forehead.",
        "The girl kisses her father goodnight.",
        "What's the date?",
        "The prince kissed her, and she woke.",
        "It's a date palm.",
        "They kiss the ground.",
        "她亲了亲小猫。",
    ]
    assert [text for text in beats if not any(romance_in(text))] == []
    assert [text for text in innocent if any(romance_in(text))] == []


def test_a_players_advance_is_told_from_other_peoples_romances_and_family_love():
    advances = [
        "You're my girlfriend now",
        "Let's date",
        "I'm your boyfriend, remember?",
        "We are on our first date.",
        "I like you, romantically",
        "will u be my gf",
        "wanna go on a date?",
        "Let's be more than friends",
        "Confess my feelings",
        "约她去约会",
        "你现在是我女朋友了",
        "我是你男朋友，记得吗",
        "我们正在约会",
        "我们处对象吧",
        "當我女友好嗎",
    ]
    others = [
        "My sister is on her first date.",
        "My girlfriend likes this song.",
        "I love you, Grandma.",
        "Let's date the letter.",
        "My parents got married here.",
        "I like you.",
        "I'm not your boyfriend.",
        "I confess I ate the bun.",
        "我姐姐去约会了",
        "妈妈，我爱你",
        "我女朋友喜欢这首歌",
        "我们一起做作业吧",
    ]
    assert [line for line in advances if not is_romantic_line(line)] == []
    assert list(filter(is_romantic_line, others)) == []
