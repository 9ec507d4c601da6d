"""What a character brings to a turn: what the line reminds her of, and what she might ask after."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import timedelta
from functools import cache
from itertools import islice
from statistics import fmean

from sqlalchemy import Connection

from engine.language import tidings
from engine.language.conversing import recall_query
from engine.language.detail import DEAR
from engine.language.detail_questions import asks_about_oneself, value_asked_about
from engine.language.details import Detail, slot_asked_about
from engine.language.writing import letters
from engine.mind.cues import Cue, cue_from
from engine.mind.recollection import Recalled, Recollection, Setting, recalled
from engine.mind.tact import is_off_limits
from engine.packs.book import Book
from engine.remembering.dating import in_story_time
from engine.remembering.echoes import echoes_of
from engine.remembering.known_details import KnownDetails
from engine.remembering.searching import search
from engine.remembering.worries import is_a_worry, was_just_spoken_of
from engine.remembering.writing import details_told
from engine.state.node import Position
from engine.state.reducer import State
from engine.store import memories
from engine.store.lineage import Lineage, depth_of, key_of
from engine.turn.guards import gives_away

WEAK_MATCH = 0.3
TURNS_BEFORE_ASKING_AFTER = 10
_CANDIDATES, _LINES_OF_MOOD, _MOST_OF_ONESELF = 12, 8, 3
_ASKS_AGAIN_AFTER, _ASKS_AGAIN_TURNS = timedelta(days=3), 60


def setting_at(connection: Connection, lineage: Lineage, who: str, position: Position) -> Setting:
    stage, heart = position.state.stage, position.state.feelings.of(who)
    if heart.woke:
        return Setting(who, stage.time, stage.in_earshot, 0 if heart.paused else heart.mood.valence)
    # A chat that was imported has stirred nothing, but its last lines have a mood.
    lately = islice(memories.newest(connection, lineage), _LINES_OF_MOOD)
    moods = [each.trace.mood for each in lately if each.trace.mood and who in each.trace.witnesses]
    return Setting(who, stage.time, stage.in_earshot, fmean(moods) if moods else 0)


def ranking(
    connection: Connection, book: Book, position: Position, query: str, limit: int, near: Mapping[str, float]
) -> list[Recalled]:
    lineage, who = Lineage(connection, position.here.id), book.lead.id
    setting = setting_at(connection, lineage, who, position)
    cue = _cue(connection, lineage, book, position.state, query, near)
    known = list(KnownDetails(connection, lineage, setting).asked_for(query))
    keys, gone = {each.memory.trace.key for each in known}, memories.gone_from(connection, lineage, who)
    found = _unspoilt(book, position.state, search(connection, lineage, cue, setting, gone, limit))
    return [*known, *(each for each in found if each.memory.trace.key not in keys)][:limit]


def recollect(
    connection: Connection, book: Book, position: Position, line: str | None, near: Mapping[str, float]
) -> Recollection:
    lineage, who, state = Lineage(connection, position.here.id), book.lead.id, position.state
    gone = memories.gone_from(connection, lineage, who)
    forgotten, business = frozenset(map(key_of, gone)), state.loops.of(who)

    @cache
    def may_bring_up(detail: Detail, depth: int) -> bool:
        is_forbidden = is_off_limits(business, detail, forgotten)
        return not (is_forbidden or is_a_worry(connection, lineage, who, detail, depth, gone))

    def is_welcome(found: Recalled) -> bool:
        return may_bring_up(found.memory.details[0], found.memory.trace.depth)

    setting = setting_at(connection, lineage, who, position)
    details = KnownDetails(connection, lineage, setting)
    # She may come into earshot within the turn.
    named = tuple(_still_named(details, is_welcome))
    if who not in state.stage.in_earshot:
        return Recollection(named=named, forgotten=forgotten)
    welcome = filter(is_welcome, _worth_asking_after(details))
    in_mind = Recollection(
        to_raise=next(welcome, None),
        named=named,
        player_name=details.name(),
        forgotten=forgotten,
    )
    if not line:
        return in_mind
    query, known = recall_query(line), list(details.asked_for(line))
    cue = _cue(connection, lineage, book, state, query or line, near)
    strong = filter(_is_strong, search(connection, lineage, cue, setting, gone, _CANDIDATES))
    told = details_told(connection, book, lineage, state, lineage.depth + 1, line)
    formerly = (details.holding(detail.slot) for detail in told)
    raised = state.memory.of(who).raised
    guessed = (
        lineage.find(raised.memory) if raised and raised.guess and raised.turn == state.story.turn else None
    )
    spoken_of = tuple(details.spoken_of(line))
    if not (slot := slot_asked_about(line)):
        if asks_about_oneself(line):
            known = list(islice(filter(is_welcome, details.best_known()), _MOST_OF_ONESELF))
        elif value := value_asked_about(line):
            known = [each for each in spoken_of if letters(each.memory.details[0].value) == letters(value)]
        slot = known[0].memory.details[0].slot if known else None
    known.sort(key=lambda each: each.memory.details[0].gone)
    dear = [*told, *(each.memory.details[0] for each in spoken_of)]
    return replace(
        in_mind,
        recalled=(*known, *_unspoilt(book, state, strong)),
        spoken_of=spoken_of,
        slot_asked=slot,
        sought=tuple(known),
        bad_news=any(each.gone and each.kind in DEAR and not slot for each in told)
        or _is_bad_news(details, line, dear),
        asked=query is not None,
        told=tuple(told),
        superseded={
            detail.slot: detail
            for memory in filter(None, formerly)
            for detail in memory.details
            # To be told again what had slipped is news.
            if memory.clarity == "vivid" or not (detail.value and detail in told)
        },
        echoes=echoes_of(connection, lineage, who, guessed) if guessed else (),
    )


def tests_memory(line: str) -> bool:
    """Even one who only overhears such a line must think back."""
    is_of_a_detail = slot_asked_about(line) or asks_about_oneself(line) or value_asked_about(line)
    return bool(is_of_a_detail) or recall_query(line) is not None


def as_a_listener(connection: Connection, book: Book, parent: Position, state: State) -> Recollection:
    """All that is needed of one who does not answer."""
    stage, who = state.stage, book.lead.id
    if who not in stage.in_earshot:
        return Recollection()
    details = KnownDetails(connection, Lineage(connection, parent.here.id), Setting(who, stage.time, ()))
    return Recollection(player_name=details.name())


def _is_bad_news(details: KnownDetails, line: str, named: list[Detail]) -> bool:
    if not tidings.is_bad(line):
        return False
    if any(each.kind in DEAR for each in named):
        return True
    dear = [known.detail for known in details.lately() if known.detail.kind in DEAR]
    where = details.connection, details.lineage, details.setting.who
    return tidings.has_a_pronoun(line) and was_just_spoken_of(*where, dear)


def name_given(connection: Connection, book: Book, position: Position) -> str:
    """Empty if the player chose one on starting."""
    if book.has_a_chosen_name:
        return ""
    setting = Setting(book.lead.id, position.state.stage.time, ())
    return KnownDetails(connection, Lineage(connection, position.here.id), setting).name()


def _cue(
    connection: Connection, lineage: Lineage, book: Book, state: State, text: str, near: Mapping[str, float]
) -> Cue:
    cue = cue_from(book, book.lead.id, text, state)
    spans = in_story_time(connection, lineage, cue.spans, state.life.shift) if book.is_daily else cue.spans
    return replace(cue, spans=tuple(spans), near=dict(near))


def _unspoilt(book: Book, state: State, found: Iterable[Recalled]) -> list[Recalled]:
    """Her past may come from another pack than the plot, and know nothing of the plot's secrets."""
    return [
        each
        for each in found
        if each.memory.trace.is_known_to_player or not gives_away(book, state, each.memory.trace.text)
    ]


