"""Writes what a node leaves in memory, in the node's own transaction."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from hashlib import sha256
from itertools import islice

from sqlalchemy import Connection

from engine.language.conversing import only_denies
from engine.language.corrections import disowned, supplied
from engine.language.dates import says_when
from engine.language.details import Detail, details_in, slot_asked_about
from engine.language.keywords import index_terms, label
from engine.language.writing import ends_as_a_question, letters
from engine.mind.cues import day_term, month_term
from engine.mind.fading import Mark, MarkKind, standing_of
from engine.mind.traces import LASTING, OF_A_DETAIL, Trace, traces_of
from engine.packs.book import Book
from engine.packs.fields import PLAYER
from engine.remembering.backstory import renewed
from engine.remembering.searching import newest_in_slot
from engine.rules import memory as events
from engine.state.node import Node, SavedNode
from engine.state.queries import gathered
from engine.state.reducer import State
from engine.store import jobs, memories, stretches
from engine.store.lineage import Lineage
from engine.store.memories import Indexed, Place
from engine.store.stretches import Stretch
from engine.view.staging import chapter_name

SLEEP = timedelta(hours=3)
LONGEST_STRETCH = 32
_LONGEST_HABIT, _LONGEST_REPLY = 60, 100
_DETAILS_TO_FIT, _TURNS_TO_ANSWER = 60, 3


def remember(
    connection: Connection, book: Book, story: str, saved: SavedNode, before: State, state: State
) -> None:
    lineage = Lineage(connection, saved.id)
    place = Place(story, saved.id, lineage.at(saved.depth))
    corrected = next(
        (e.event for e in saved.node.events if isinstance(e.event, events.MemoryCorrected)), None
    )
    former = lineage.find(corrected.memory) if corrected else None
    indexed = []
    traces = traces_of(book, saved.depth, saved.node, before, state)
    if saved.node.kind == "adoption":
        traces = renewed(connection, lineage, place, traces, saved.node.story_time)
        before = state  # The newer pack may name things that were not there before.
    for trace in traces:
        about = trace.text
        if trace.speaker == PLAYER and trace.form in ("line", "boundary"):
            told = details_told(connection, book, lineage, before, saved.depth, trace.text, former)
            for detail in told:
                memories.add_detail(connection, place, place.at + trace.number, detail)
            if told:
                floor = LASTING if any(detail.kind in ("name", "allergy") for detail in told) else OF_A_DETAIL
                trace = trace._replace(salience=max(trace.salience, floor))
        if trace.source == "correction" and only_denies(about):
            # It tells nothing, so it must not take the place of what it denies.
            trace = trace._replace(salience=0, felt=0)
        elif former and trace.source == "correction" and index_terms(about):
            # "No, Biscuit" must still be found by "cat".
            about += "".join(f" {old.trace.text}" for old in memories.read(connection, [former]).values())
        indexed.append(_indexed(trace, about, book.company))
    memories.add(connection, place, indexed)
    for who, key, kind, text in _marks(saved.node):
        if (memory := lineage.find(key)) is not None:
            memories.mark(
                connection, place, memory, who, Mark(kind, saved.depth, saved.node.story_time, text)
            )
    if stretch := _stretch_ended(connection, book, lineage, before, state):
        stretches.put(connection, place, stretch)
        jobs.enqueue(connection, "consolidate", saved.id)


def details_told(
    connection: Connection,
    book: Book,
    lineage: Lineage,
    before: State,
    depth: int,
    line: str,
    corrected: int | None = None,
) -> list[Detail]:
    """In a short line, "it" or a bare name means the detail that was just being talked of."""
    hearers, cast = gathered(book, before) or [book.lead.id], [book.name(each) for each in book.cast]
    who, earlier = hearers[0], _still_known(connection, lineage, hearers)
    if not depth or (len(line) > _LONGEST_REPLY and not corrected):
        return details_in(line, None, earlier, cast)
    raised = (each.raised for each in before.memory.by_who.values())
    asked = (lineage.find(each.memory) for each in raised if each and each.turn == before.story.turn)
    memory = corrected or next(asked, None) or lineage.at(depth - 1)
    in_hand = next((known.detail for known in memories.details_of(connection, lineage, [memory])), None)
    if in_hand and not corrected and not _is_common_ground(connection, lineage, memory, before):
        in_hand = None
    in_hand = disowned(line, _still_known(connection, lineage, hearers)) or in_hand
    if told := details_in(line, in_hand, earlier, cast):
        return told
    if corrected and in_hand:
        told = supplied(line, in_hand, is_lacking=True)
    elif len(hearers) == 1 and (wanted := _just_wanted(connection, lineage, who, depth)):
        detail, is_lacking = wanted
        told = supplied(line, detail, is_lacking=is_lacking)
        if not told and is_lacking:
            named = details_in(line, detail, _still_known(connection, lineage, hearers), cast)
            return [each for each in named if each.value and not each.gone]
    return [each for each in told if letters(each.value) not in map(letters, cast)]


def _just_wanted(
    connection: Connection, lineage: Lineage, who: str, depth: int
) -> tuple[Detail, bool] | None:
    """The detail that the last line asked for or left nameless, and whether she was without its value."""
    recent = memories.read(connection, map(lineage.at, range(max(0, depth - _TURNS_TO_ANSWER), depth)))
    lines = [each for each in recent.values() if each.trace.speaker == PLAYER and who in each.trace.witnesses]
    if not lines:
        return None
    last = max(lines, key=lambda each: each.id)
    slots = [known.detail.slot for known in memories.details_of(connection, lineage, [last.id])]
    if asked := slot_asked_about(last.trace.text):
        slots = memories.slots_from(connection, lineage, who, asked)
    if len(slots) != 1 or not (known := newest_in_slot(connection, lineage, who, slots[0])):
        return None
    marks = memories.marks_on(connection, lineage, who, [known.memory]).get(known.memory, ())
    has_slipped = any(each.kind in ("blurred", "raised") and each.depth == last.trace.depth for each in marks)
    if known.detail.gone or standing_of(marks).gone or (known.detail.value and not asked):
        return None
    return known.detail, has_slipped or not known.detail.value


def _still_known(connection: Connection, lineage: Lineage, hearers: Sequence[str]) -> Iterator[Detail]:
    """The latest details that all were told, for a new one to be fitted to. It reads only when asked."""
    who, *others = hearers
    lately = list(islice(memories.details(connection, lineage, who), _DETAILS_TO_FIT))
    if others:
        told = memories.read(connection, (known.memory for known in lately))
        lately = [known for known in lately if set(others) <= set(told[known.memory].trace.witnesses)]
    marks = memories.marks_on(connection, lineage, who, (known.memory for known in lately))
    for known in lately:
        if not any(mark.kind in ("forgotten", "corrected") for mark in marks.get(known.memory, ())):
            yield known.detail


def _is_common_ground(connection: Connection, lineage: Lineage, memory: int, state: State) -> bool:
    """All who hear this line heard that one, and have not forgotten it."""
    witnesses = memories.read(connection, [memory])[memory].trace.witnesses
    return all(
        who in witnesses
        and not standing_of(memories.marks_on(connection, lineage, who, [memory]).get(memory, ())).gone
        for who in state.stage.in_earshot
    )


def signature(trace: Trace) -> str | None:
    """A term that the player's short lines share when they are the same line."""
    if trace.form == "line" and len(trace.text) <= _LONGEST_HABIT and (said := letters(trace.text)):
        return label("s" + sha256(said.encode()).hexdigest()[:10])
    return None


