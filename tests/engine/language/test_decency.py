from engine.language.decency import allure_in, breaks_all_ages, romance_in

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