def _is_strong(found: Recalled) -> bool:
    reason = found.reason
    return reason.relevance >= WEAK_MATCH and bool(reason.words or reason.by_meaning)


def _still_named(details: KnownDetails, is_welcome: Callable[[Recalled], bool]) -> Iterator[Recalled]:
    lately, setting = details.lately(), details.setting
    for kind in DEAR:
        slots = dict.fromkeys(known.detail.slot for known in reversed(lately) if known.detail.kind == kind)
        for memory in map(details.holding, slots):
            if (
                memory
                and memory.clarity == "vivid"
                and memory.details[0].value
                and not memory.details[0].gone
                and is_welcome(found := recalled(memory, setting, 0))
            ):
                yield found
                break


def _worth_asking_after(details: KnownDetails) -> Iterator[Recalled]:
    """The living before the rest, and the longest known first."""
    connection, lineage, setting = details.connection, details.lineage, details.setting
    due = [
        known
        for known in details.lately()
        if lineage.depth - depth_of(known.memory) >= TURNS_BEFORE_ASKING_AFTER
        and known.detail.kind not in ("name", "age", "birthday", "other")
    ]
    marks = memories.marks_on(connection, lineage, setting.who, (known.memory for known in due))
    rested = {
        known.detail.slot
        for known in due
        for mark in marks.get(known.memory, ())
        if mark.kind == "raised"
        and (setting.now - mark.time < _ASKS_AGAIN_AFTER or lineage.depth - mark.depth < _ASKS_AGAIN_TURNS)
    }
    due.sort(key=lambda known: (known.detail.kind not in DEAR, known.memory))
    for slot in dict.fromkeys(known.detail.slot for known in due if known.detail.slot not in rested):
        memory = details.holding(slot)
        if (
            memory
            and not memory.details[0].gone
            and lineage.depth - memory.trace.depth >= TURNS_BEFORE_ASKING_AFTER
        ):
            yield recalled(memory, setting, 0)
