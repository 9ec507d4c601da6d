"""The nodes of daily life that no line of the player's asks for."""

from collections.abc import Callable, Container, Iterator
from datetime import timedelta
from functools import partial
from hashlib import sha256
from random import Random
from typing import NamedTuple

from engine.language.replying import is_grave
from engine.language.writing import letters
from engine.life import happenings
from engine.life.schedule import DAY
from engine.mind import closeness, showing
from engine.mind.tact import is_off_limits
from engine.packs.fields import Wording
from engine.packs.occasions import OfHerDay
from engine.rules import loops
from engine.rules.life import SpokeFirst
from engine.rules.progress import MoveChosen
from engine.state.node import Position
from engine.state.queries import calendar, gathered
from engine.time_of_day import is_between
from engine.turn import living, passing, sharing, voicing
from engine.turn.aftermath import SHORTEST_ABSENCE
from engine.turn.draft import Draft, Source, Staging
from engine.turn.errand_answers import sayable
from engine.turn.initiative import has_come_due
from engine.turn.outside import Outside
from engine.view.staging import stage_view

_SOURCE = Source("author", "unprompted")
_LEFT_ALONE_FOR, _A_TODO_IS_OLD = timedelta(hours=2), 2 * DAY
_MOST_UNANSWERED, _A_RUN_OF_NIGHTS, _CHOOSES_TO_WRITE = 2, 3, 0.6
_WRITTEN = Wording(en="{{char}} has left something in writing.", zh="{{char}}留下了几行字。")


class Approach(NamedTuple):
    subject: str
    text: str

    @property
    def words(self) -> str:
        return _digest(self.text)


def speak_first(
    draft: Draft, outside: Outside, used: Container[str], forgotten: frozenset[str]
) -> Approach | None:
    """Never on a subject, or in words, that she has `used`."""
    state, life = draft.state, draft.state.life
    is_at_peace = (
        not closeness.is_aggrieved(draft.book, state) and showing.leading(draft.book, state).state != "sulky"
    )
    if not (is_at_peace and _has_time(draft, _LEFT_ALONE_FOR)) or life.presence.drowsy:
        return None
    for subject, speak in _subjects(draft, outside, used, forgotten):
        restore = draft.savepoint()
        if subject not in used and speak() and draft.beats:
            text = next((beat for beat in draft.beats if beat.kind == "dialogue"), draft.beats[0]).text
            if _digest(text) not in used:
                draft.record([SpokeFirst(), MoveChosen(move=None)], _SOURCE)
                return Approach(subject, text)
        restore()
    return None


def feels_like_writing(draft: Draft, outside: Outside) -> bool:
    """On some days she chooses silence."""
    state, wishes, today = draft.state, outside.wishes, calendar(draft.state).date()
    has_written = any(each.kind == "writing" and each.on == today for each in state.life.shared)
    is_time = wishes.free_time and is_between(outside.now, wishes.free_from, wishes.free_until)
    is_minded = Random(f"{state.story.seed}|writing|{today}").random() < _CHOOSES_TO_WRITE
    return is_time and is_minded and not has_written and _has_time(draft, happenings.AWAY_FROM)


def write(draft: Draft, told: str = "") -> bool:
    """What a model has `told`, or else one of the author's pieces."""
    book, who, key = draft.book, draft.book.lead.id, ""
    if not told and (pieces := happenings.unwritten(book, draft.state)):
        piece = Random(f"{draft.state.story.seed}|{calendar(draft.state).date()}").choice(pieces)
        told, key = book.say(piece.text, slots=happenings.own_slots(book, draft.state, piece.id)), piece.id
    restore = draft.savepoint()
    draft.show_unguarded("narration", None, book.say(_WRITTEN), Staging(who), _SOURCE)
    if not told or draft.show("dialogue", who, told, Staging(who), _SOURCE):
        restore()
        return False
    sharing.note_as_told(draft, "writing", key, told)
    return True


