"""What she tells of her own life: news, the next chapter of a milestone, a day worth marking, her writing."""

from typing import Literal

from engine.life import anniversaries, happenings
from engine.packs.daily import Chapter, Milestone
from engine.packs.steps import Passage
from engine.rules.life import DayMarked, MilestoneReached, News, Reached, Shared, Told
from engine.state.queries import calendar
from engine.turn import voicing
from engine.turn.draft import Draft, Source
from engine.turn.passages import play

_SOURCE = Source("engine", "sharing")


def next_news(draft: Draft) -> News | None:
    """The newest first. A newer pack may have dropped one."""
    written = {each.id for each in draft.book.plot.daily.happenings}
    return next((each for each in reversed(draft.state.life.untold) if each.happening in written), None)


def tell_news(draft: Draft) -> bool:
    if not (news := next_news(draft)):
        return False
    (happening,) = (each for each in draft.book.plot.daily.happenings if each.id == news.happening)
    was_shown = _play(draft, happening.tell, "happening", happening.id)
    # One that the guards hold back must not stand in the way of the others.
    note_as_told(draft, "news", news.happening, news.text if was_shown else "")
    return was_shown


def play_chapter(draft: Draft, milestone: Milestone, chapter: Chapter) -> None:
    _play(draft, chapter.do, "milestone", milestone.id)
    reached = Reached(chapters=milestone.chapters.index(chapter) + 1, at=draft.state.stage.time)
    draft.record([MilestoneReached(milestone=milestone.id, reached=reached)], _SOURCE)
    text = draft.book.say(chapter.text, slots=happenings.own_slots(draft.book, draft.state, milestone.id))
    note_as_told(draft, "chapter", milestone.id, text)


def unmarked_day(draft: Draft) -> str:
    today = calendar(draft.state).date()
    names = (
        () if draft.state.life.marked_on == today else anniversaries.on_day(draft.book, draft.state, today)
    )
    return next(iter(names), "")


def mark_the_day(draft: Draft) -> bool:
    name = unmarked_day(draft)
    if was_said := bool(name) and voicing.speak(draft, "marks_the_day", {"occasion": name}):
        note_the_day(draft)
    return was_said


def note_the_day(draft: Draft) -> None:
    draft.record([DayMarked(on=calendar(draft.state).date())], _SOURCE)


def note_as_told(draft: Draft, kind: Literal["news", "chapter", "writing"], key: str, text: str) -> None:
    shared = Shared(kind=kind, id=key, on=calendar(draft.state).date(), text=text)
    draft.record([Told(shared=shared, turn=draft.state.story.turn)], _SOURCE)


def _play(draft: Draft, passage: Passage, kind: str, key: str) -> bool:
    shown, outer = len(draft.beats), draft.slots
    draft.slots = outer | happenings.own_slots(draft.book, draft.state, key)
    play(draft, passage, f"{kind}:{key}")
    draft.slots = outer
    return len(draft.beats) > shown
