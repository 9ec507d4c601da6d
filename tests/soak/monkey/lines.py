"""What is typed: lines that the game understands, and lines that nobody should have sent."""

import yaml

from tests.app.window.tour import TRANSCRIPTS

WALKS = [
    [turn for turn in yaml.safe_load(path.read_bytes())["turns"] if isinstance(turn, dict)]
    for path in sorted(TRANSCRIPTS.glob("*.yaml"))
]
SENSIBLE = [
    *(line for turns in WALKS for turn in turns for line in (turn["en"], turn["zh-CN"])),
    *("Remind me to water the plants in 20 minutes", "提醒我明天九点给牙医打电话", "Good night.", "晚安。"),
    *("My sister's cat is called Biscuit.", "我姐姐的猫叫饼干。", "Do you remember my cat?", "你还记得吗？"),
    *("What have you been up to?", "你最近在忙什么？", "You are useless.", "对不起。", "Everyone, hello!"),
]
SHORT = [
    "a",
    "e",
    "lamp",
    "Nana",
    "灯",
    "的",
    "Ilse",
    "守塔人",
    "1",
    "3",
    "7",
    "30",
    "4096",
    "mock",
    "delete",
]
TIMES = [
    "in 2 minutes",
    "tomorrow at 9",
    "every Monday at 18:00",
    "20分钟后",
    "每天8:00",
    "whenever",
    "31 Feb",
]
ODD = [
    *("", " ", "\n\n", "\t", "…", "0", "-1", "1e999", "nan", "9" * 40, "²", "٣", "%s %(x)s {0} {name} {"),
    *("{{user}} {{char}}", "<b>bold</b> &amp; <img>", "'; -- \"", "* OR NEAR(", "\\", "a/b:c?", "[", "(?"),
    *("👩‍👩‍👧‍👦🏳️‍🌈", "e" + "\u0301" * 60, "\u202eright to left", "مرحبا שלום", "\u200b\ufeff", "a\x00b\x1b"),
    *("one\r\ntwo\u2028three", "ＡＢＣ　１２３", "𠮷野家", "繁體中文也可以嗎？", "。" * 90, "W" * 300),
    *("word " * 380, "长" * 1999, "too long " * 700, "line\n" * 60),
]


def any_line(dice):
    return dice.choice(dice.choices([SENSIBLE, SHORT, TIMES, ODD], [4, 3, 1, 3])[0])