def show_any_change(draft: Draft, parent: Position) -> bool:
    """For a player who is looking on."""
    former, presence = parent.state.life.presence, draft.state.life.presence
    stages = (stage_view(draft.book, state) for state in (parent.state, draft.state))
    was, now = ((each.place, each.background) for each in stages)
    if (former.block, former.is_quiet, was) == (presence.block, presence.is_quiet, now):
        return False
    passing.note_what_is_seen(draft)
    living.show_where_she_is(draft)
    return True


def _has_time(draft: Draft, since_the_player: timedelta) -> bool:
    life, stage = draft.state.life, draft.state.stage
    is_alone = stage.time - (life.heard_at or stage.time) >= since_the_player
    is_by_herself = gathered(draft.book, draft.state) == [draft.book.lead.id]
    return is_alone and life.presence.availability == "free" and is_by_herself


def _subjects(
    draft: Draft, outside: Outside, used: Container[str], forgotten: frozenset[str]
) -> Iterator[tuple[str, Callable[[], bool]]]:
    """The most pressing first."""
    book, state, life, who = draft.book, draft.state, draft.state.life, draft.book.lead.id
    say, today = partial(_say_afresh, draft, used), outside.now.date()
    if occasion := sharing.unmarked_day(draft):
        yield (
            f"day:{calendar(state).date()}",
            lambda: say("marks_the_day", occasion=occasion) and _marked(draft),
        )
    business = state.loops.of(who)
    for loop in business.open:
        is_due = loop.kind == "plan" and loop.raised_turn is None and has_come_due(loop, state)
        if is_due and not (is_grave(loop.text) or is_off_limits(business, loop.text, forgotten)):
            yield f"plan:{loop.digest}", partial(_ask_after, draft, used, loop)
    nights = life.late_nights
    if (
        len(nights) == _A_RUN_OF_NIGHTS
        and nights[0] + (_A_RUN_OF_NIGHTS - 1) * DAY == nights[-1] >= today - DAY
    ):
        yield f"late:{nights[-1].toordinal() // 7}", partial(say, "first_late_nights")
    if life.heard_at and (state.stage.time - life.heard_at).days >= SHORTEST_ABSENCE:
        yield f"hello:{life.heard_at}", partial(say, "first_hello")
    if life.unanswered >= _MOST_UNANSWERED:
        return
    if (due := happenings.chapter_due(book, state)) and due[1].summons:
        text = book.say(due[1].summons, slots=happenings.own_slots(book, state, due[0].id))
        yield f"chapter:{_digest(text)}", lambda: not draft.show("dialogue", who, text, Staging(who), _SOURCE)
    for errand in outside.errands:
        is_old = errand.is_a_todo and not errand.closed and outside.now - errand.made_at >= _A_TODO_IS_OLD
        if is_old and errand.story == outside.story and sayable(draft, errand.text) == errand.text:
            yield f"todo:{errand.id}", partial(say, "first_todo", what=errand.text)
    if sharing.next_news(draft):
        yield f"news:{today}", partial(sharing.tell_news, draft)


def _marked(draft: Draft) -> bool:
    sharing.note_the_day(draft)
    return True


def _ask_after(draft: Draft, used: Container[str], loop: loops.Loop) -> bool:
    raised = loops.decide_raise(draft.book.lead.id, loop, draft.state.story.turn, heard=True)
    draft.record(raised, _SOURCE)
    return _say_afresh(draft, used, "first_plan", quote=loop.text)


def _say_afresh(draft: Draft, used: Container[str], occasion: OfHerDay, /, **slots: str) -> bool:
    who = draft.book.lead.id
    fresh = [each for each in voicing.wordings(draft, occasion, slots) if _digest(each) not in used]
    return bool(fresh) and not draft.show("dialogue", who, draft.dice.choice(fresh), Staging(who), _SOURCE)


def _digest(text: str) -> str:
    return sha256(letters(text).encode()).hexdigest()[:16]
