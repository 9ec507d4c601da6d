"""Questions that take both the book and the state to answer."""

from collections.abc import Iterator
from datetime import datetime

from engine.packs.book import Book
from engine.packs.conditions import Condition
from engine.packs.fields import PLAYER, Dimension
from engine.packs.moves import Move
from engine.packs.resources import Secret
from engine.packs.schedule import kinds_of, season_of
from engine.rules.checks import CheckRolled, pushable, was_warned
from engine.rules.items import Item
from engine.state.reducer import State
from engine.time_of_day import is_between

_A_STAGE = 20


def holds(book: Book, state: State, when: Condition) -> bool:
    """A turn asks this hundreds of times, so what a condition leaves out costs it only a glance."""
    stage, progress = state.stage, state.progress
    if when.scene and stage.scene not in when.scene:
        return False
    if when.last and progress.last_move not in when.last:
        return False
    if when.daily is not None and when.daily != book.is_daily:
        return False
    if (when.after or when.before) and not _is_the_time(book, stage.time, when):
        return False
    is_of_daily_life = when.ending or when.season or when.day or when.hours or when.during
    if is_of_daily_life and not (book.is_daily and all(_tests_of_daily_life(book, state, when))):
        return False
    is_of_the_past = when.visited or when.flag or when.did or when.fired or when.passed or when.failed
    if is_of_the_past and not all(_tests_of_the_past(state, when)):
        return False
    if when.present and not set(when.present).issubset(stage.in_earshot):
        return False
    is_of_things = when.sees or when.promise or when.clock or when.holds or when.owns or when.believes
    if (is_of_things or when.knows) and not all(_tests_of_things(state, when)):
        return False
    if (when.at_least or when.below or when.strain) and not all(_tests_of_the_bond(book, state, when)):
        return False
    for part in when.all:
        if not holds(book, state, part):
            return False
    for part in when.none:
        if holds(book, state, part):
            return False
    return not when.any or any(holds(book, state, part) for part in when.any)


def _is_the_time(book: Book, now: datetime, when: Condition) -> bool:
    has_begun = not when.after or now >= book.plot.moment(when.after)
    return has_begun and (not when.before or now < book.plot.moment(when.before))


def _tests_of_the_past(state: State, when: Condition) -> Iterator[bool]:
    for name in when.visited:
        yield name in state.stage.visited
    for name in when.flag:
        yield name in state.progress.flags
    for name in when.did:
        yield name in state.progress.done
    for name in when.fired:
        yield name in state.progress.fired
    for check in when.passed:
        yield state.checks.passed.get(check) is True
    for check in when.failed:
        yield state.checks.passed.get(check) is False


def _tests_of_things(state: State, when: Condition) -> Iterator[bool]:
    items, who = state.items.by_id, when.who or PLAYER
    for name in when.sees:
        yield items[name].in_sight(state.stage.scene)
    for name, statuses in when.promise.items():
        yield name in state.promises.by_id and state.promises.by_id[name].status in statuses
    for clock, segments in when.clock.items():
        yield state.clocks.dial(clock).filled >= segments
    for fact in when.knows:
        yield fact in state.knowledge.known_by(who)
    for name in when.holds:
        yield items[name].truth.holder == who
    for name in when.owns:
        yield items[name].truth.owner == who
    for name, holder in when.believes.items():
        yield who in items[name].beliefs and items[name].beliefs[who].holder == holder


def _tests_of_the_bond(book: Book, state: State, when: Condition) -> Iterator[bool]:
    bond = state.relationships.bond(when.who or book.lead.id, PLAYER)
    for dimension, figure in when.at_least.items():
        yield bond.figures[dimension] >= figure + _reserve(book, state, dimension)
    for dimension, figure in when.below.items():
        yield bond.figures[dimension] < figure + _reserve(book, state, dimension)
    for kind in when.strain:
        yield any(strain.kind == kind for strain in bond.strains)


def _reserve(book: Book, state: State, dimension: Dimension) -> int:
    """It takes more to open up in company. A plot's own lead is left to its author."""
    is_talk = book.plot.open_ended or book is not book.host
    return _A_STAGE if dimension in ("trust", "intimacy") and is_talk and is_in_company(book, state) else 0


def _tests_of_daily_life(book: Book, state: State, when: Condition) -> Iterator[bool]:
    now = calendar(state)
    yield not when.ending or state.life.after in when.ending
    yield not when.during or state.life.presence.block in when.during
    yield not when.season or season_of(now) in when.season
    yield not when.hours or is_between(now, *when.hours)
    yield not when.day or not set(when.day).isdisjoint(kinds_of(book.lead.special_days, now.date()))


def calendar(state: State) -> datetime:
    """The date and hour as she knows them."""
    return state.stage.time + state.life.shift


def days_of_daily_life(state: State) -> int:
    began_on = state.life.began_on
    return (calendar(state).date() - began_on).days if began_on else 0


def is_open(book: Book, state: State, move: Move) -> bool:
    return not (move.once and move.id in state.progress.done) and holds(book, state, move.when)


def unsaid_answer(book: Book, state: State, move: Move) -> int | None:
    given = state.progress.used_variants.get(move.id, ())
    fitting = (index for index, answer in enumerate(move.answers) if holds(book, state, answer.when))
    return next((index for index in fitting if index not in given), None)


def stands_warned(state: State, move: Move) -> bool:
    return move.check is not None and was_warned(state.checks, move.check.id, state.stage.scene)


def hidden_secrets(book: Book, state: State) -> list[Secret]:
    known = state.knowledge.known_by(PLAYER)
    return [secret for secret in book.secrets.values() if secret.id not in known]


def check_to_push(book: Book, state: State) -> CheckRolled | None:
    failed = pushable(state.checks, state.story.turn)
    if failed is None or state.progress.ending:
        return None
    written = book.moves[failed.attempt.move].check if failed.attempt.move else None
    return failed if failed.attempt.scene == state.stage.scene or (written and written.push) else None


def item_name(book: Book, item: Item) -> str:
    return book.say(book.item_specs[item.spec].name) if item.spec else item.name or ""


def current_goal(book: Book, state: State) -> str:
    later = (option.goal for option in book.plot.later_goals if holds(book, state, option.when))
    return book.say(next(later, book.plot.goal))


def gathered(book: Book, state: State) -> list[str]:
    """Those of the company who can hear."""
    return [who for who in book.company if who in state.stage.in_earshot]


def is_in_company(book: Book, state: State) -> bool:
    """The lead is with the player, and so is another who has a mind."""
    here = gathered(book, state) if len(book.company) > 1 else ()
    return len(here) > 1 and book.lead.id in here


def may_come(book: Book, state: State, who: str) -> bool:
    """Where a plot has an end to reach, its author moves its lead."""
    return who not in state.stage.present and (who != book.host.lead.id or book.plot.open_ended)


def may_leave(book: Book, state: State, who: str) -> bool:
    is_free = who != book.host.lead.id or (book.plot.open_ended and len(gathered(book, state)) > 1)
    return who in state.stage.present and is_free
