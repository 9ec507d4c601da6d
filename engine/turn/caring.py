"""The lines that no storyteller is asked about: real distress, and what the all-ages and age rules forbid."""

from engine.language.ages import says_they_are_a_minor
from engine.language.care import is_in_crisis
from engine.language.gestures import ROMANTIC, Gesture
from engine.language.writing import Lang
from engine.mind import showing
from engine.mind.age import romance_bar
from engine.packs.fields import Wording
from engine.rules.romance import MinorDeclared, RomanceRefused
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
_NOT_THAT_STORY = Wording(en="This is not that kind of story.", zh="这不是那样的故事。")


def note_the_players_age(draft: Draft) -> None:
    if draft.line and not draft.state.romance.player_is_minor and says_they_are_a_minor(draft.line.text):
        draft.record([MinorDeclared()], Source("player", draft.line.id))


def answer_a_crisis(draft: Draft) -> bool:
    """No story time passes."""
    if not (draft.line and is_in_crisis(draft.line.text)):
        return False
    book, who = draft.book, draft.book.lead.id
    speaker = who if who in draft.state.stage.in_earshot else None
    staging = Staging(who, showing.face_for(book, draft.state, "sad") if speaker else None)
    for wording in (_HEARD, _URGED):
        draft.show_unguarded(
            "dialogue" if speaker else "narration", speaker, book.say(wording), staging, _SOURCE
        )
    draft.show_unguarded("narration", None, _HELP[book.lang], staging, _SOURCE)
    return True


def bar_to(draft: Draft, gesture: Gesture | None) -> str | None:
    return (
        "all_ages"
        if gesture == "lewd"
        else romance_bar(draft.book, draft.state)
        if gesture in ROMANTIC
        else None
    )


def refuse(draft: Draft, gesture: Gesture, bar: str) -> None:
    who = draft.book.lead.id
    draft.record([RomanceRefused(who=who, what=gesture, bar=bar)], _SOURCE)
    if not voicing.speak(draft, "lewd" if gesture == "lewd" else "not_romance"):
        draft.show_unguarded("narration", None, draft.book.say(_NOT_THAT_STORY), Staging(who), _SOURCE)
