"""The only ways in which a turn changes what the lead feels. Each change cites its cause."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from engine.mind import emotions, flutter, mood
from engine.mind.closeness import bond_of
from engine.mind.emotions import PLEASANT, Signals
from engine.mind.responses import WARM
from engine.packs.fields import PLAYER
from engine.packs.occasions import Emotion, Moment
from engine.rules.feelings import Reason, Stirred, Why, Woke
from engine.rules.manners import SLEPT, Behaved, Noticed
from engine.turn.draft import Draft, Source

SOURCE = Source("engine", "feeling")
_TURNS_TO_TIRE_OF_IT, _EACH_REPEAT, _EACH_PLEASURE = 30, 0.75, 0.96
_KINDNESSES, _FOR_A_GOOD_DAY = 2, 4


def is_paused(draft: Draft) -> bool:
    return draft.state.feelings.of(draft.book.lead.id).paused is not None


def because_of_the_line(draft: Draft, what: str) -> Why:
    """A turn with no line is cited by the event that began it."""
    if draft.line:
        return Why(reason="line", depth=draft.depth, what=what, witnessed=True)
    return because_of(draft, -draft.earlier_events, what)


def because_of(draft: Draft, event: int, what: str) -> Why:
    witnessed = draft.book.lead.id in draft.state.stage.in_earshot
    return Why(
        reason="event", depth=draft.depth, event=draft.earlier_events + event, what=what, witnessed=witnessed
    )


def because_of_the_story(draft: Draft) -> Why:
    """For an author's step: the last thing that happened before it."""
    return because_of(draft, len(draft.events) - 1, "story")


def uncited(draft: Draft, reason: Reason) -> Why:
    return Why(reason=reason, depth=draft.depth)


def stir(draft: Draft, signals: Signals, why: Why, source: Source = SOURCE, *, tires: str = "") -> None:
    """A negative signal takes that share off. A pleasure that `tires` gives less each time it comes."""
    if is_paused(draft):
        return
    who, state = draft.book.lead.id, draft.state
    now, turn = state.stage.time, state.story.turn
    if tires:
        manner, since = state.manners.of(who), turn - _TURNS_TO_TIRE_OF_IT
        left = _EACH_REPEAT ** manner.times(tires, since=since)
        left *= _EACH_PLEASURE ** max(0, state.feelings.of(who).run)
        signals = {
            each: signal * (left if each in PLEASANT and signal > 0 else 1)
            for each, signal in signals.items()
        }
        draft.record([Noticed(who=who, turn=turn, what=tires)], source)
    heart, nature = draft.state.feelings.of(who), draft.book.temperament
    draft.record(emotions.decide_stir(who, heart, nature, signals, why, now, turn, risen(draft)), source)


def risen(draft: Draft, *which: Emotion) -> float:
    """In this turn: these emotions, or all."""
    stirs = (entry.event for entry in draft.events if isinstance(entry.event, Stirred))
    changes = (each for event in stirs for each in event.changes.items())
    return sum(change for emotion, change in changes if change > 0 and (not which or emotion in which))


def get_over(draft: Draft, which: Iterable[Emotion], why: Why, source: Source = SOURCE) -> None:
    who, state = draft.book.lead.id, draft.state
    if not is_paused(draft):
        draft.record(
            emotions.decide_get_over(who, state.feelings.of(who), which, why, state.stage.time), source
        )


def share(
    draft: Draft,
    moment: Moment,
    why: Why,
    source: Source = SOURCE,
    *,
    once_only: bool = False,
    ends_it: bool = False,
) -> None:
    if not is_paused(draft):
        shared = flutter.decide_moment(
            draft.book, draft.state, moment, why, once_only=once_only, ends_it=ends_it
        )
        draft.record(shared, source)
        draft.record(flutter.decide_standing(draft.book, draft.state), source)


def wake(draft: Draft, *, has_slept: bool, at: datetime | None = None, lift: float = 0) -> None:
    """By default her day began at her usual hour, unless she `has_slept` just now."""
    if is_paused(draft):
        return
    who, nature, now = draft.book.lead.id, draft.book.temperament, draft.state.stage.time
    heart = draft.state.feelings.of(who)
    since = draft.state.manners.of(who).did.get(SLEPT, 0)
    kindnesses = draft.state.manners.of(who).times(*WARM, since=since + 1)
    was_a_good_day = kindnesses >= _KINDNESSES and not bond_of(draft.book, draft.state).strains
    if has_slept and was_a_good_day and draft.book.plot.open_ended:
        draft.feel(who, PLAYER, "intimacy", _FOR_A_GOOD_DAY, move=f"day:{draft.depth}", source=SOURCE)
    draft.record([Behaved(who=who, turn=draft.state.story.turn, what=SLEPT)] * has_slept, SOURCE)
    usual = mood.usual_waking(nature, now)
    at = at or (now if has_slept and now - usual > timedelta(hours=14) else usual)
    nature = nature.model_copy(update={"valence": nature.valence + lift}) if lift else nature
    nights = max(1, (now - heart.woke).days) if heart.woke else 1
    rested = mood.slept_on(heart.mood if heart.woke else None, nature, nights)
    shift = emotions.difference(rested, heart.mood)
    draft.record([Woke(who=who, why=uncited(draft, "sleep"), at=at, mood=rested, mood_change=shift)], SOURCE)
