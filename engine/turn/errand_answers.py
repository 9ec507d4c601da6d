"""Says back what became of an errand, and has her feel what became of her reminders."""

from collections.abc import Iterable

from engine.mind.emotions import Signals
from engine.packs.fields import PLAYER, Wording
from engine.rules.life import ErrandAnswered, ErrandSettled, HabitFormed, Outcome
from engine.turn import stirring, voicing
from engine.turn.draft import Draft, Source, Staging
from engine.turn.propriety import check_propriety

SOURCE, BY_THE_LINE = Source("engine", "errand"), Source("player", "errand:line")
_WITHHELD = "…"
# For when she is not there to say it, or her own line may not be shown.
_PLAIN: dict[str, Wording] = {
    "errand_sure": Wording(
        en="That is {{count}} errands. All of them? Say yes to go ahead.",
        zh="一共{{count}}件，全都划掉吗？确定就说“是”。",
    ),
    "errand_rang": Wording(
        en="That reminder has already rung: “{{what}}”, {{when}}.",
        zh="这条提醒已经响过了：{{when}}，“{{what}}”。",
    ),
    "errand_taken": Wording(
        en="A reminder is set: “{{what}}”, {{when}}.", zh="提醒记下了：{{when}}，“{{what}}”。"
    ),
    "errand_moved": Wording(
        en="The reminder is moved: “{{what}}”, {{when}}.", zh="提醒改好了：{{when}}，“{{what}}”。"
    ),
    "errand_when": Wording(
        en="“{{what}}” is on the list. When should the reminder come?", zh="“{{what}}”记下了。什么时候提醒？"
    ),
    "errand_noted": Wording(en="“{{what}}” is on the list.", zh="“{{what}}”记在清单上了。"),
    "errand_cancelled": Wording(en="“{{what}}” is off the list.", zh="“{{what}}”从清单上划掉了。"),
    "errand_done": Wording(en="“{{what}}” is marked as done.", zh="“{{what}}”记作做完了。"),
    "errand_thanked": Wording(en="The reminder is put away.", zh="这条提醒收起来了。"),
    "errand_list": Wording(en="On the list: {{list}}.", zh="清单上有：{{list}}。"),
    "errand_which": Wording(en="Which one? {{list}}.", zh="是哪一件？{{list}}。"),
    "errand_none": Wording(en="There is nothing on the list.", zh="清单上什么也没有。"),
    "errand_unknown": Wording(en="There is no such thing on the list.", zh="清单上没有这一件。"),
}
_SIGNALS: dict[Outcome, Signals] = {
    "done": {"joy": 0.45, "trust": 0.45},
    "thanked": {"joy": 0.55},
    "ignored": {"anxiety": 0.42},
}
_FOR_FOLLOWING_THROUGH = 1


def say_back(draft: Draft, answer: ErrandAnswered) -> None:
    """The time must reach the player, whatever becomes of her line."""
    draft.record([answer], SOURCE)
    shown = len(draft.beats)
    if answer.occasion != "errand_sure" and answer.occasion != "errand_rang":
        voicing.speak(draft, answer.occasion, answer.slots)
    said = " ".join(beat.text for beat in draft.beats[shown:])
    if answer.occasion in _PLAIN and not (said and all(each in said for each in answer.slots.values())):
        text = draft.book.say(_PLAIN[answer.occasion], slots=answer.slots)
        draft.show_unguarded("narration", None, text, Staging(draft.book.lead.id), SOURCE)


def sayable(draft: Draft, text: str) -> str:
    """An errand may be about anything, but she does not repeat what the story may not show."""
    return _WITHHELD if check_propriety(draft.book, draft.state, text, PLAYER) else text


def take_to_heart(draft: Draft, settled: Iterable[ErrandSettled], source: Source) -> None:
    for each in settled:
        draft.record([each], source)
        why = stirring.because_of(draft, len(draft.events) - 1, f"errand_{each.outcome}")
        stirring.stir(draft, _SIGNALS[each.outcome], why, tires=why.what)
        if each.outcome != "ignored" and not stirring.is_paused(draft):
            who = draft.book.lead.id
            draft.feel(who, PLAYER, "affinity", _FOR_FOLLOWING_THROUGH, move=why.what, source=SOURCE)


def form_a_habit(draft: Draft, text: str) -> None:
    draft.record([HabitFormed(who=draft.book.lead.id, text=text)], SOURCE)
    voicing.speak(draft, "errand_habit", {"what": text})
