"""The flutter, which moves only on shared moments, and the standing that follows from it."""

from datetime import datetime, timedelta

from engine.mind.age import romance_bar
from engine.mind.emotions import faded
from engine.packs.book import Book
from engine.packs.occasions import Moment
from engine.rules.feelings import Why
from engine.rules.romance import MomentShared, Standing, StandingChanged, Tie
from engine.state.reducer import State

HALF_LIFE = timedelta(days=5)
INTERESTED, AMBIGUOUS, HYSTERESIS = 20, 50, 5
TOGETHER: tuple[Standing, ...] = ("lovers", "partners")
_WORTH: dict[Moment, float] = {"ordeal": 18, "understood": 14, "admired": 10, "distance": 10, "letdown": -15}
_COUNTS_AGAIN_AFTER = timedelta(hours=12)


def flutter_of(tie: Tie, now: datetime) -> float:
    return faded(tie.flutter, tie.at, now, HALF_LIFE) if tie.at else 0


def standing_of(book: Book, state: State) -> Standing:
    """Two who have said so stay together until one of them says otherwise."""
    tie = state.romance.of(book.lead.id)
    if not tie.at or romance_bar(book, state):
        return "friend"
    if tie.standing in TOGETHER:
        return tie.standing
    flutter = flutter_of(tie, state.stage.time)
    if flutter >= AMBIGUOUS - HYSTERESIS * (tie.standing == "ambiguous"):
        return "ambiguous"
    return "interested" if flutter >= INTERESTED - HYSTERESIS * (tie.standing != "friend") else "friend"


def decide_standing(book: Book, state: State) -> list[StandingChanged]:
    who, standing = book.lead.id, standing_of(book, state)
    unchanged = standing == state.romance.of(who).standing
    return [] if unchanged else [StandingChanged(who=who, standing=standing, at=state.stage.time)]


def decide_moment(
    book: Book, state: State, moment: Moment, why: Why, *, once_only: bool, ends_it: bool
) -> list[MomentShared]:
    """One that happens `once_only` counts even soon after its like. One that `ends_it` leaves no flutter."""
    who, now = book.lead.id, state.stage.time
    tie, worth = state.romance.of(who), _WORTH.get(moment, 0)
    last, before = tie.moments.get(moment), flutter_of(tie, now)
    if worth >= 0 and last and now - last < _COUNTS_AGAIN_AFTER and not once_only:
        return []
    if worth > 0:
        worth *= book.temperament.romance[(before >= INTERESTED) + (before >= AMBIGUOUS)]
    flutter = 0 if ends_it or romance_bar(book, state) else round(max(0, min(100, before + worth)), 1)
    change = round(flutter - before, 1)
    return [MomentShared(who=who, moment=moment, why=why, at=now, change=change, flutter=flutter)]
