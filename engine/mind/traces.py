"""The traces that a node leaves: one for each line that was witnessed."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import islice
from typing import Literal, NamedTuple

from engine.language.conversing import sets_boundary
from engine.language.sentiment import Feeling, feeling_in
from engine.language.writing import letters
from engine.packs.book import Book
from engine.packs.fields import PLAYER
from engine.packs.resources import PastMemory
from engine.rules.checks import CheckRolled
from engine.rules.items import ItemMoved
from engine.rules.knowledge import FactLearned
from engine.rules.life import ErrandAnswered, HabitFormed, Lived
from engine.rules.loops import LoopClosed
from engine.rules.memory import MemoryCorrected
from engine.rules.progress import MoveDone, StoryEnded
from engine.rules.promises import PromiseChanged
from engine.rules.relationship import BondMoved, StrainAdded, StrainMended
from engine.rules.romance import FirstShared
from engine.rules.stage import SceneEntered
from engine.rules.story import PackBound
from engine.state.node import Node
from engine.state.reducer import State

MOST_PER_NODE = 4096
STRONGLY_FELT = 0.6
LASTING = 80
"""From this salience on, a memory never fades."""
OF_A_DETAIL = 65

Source = Literal["interaction", "backstory", "offline_life", "canon", "correction"]
Form = Literal["line", "dialogue", "action", "narration", "past", "promise", "boundary", "loose_end"]

_PLAIN = {"line": 22, "dialogue": 16, "action": 8, "narration": 8}
_FOR_FEELING, _FOR_LENGTH, _FULL_LENGTH = 60, 12, 120
_STIRRING = {StoryEnded: 0.9, StrainAdded: 0.8, StrainMended: 0.7, PromiseChanged: 0.6, CheckRolled: 0.5}
_STIRRING |= {FactLearned: 0.4, ItemMoved: 0.3}
_FULLY_MOVED = 12
_LIGHTLY, _A_SMALL_THING = 30, 0.2
_MOST_BACKSTORY, _MOST_PAST = 200, 3800
_SENTENCE = re.compile(r"(?:[^\n.!?。！？]|[.!?](?=\S))+[.!?。！？]*")


class Trace(NamedTuple):
    depth: int
    number: int
    source: Source
    form: Form
    speaker: str
    """Empty for narration."""
    witnesses: tuple[str, ...]
    text: str
    time: datetime
    place: str
    felt: float
    mood: float
    """From -1 to 1."""
    deed: str
    """The move that the turn played, if any."""
    salience: int

    @property
    def key(self) -> str:
        return f"{self.depth}.{self.number}"

    @property
    def is_known_to_player(self) -> bool:
        """Any source that is not named here is hidden."""
        return self.source in ("interaction", "correction") and PLAYER in self.witnesses


def traces_of(book: Book, depth: int, node: Node, before: State, state: State) -> list[Trace]:
    blank = Trace(
        depth, 0, "interaction", "line", "", (), "", node.story_time, state.stage.scene, 0, 0, "", 0
    )
    is_a_pause = node.kind == "import" and not depth and not any(letters(beat.text) for beat in node.beats)
    told = list(_told(blank, node, before)) if node.is_told and not is_a_pause else []
    extras = [*_settled(blank, node, state, told), *_backstory(book, blank, node, state)]
    numbered = (each._replace(number=number) for number, each in enumerate(extras, len(node.beats) + 1))
    return [each for each in (*told, *numbered) if each.number < MOST_PER_NODE]


def _told(blank: Trace, node: Node, before: State) -> Iterator[Trace]:
    events = [entry.event for entry in node.events]
    # The opening sets the world out, which stirs nobody.
    stirred = _stirred(events) if blank.depth else Feeling()
    blank = blank._replace(deed=next((each.move for each in events if isinstance(each, MoveDone)), ""))
    if line := node.line:
        said = blank._replace(
            speaker=PLAYER, witnesses=line.witnesses, text=line.text, place=before.stage.scene
        )
        yield _as_the_players(_weighed(said, stirred), events)
    if any(isinstance(each, ErrandAnswered) and each.alone for each in events):
        return  # What she says back of an errand is on the list, and would only echo the line.
    if node.message and node.beats:
        speaker = next((beat.speaker for beat in node.beats if beat.speaker), "")
        whole = blank._replace(number=1, form="dialogue" if speaker else "narration", speaker=speaker)
        yield _weighed(whole._replace(witnesses=node.beats[0].witnesses, text=node.message), stirred)
        return
    for number, beat in enumerate(node.beats, 1):
        entered = [each.scene for each in events[: beat.after] if isinstance(each, SceneEntered)]
        trace = blank._replace(
            number=number,
            form="narration" if beat.kind == "warning" else beat.kind,
            speaker=beat.speaker or "",
            witnesses=beat.witnesses,
            text=beat.text,
            place=entered[-1] if entered else before.stage.scene,
        )
        yield _weighed(trace, stirred)


def _stirred(events: Sequence[object]) -> Feeling:
    changes = [each.change for each in events if isinstance(each, BondMoved)]
    moved = min(1, sum(map(abs, changes)) / _FULLY_MOVED)
    strength = max([moved * 0.8, *(_STIRRING.get(type(each), 0) for each in events)])  # type: ignore[call-overload]
    return Feeling(strength, max(-1, min(1, 2 * sum(changes) / _FULLY_MOVED)))


def _weighed(trace: Trace, stirred: Feeling) -> Trace:
    own = feeling_in(trace.text)
    # What was said carries the moment, and what stood around it only a part.
    felt = max(own.strength, stirred.strength) * (1 if trace.form in ("line", "dialogue") else 0.6)
    salience = (
        _PLAIN[trace.form]
        + _FOR_FEELING * felt
        + _FOR_LENGTH * min(1, len(trace.text.encode()) / _FULL_LENGTH)
    )
    mood = own.valence if own.strength >= stirred.strength else stirred.valence
    return trace._replace(felt=round(felt, 2), mood=round(mood, 2), salience=round(salience))


def _as_the_players(trace: Trace, events: Sequence[object]) -> Trace:
    if any(isinstance(each, MemoryCorrected) for each in events):
        return trace._replace(source="correction", salience=LASTING)
    if any(isinstance(each, FirstShared) for each in events):
        return trace._replace(salience=LASTING, felt=1, mood=1)
    if any(isinstance(each, HabitFormed) for each in events):
        return trace._replace(salience=LASTING)
    if sets_boundary(trace.text):
        return trace._replace(form="boundary", salience=LASTING)
    return trace


def _settled(blank: Trace, node: Node, state: State, told: Sequence[Trace]) -> Iterator[Trace]:
    for event in (entry.event for entry in node.events):
        match event:
            case PromiseChanged(status="accepted") if promise := state.promises.by_id.get(event.promise):
                made = blank._replace(
                    form="promise", speaker=promise.by, text=promise.text, felt=STRONGLY_FELT
                )
                yield made._replace(witnesses=(promise.by, promise.to), salience=LASTING)
            case Lived():
                yield blank._replace(
                    source="offline_life",
                    form="narration",
                    witnesses=event.witnesses,
                    text=event.news.text,
                    time=event.news.at,
                    place="",
                    felt=abs(event.mood) * _A_SMALL_THING,
                    mood=event.mood * _A_SMALL_THING,
                    salience=_LIGHTLY,
                )
            case MemoryCorrected() if not told:
                put_right = blank._replace(source="correction", speaker=PLAYER, text=event.text)
                yield put_right._replace(witnesses=(PLAYER, event.who), salience=LASTING)
            case LoopClosed() if event.closed.outcome == "lapsed":
                loop = event.closed.loop
                speaker = event.who if loop.kind == "question" else PLAYER
                let_go = blank._replace(form="loose_end", speaker=speaker, text=loop.text, salience=45)
                yield let_go._replace(witnesses=(PLAYER, event.who))


def sentences_in(text: str) -> Iterator[str]:
    return (found[0].strip() for found in _SENTENCE.finditer(text))


def _backstory(book: Book, blank: Trace, node: Node, state: State) -> Iterator[Trace]:
    """A secret is never among it: the model cannot leak what it was never told."""
    if not any(isinstance(entry.event, PackBound) for entry in node.events):
        return
    room = _room_for_each([len(each.memories) for each in book.characters.values()])
    for who, character in book.characters.items():
        book = book.through(who)
        own = blank._replace(source="backstory", form="past", speaker=who, witnesses=(who,), place="")
        facts = (
            fact for fact in book.plot.facts if state.knowledge.known_by(who).get(fact.id) == "backstory"
        )
        sentences = islice(sentences_in(book.say(character.backstory)), _MOST_BACKSTORY)
        for text in (*sentences, *(book.say(fact.text) for fact in facts)):
            if text.strip():
                yield own._replace(text=text.strip(), salience=LASTING)
        for past in _most_salient(character.memories, room):
            felt = feeling_in(text := book.say(past.text))
            yield own._replace(
                source=past.source, text=text, felt=felt.strength, mood=felt.valence, salience=past.salience
            )


def _room_for_each(counts: Sequence[int]) -> int:
    """A node holds only so many traces, and the last of a company must not be left with no past."""
    left = _MOST_PAST
    for served, count in enumerate(sorted(counts)):
        if count > (share := left // (len(counts) - served)):
            return share
        left -= count
    return _MOST_PAST


def _most_salient(memories: Sequence[PastMemory], room: int) -> list[PastMemory]:
    kept = sorted(range(len(memories)), key=lambda index: -memories[index].salience)[:room]
    return [memories[index] for index in sorted(kept)]
