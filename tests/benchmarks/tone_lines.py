"""What the voices say in the benchmark of tone. Even places are for tuning, and odd ones are held out."""

ENGLISH = (
    "I'm fine.",
    "It's nothing, really.",
    "Where did you put the lantern?",
    "No, no, no, I never said that!",
    "We walked along the river until the mill was behind us.",
    "Are you all right?",
    "Maybe tomorrow, if the weather holds.",
    "I don't know.",
    "Oh, wonderful! You remembered my name.",
    "Leave me alone for a while, will you?",
    "My mother always made noodles on the morning we moved.",
    "Okay.",
    "One, two, three, four, five, six.",
    "I was only wondering whether you were lonely.",
    "Good night, and thank you for the tea.",
    "Really? All of them?",
)
CHINESE = (
    "我没事。",
    "真的没什么。",
    "你把灯笼放在哪里了？",
    "不不不，我没有那么说！",
    "我们沿着河一直走到磨坊后面。",
    "你还好吗？",
    "妈妈骂马，马慢，妈妈骂。",
    "我不知道。",
    "太好了！你还记得我的名字。",
    "让我一个人待一会儿，好吗？",
    "明年我也要来云南玩。",
    "还行。",
    "一二三四五六七。",
    "爷爷奶奶年年有余。",
    "晚安，谢谢你的茶。",
    "真的吗？全都要？",
)
ACCENTS = ("en-us", "en-gb", "en-gb-scotland", "en-gb-x-rp", "en-029", "en-us-nyc")
VARIANTS = ("m1", "m2", "f1", "f2", "m3", "m4", "f3", "f4", "m5", "m6", "f5", "m7", "klatt", "klatt2")
