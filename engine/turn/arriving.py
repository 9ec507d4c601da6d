"""What comes before a turn of daily life: the time that has passed, and any exception that she makes."""

from datetime import time, timedelta

from engine.language.appraisal import appraise
from engine.language.care import is_in_crisis
from engine.language.day_questions import asks_to_stay, is_an_emergency
from engine.language.replying import is_grave
from engine.mind import closeness
from engine.packs.book import Book
from engine.packs.occasions import Emotion
from engine.rules.feelings import Parted
from engine.rules.life import ExceptionMade, Excuse, PlayerCame
from engine.state.node import Position
from engine.turn import passing, stirring
from engine.turn.aftermath import SHORTEST_ABSENCE
from engine.turn.draft import Draft, Source
from engine.turn.outside import Outside

_SOURCE = Source("engine", "exception")
_SMALL_HOURS = time(0, 30), time(5)
_LASTS: dict[Excuse, timedelta] = {
    "welcome": timedelta(minutes=45),
    "stays_up": timedelta(minutes=90),
    "sneaks_reply": timedelta(minutes=15),
    "moves_plans": timedelta(hours=3),
}
_RESTS: dict[Excuse, timedelta] = {
    "stays_up": timedelta(days=7),
    "sneaks_reply": timedelta(days=1),
    "moves_plans": timedelta(days=14),
}
_FELT: dict[Excuse, Emotion] = {
    "stays_up": "tenderness",
    "sneaks_reply": "anxiety",
    "moves_plans": "anticipation",
}
_IN_A_CRISIS, _SIGNAL = timedelta(hours=2), 0.6


def arrive(book: Book, parent: Position, outside: Outside, line: str | None, *, is_there: bool) -> Draft:
    """It shows no beat. The player `is_there` unless she acts of her own accord."""
    draft = Draft.after(parent, book)
    if not book.is_daily:
        return draft
    passing.catch_up(draft, outside)
    if is_there:
        _note_the_player(draft, outside)
    if is_there and line and draft.state.life.presence.is_quiet:
        if is_in_crisis(line):
            make_exception(draft, outside, "sneaks_reply", _IN_A_CRISIS)
        elif excuse := _excuse_for(draft, line):
            make_exception(draft, outside, excuse)
    return draft


def make_exception(draft: Draft, outside: Outside, excuse: Excuse, lasting: timedelta | None = None) -> None:
    now, presence = draft.state.stage.time, draft.state.life.presence
    until = (excuse == "moves_plans" and presence.until) or now + (lasting or _LASTS[excuse])
    draft.record([ExceptionMade(excuse=excuse, at=now, until=until)], _SOURCE)
    made = len(draft.events) - 1
    passing.take_her_place(draft, outside.wishes, afresh=True)
    if excuse in _FELT:
        stirring.stir(draft, {_FELT[excuse]: _SIGNAL}, stirring.because_of(draft, made, excuse))


def _note_the_player(draft: Draft, outside: Outside) -> None:
    who, now, heard = draft.book.lead.id, draft.state.stage.time, draft.state.life.heard_at
    if heard and (days := (now - heard).days) >= SHORTEST_ABSENCE:
        draft.record([Parted(who=who, days=draft.state.feelings.of(who).days_apart + days)], passing.SOURCE)
    is_late = _SMALL_HOURS[0] <= outside.now.time() < _SMALL_HOURS[1]
    draft.record([PlayerCame(at=now, late_on=outside.now.date() if is_late else None)], passing.SOURCE)
    passing.note_what_is_seen(draft)


def _excuse_for(draft: Draft, line: str) -> Excuse | None:
    state, stage = draft.state, closeness.stage(draft.book, draft.state)
    is_asleep, felt = state.life.presence.availability == "asleep", appraise(line)
    gesture = felt.gesture if felt else None
    is_low = is_grave(line) or gesture in ("bad_news", "worry")
    grounds: dict[Excuse, bool] = {
        "stays_up": is_asleep and is_low and closeness.reaches(stage, "confidant"),
        "sneaks_reply": is_an_emergency(line),
        "moves_plans": not is_asleep
        and stage == "bonded"
        and (is_low or gesture == "invite" or asks_to_stay(line)),
    }
    for excuse, holds in grounds.items():
        last = state.life.excuses.get(excuse)
        if holds and (last is None or state.stage.time - last >= _RESTS[excuse]):
            return excuse
    return None
