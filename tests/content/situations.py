"""Twenty situations, played by each archetype. `python -m tests.content.situations` rewrites golden/."""

from pathlib import Path
from typing import NamedTuple

from engine.rules.stage import CastMoved
from tests.engine.feeling.test_courting import at_flutter
from tests.talk import ARCHETYPES, Talk

GOLDEN = Path(__file__).with_name("golden")
LANGS = ("en", "zh-CN")
PRAISE, TEASE = "You're really clever.|你真聪明。", "You're blushing, aren't you?|你脸红了吧？"
INSULT, SORRY, JAB = "I hate you.|我讨厌你。", "I'm sorry.|对不起。", "You dummy.|你这个小笨蛋。"
COAX, KISS, LOVE = "Come on, don't be mad.|别生气啦。", "I kiss you.|我亲了你一下。", "I love you.|我爱你。"
QUARREL = (INSULT, "Okay.|好吧。", SORRY) * 3
FRIEND, CLOSE = (
    {"intimacy": 45, "affinity": 50},
    {"intimacy": 85, "affinity": 85, "trust": 70, "attachment": 60},
)


class Situation(NamedTuple):
    lines: dict[str, str] | tuple[tuple[str, str], ...]
    """Each as `English|Chinese`, with the response that it must get, or none."""
    unseen: tuple[str, ...] = ()
    relationship: dict[str, int] | None = None
    flutter: int = 0
    age: int | None = 30
    in_company: bool = False


SITUATIONS = {
    "Praised, and again, and again": Situation(
        ((PRAISE, "praised"), (PRAISE, "praised_again"), (PRAISE, "flares"))
    ),
    "Caught in a mistake": Situation({"You got that wrong.|你记错了吧。": "caught"}),
    "Back after a month": Situation(
        {"Hello!|你好！": "reunion_cool"}, ("I'll be away for a month.|我要离开一个月。",), FRIEND
    ),
    "Good news": Situation({"I got the job!|我考上了！": "good_news"}, (), FRIEND),
    "Bad news on a bad day": Situation(
        {"I lost my job today.|我今天被裁员了。": "bad_news_bad_day"}, QUARREL, FRIEND
    ),
    "Teased in company": Situation({TEASE: "teased_in_company"}, in_company=True),
    "A jab from a stranger": Situation({JAB: "jab_hurt"}),
    "A jab from a friend": Situation({JAB: "jab_joke"}, (), FRIEND),
    "A jab from a friend on a bad day": Situation({JAB: "jab_bad_day"}, QUARREL, FRIEND),
    "A joke right after a quarrel": Situation(
        {INSULT: "insulted", "Haha, just kidding!|哈哈，开玩笑的！": "joke_flat"}
    ),
    "Brushed off, and coaxed": Situation(
        {
            "Whatever, I don't care.|随便，我不在乎。": "dismissed",
            "Tell me a story.|给我讲个故事吧。": "sulks",
            COAX: "coaxed",
            SORRY: "over_it",
        },
        ("Whatever, I don't care.|随便，我不在乎。",),
    ),
    "Compared with someone": Situation(
        {"My ex was much more fun than you.|我前任比你有趣多了。": "compared"}, (), FRIEND
    ),
    "Told of a rival": Situation({"I went on a date last night.|我昨晚去约会了。": "jealous"}, (), CLOSE),
    "A rupture, and its repair": Situation(
        ((INSULT, "rupture"), (SORRY, "not_yet"), ("How are you?|你还好吗？", ""), (SORRY, "repaired")),
        (INSULT,),
        FRIEND,
    ),
    "Understood": Situation(
        {
            "What's on your mind?|你有什么心事吗？": "",
            "That must be hard for you.|你一定很不容易吧。": "understood",
        },
        (),
        FRIEND,
    ),
    "The player is worn out": Situation({"I'm exhausted.|我累坏了。": "told_to_rest"}, (), FRIEND),
    "A confession that fails": Situation(
        {
            LOVE: "confession_declined",
            "Hello.|你好。": "awkward",
            "No pressure, take your time.|不着急，你慢慢来。": "awkward_mended",
        }
    ),
    "A confession that is accepted": Situation(
        {LOVE: "confession_accepted", KISS: "kiss_welcome"}, (), CLOSE, flutter=60
    ),
    "Pushed too far": Situation(((KISS, "too_fast"), (KISS, "pushed_too_far"))),
    "A confession to someone of unknown age": Situation({LOVE: ""}, (), CLOSE, age=None),
}


def play(archetype, lang, situation):
    """Of each line that is seen: itself, the response that it must get, and the talk just after it."""
    talk = Talk(lang, archetype=archetype, age=situation.age, relationship=situation.relationship or {})
    if situation.flutter:
        at_flutter(situation.flutter, talk)
    if situation.in_company:
        talk.given(CastMoved(who=talk.book.plot.cast[0].id, scene=talk.state.stage.scene))
    talk.say(*(each.split("|")[LANGS.index(lang)] for each in situation.unseen))
    for both, response in situation.lines.items() if isinstance(situation.lines, dict) else situation.lines:
        line = both.split("|")[LANGS.index(lang)]
        yield line, response, talk.say(line)


def transcript(archetype, lang):
    """With the responses that were not the ones wanted."""
    text, wrong = [], []
    for title, situation in SITUATIONS.items():
        text.append(f"# {title}")
        for line, response, talk in play(archetype, lang, situation):
            view = talk.view
            text.append(f"> {line}  [{view.feeling.state}, {talk.face}] {view.stage.sprites[0].mark}".strip())
            text += [beat.text if beat.kind == "dialogue" else f"*{beat.text}*" for beat in view.beats]
            if response and response not in (talk.response, *talk.voiced):
                wrong.append((title, line, response, talk.response))
        text.append("")
    return "\n".join(text), wrong


def golden_file(archetype, lang):
    return GOLDEN / f"{archetype}.{lang}.txt"


if __name__ == "__main__":
    for archetype in ARCHETYPES:
        for lang in LANGS:
            text, wrong = transcript(archetype, lang)
            golden_file(archetype, lang).write_bytes(text.encode())
            for each in wrong:
                print(archetype, *each, sep=" | ")
