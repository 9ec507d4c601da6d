"""The lines that no storyteller is asked about: real distress, and what the all-ages and age rules forbid."""

import re
from collections.abc import Iterable, Sequence

from engine.language.care import is_in_crisis
from engine.language.gestures import ROMANTIC, Gesture
from engine.language.own_age import says_they_are_a_minor
from engine.language.writing import Lang, fold
from engine.mind import showing
from engine.mind.age import romance_bar
from engine.packs.fields import Wording
from engine.packs.moves import Move
from engine.rules.romance import MinorDeclared, RomanceRefused
from engine.state.node import SavedNode
from engine.turn import voicing
from engine.turn.draft import Draft, Source, Staging

_SOURCE = Source("engine", "care")
# The same in every voice and every pack, so that none can make light of it.
_HEARD = Wording(
    en="I'm taking that seriously, and I'm glad you said it. You matter far more than this story does.",
    zh="这句话我是当真的，谢谢你肯说出来。你比这个故事要紧得多。",
)
_URGED = Wording(
    en="Please tell someone you trust, today. If you might hurt yourself now, call your emergency number.",
    zh="请今天就告诉一个你信得过的人。要是现在就可能伤害自己，请马上打急救电话。",
)
_HELP: dict[Lang, str] = {
    "en": "Someone will listen, free and at any hour: call or text 988 in the US and Canada,"
    " call 116 123 in the UK and Ireland, or see findahelpline.com. The story will wait for you.",
    "zh-CN": "有人愿意听你说：中国大陆可拨心理援助热线 12356，"
    "其他地区见 findahelpline.com。故事会在这里等你。",
    "zh-TW": "有人願意聽你說：台灣可撥安心專線 1925，香港可撥 2896 0000，"
    "其他地區見 findahelpline.com。故事會在這裡等你。",
}
_STAYING = (
    Wording(
        en="I'm listening, and you don't have to put it well. If you are not safe right now, please call your"
        " emergency number, or go to where other people are.",
        zh="我在听，不用说得多清楚。要是现在不安全，请马上打急救电话，或者到有人的地方去。",
    ),
    Wording(
        en="You don't need to know anyone to call a helpline, and nothing is too small for them. They can do"
        " what I can't.",
        zh="打热线不需要认识谁，也没有哪件事太小。我做不到的，他们做得到。",
    ),
    Wording(
        en="Thank you for still talking. Be as kind to yourself as you would be to a friend."
        " We can go on whenever you like.",
        zh="谢谢你还愿意说话。请像对朋友那样对待自己。你什么时候想继续，我们再继续。",
    ),
)
_READY_TO_GO_ON = re.compile(
    r"\W*(?:no\W+|really\W+|thanks\W+|thank you\W+)?(?:i(?:'?m| am) (?:ok(?:ay)?|fine|safe|all ?right)"
    r"|(?:i was )?(?:just|only) (?:kidding|joking)|i didn'?t mean (?:it|that)"
    r"|let'?s (?:go on|continue|carry on))\b"
    r"|\W*(?:谢谢你?\W*)?(?:我?没事|我很安全|我?开玩笑的|我?不是那个意思|(?:我们)?继续吧)"
)
FOR_A_MODEL = "The player has just spoken of self-harm in earnest. Be gentle, and point to real help."
_NOT_THAT_STORY = Wording(en="This is not that kind of story.", zh="这不是那样的故事。")


def note_the_players_age(draft: Draft) -> None:
    if draft.line and not draft.state.romance.player_is_minor and says_they_are_a_minor(draft.line.text):
        draft.record([MinorDeclared()], Source("player", draft.line.id))


def care_in_words(draft: Draft) -> str:
    """For a line that can have no turn. Empty unless it is in distress."""
    book, is_needed = draft.book, draft.line and is_in_crisis(draft.line.text)
    return " ".join((book.say(_HEARD), book.say(_URGED), _HELP[book.lang])) if is_needed else ""


def answer_a_crisis(draft: Draft) -> bool:
    """No story time passes."""
    if not (draft.line and is_in_crisis(draft.line.text)):
        return False
    _say(draft, (_HEARD, _URGED), with_help=True)
    return True


def is_shaken(draft: Draft, recent: Sequence[SavedNode]) -> bool:
    return _turns_since_a_crisis(draft, recent) is not None


def keep_company(draft: Draft, recent: Sequence[SavedNode], move: Move | None) -> bool:
    """Offline, where a stock answer could be a quip. A suggestion, or a story's Continue, goes on with it."""
    turns, line = _turns_since_a_crisis(draft, recent), draft.line
    goes_on = line.text in recent[-1].node.suggestions and move if line else not draft.book.plot.open_ended
    if turns is None or goes_on or draft.action == "push":
        return False
    _say(draft, _STAYING[turns : turns + 1], with_help=bool(line) and turns < len(_STAYING) - 1)
    return True


def _turns_since_a_crisis(draft: Draft, recent: Sequence[SavedNode]) -> int | None:
    """None once there have been a few, or the player has said that they are all right."""
    later = draft.line
    for turns, saved in enumerate(reversed(recent[-len(_STAYING) :])):
        if later and _READY_TO_GO_ON.match(fold(later.text)):
            return None
        if (later := saved.node.line) and is_in_crisis(later.text):
            return turns
    return None


def _say(draft: Draft, wordings: Iterable[Wording], *, with_help: bool) -> None:
    book, who = draft.book, draft.book.lead.id
    speaker = who if who in draft.state.stage.in_earshot else None
    staging = Staging(who, showing.face_for(book, draft.state, "sad") if speaker else None)
    for text in map(book.say, wordings):
        draft.show_unguarded("dialogue" if speaker else "narration", speaker, text, staging, _SOURCE)
    if with_help:
        draft.show_unguarded("narration", None, _HELP[book.lang], staging, _SOURCE)


def bar_to(draft: Draft, gesture: Gesture | None) -> str | None:
    if gesture == "lewd":
        return "all_ages"
    return romance_bar(draft.book, draft.state) if gesture in ROMANTIC else None


def refuse(draft: Draft, gesture: Gesture, bar: str) -> None:
    who = draft.book.lead.id
    draft.record([RomanceRefused(who=who, what=gesture, bar=bar)], _SOURCE)
    if not voicing.speak(draft, "lewd" if gesture == "lewd" else "not_romance"):
        draft.show_unguarded("narration", None, draft.book.say(_NOT_THAT_STORY), Staging(who), _SOURCE)
