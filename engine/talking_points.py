"""What the company can be watched talking about."""

from collections.abc import Iterator, Sequence
from itertools import islice

from sqlalchemy import Connection

from engine.errors import GameError
from engine.language.keywords import query_terms
from engine.language.replying import is_sombre
from engine.language.subjects import Subject, subjects_in
from engine.mind.recollection import Setting
from engine.mind.telling import excerpt
from engine.mind.traces import Trace
from engine.packs.book import Book
from engine.packs.fields import PLAYER, Wording
from engine.remembering.searching import as_they_stand
from engine.rules.company import Prompted, WatchBegan, WatchKind
from engine.state.node import Position
from engine.state.queries import gathered
from engine.state.reducer import State
from engine.store import memories
from engine.store.lineage import Lineage
from engine.turn.company import skits, takes
from engine.turn.company.watching import situations
from engine.turn.propriety import check_propriety
from engine.view.company import TalkingPoint

_LINES_LOOKED_AT, _MOST_MEMORIES, _LONGEST_QUOTE, _WORTH_TALKING_OF = 400, 6, 120, 3
_TOPICS: dict[Subject, Wording] = {
    "food": Wording(en="food", zh="吃的"),
    "weather": Wording(en="the weather", zh="天气"),
    "travel": Wording(en="travel", zh="出远门"),
    "sleep": Wording(en="sleep", zh="睡觉"),
    "work": Wording(en="work", zh="工作"),
    "childhood": Wording(en="childhood", zh="小时候"),
    "music": Wording(en="music", zh="音乐"),
    "animals": Wording(en="animals", zh="动物"),
    "stories": Wording(en="stories", zh="故事"),
    "money": Wording(en="money", zh="钱"),
    "fears": Wording(en="fears", zh="害怕的事"),
    "future": Wording(en="the future", zh="将来"),
}


def talking_points(connection: Connection, book: Book, at: Position) -> list[TalkingPoint]:
    """None unless two are here."""
    state, here = at.state, gathered(book, at.state)
    if len(here) < 2:
        return []
    points = [
        TalkingPoint(
            kind="skit",
            id=each.key,
            title=book.say(each.skit.title),
            people=tuple(map(book.name, each.roles.values())),
            seen=each.key in state.progress.used_variants,
        )
        for each in skits.playable(book, state)
    ]
    points += (
        TalkingPoint(kind="situation", id=each.id, title=book.say(each.title)) for each in situations(book)
    )
    weightiest = sorted(
        filter(_is_worth_talking_of, _shared(connection, book, at)), key=lambda each: -each.salience
    )
    for trace in islice({each.text: each for each in weightiest}.values(), _MOST_MEMORIES):
        people = (book.name(trace.speaker),)
        points.append(TalkingPoint(kind="memory", id=trace.key, title=_quote(trace), people=people))
    for subject, title in zip(_TOPICS, map(book.say, _TOPICS.values()), strict=True):
        is_spent = not (_has_takes(book, state, [subject]) or _skit_on(book, state, [subject]))
        points.append(TalkingPoint(kind="topic", id=title, title=title, seen=is_spent))
    return points


def beginning(connection: Connection, book: Book, at: Position, kind: WatchKind, which: str) -> WatchBegan:
    if kind == "topic":
        if not which or check_propriety(book, at.state, which, PLAYER):
            raise GameError("cannot_watch", "That is not something that they can talk about.")
        subjects = subjects_in(which)
        # The talk would run dry at once, and a skit on the subject will not.
        if not _has_takes(book, at.state, subjects) and (written := _skit_on(book, at.state, subjects)):
            return beginning(connection, book, at, "skit", written.key)
        return WatchBegan(prompted=Prompted(kind=kind, title=which), subjects=subjects)
    for cast in skits.playable(book, at.state) if kind == "skit" else ():
        if cast.key == which:
            return WatchBegan(
                prompted=Prompted(kind=kind, title=book.say(cast.skit.title), source=which), subjects=()
            )
    for each in situations(book) if kind == "situation" else ():
        if each.id == which:
            return WatchBegan(
                prompted=Prompted(kind=kind, title=book.say(each.title), source=which), subjects=each.subjects
            )
    for trace in _shared(connection, book, at, which) if kind == "memory" else ():
        prompted = Prompted(kind=kind, title=_quote(trace), source=which, speaker=trace.speaker)
        return WatchBegan(prompted=prompted, subjects=subjects_in(trace.text))
    raise GameError("cannot_watch", f"Those who are here share no such {kind}.")


def _has_takes(book: Book, state: State, subjects: Sequence[Subject]) -> bool:
    return any(takes.has_one(book.through(who), state, subjects) for who in gathered(book, state))


def _skit_on(book: Book, state: State, subjects: Sequence[Subject]) -> skits.Cast | None:
    unseen = (each for each in skits.playable(book, state) if each.key not in state.progress.used_variants)
    return next((each for each in unseen if each.skit.subject in subjects), None)


def _shared(connection: Connection, book: Book, at: Position, key: str = "") -> Iterator[Trace]:
    """Lines that the player and all who are here heard, that none has forgotten, and that one has clearly."""
    lineage, stage = Lineage(connection, at.here.id), at.state.stage
    if key:
        ids = [found] if (found := lineage.find(key)) is not None else []
    else:
        ids = [each.id for each in islice(memories.newest(connection, lineage), _LINES_LOOKED_AT)]
    minds = [
        as_they_stand(connection, lineage, Setting(who, stage.time, stage.in_earshot), ids)
        for who in gathered(book, at.state)
    ]
    for memory in ids:
        held = [mind[memory] for mind in minds if memory in mind and not mind[memory].standing.gone]
        if held and len(held) == len(minds) and any(each.clarity == "vivid" for each in held):
            trace = held[0].trace
            if trace.is_known_to_player and trace.form in ("line", "dialogue") and trace.speaker:
                yield trace


def _is_worth_talking_of(trace: Trace) -> bool:
    is_weighty = sum(query_terms(trace.text).values()) >= _WORTH_TALKING_OF
    return trace.depth > 0 and is_weighty and not is_sombre(trace.text)


def _quote(trace: Trace) -> str:
    return excerpt(trace.text, longest=_LONGEST_QUOTE)