def _indexed(trace: Trace, about: str, company: Sequence[str]) -> Indexed:
    terms = index_terms(about)
    if trace.form != "past":
        terms += month_term(trace.time), day_term(trace.time)
    terms += (memories.missed_by(who) for who in company if who not in trace.witnesses)
    if habit := signature(trace):
        terms.append(habit)
    return Indexed(trace, terms, ends_as_a_question(trace.text.rstrip('"”」)） ')), says_when(trace.text))


def _marks(node: Node) -> Iterator[tuple[str, str, MarkKind, str]]:
    for event in (entry.event for entry in node.events):
        marked: Sequence[tuple[str, MarkKind]] = ()
        match event:
            case events.MemoriesRecalled():
                # A faint one is only a guess until it is confirmed.
                kinds: dict[str, MarkKind] = {"vivid": "recalled", "gist": "blurred"}
                pairs = zip(event.memories, event.reasons, strict=False)
                marked = [(key, kinds[why.clarity]) for key, why in pairs if why.clarity in kinds]
            case events.MemoryRaised():
                marked = [(event.raised.memory, "raised")]
            case events.GuessConfirmed():
                marked = [(event.memory, "confirmed")]
            case events.MemoryPinned():
                marked = [(event.memory, "pinned" if event.pinned else "unpinned")]
            case events.MemoryForgotten():
                marked = [(key, "forgotten") for key in (event.memory, *event.echoes)]
            case events.MemoryCorrected():
                marked = [(key, "corrected") for key in (event.memory, *event.echoes)]
            case events.TakenToHeart():
                yield event.who, event.memory, "to_heart", str(event.weight)
            case _:
                continue
        yield from ((event.who, key, kind, "") for key, kind in marked)


def _stretch_ended(
    connection: Connection, book: Book, lineage: Lineage, before: State, state: State
) -> Stretch | None:
    """A talk with neither a scene's end nor a sleep in it is still cut now and then."""
    depth, ends = lineage.depth, bool(state.progress.ending and not before.progress.ending)
    moved_on = state.stage.scene != before.stage.scene or state.stage.time - before.stage.time >= SLEEP
    if not (depth and (ends or moved_on or depth % LONGEST_STRETCH == 0)):
        return None
    last = next(stretches.newest(connection, lineage), None)
    first_depth, last_depth = last.last_depth + 1 if last else 0, depth if ends else depth - 1
    if first_depth > last_depth:
        return None
    opening = memories.read(connection, range(lineage.at(first_depth), lineage.at(first_depth) + 2)).values()
    ended = (state if ends else before).stage.time
    began = next((each.trace.time for each in opening), ended)
    return Stretch(first_depth, last_depth, began, ended, chapter_name(book, before))
