"""The one way by which a memory reaches the album."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from functools import cached_property

from sqlalchemy import Connection

from engine.language import detail_wording
from engine.mind import telling
from engine.mind.fading import never_fades
from engine.mind.recollection import Remembered, Setting
from engine.packs.book import Book
from engine.packs.fields import PLAYER
from engine.remembering.dating import dated
from engine.remembering.searching import as_they_stand, newest_in_slot
from engine.state.node import Position
from engine.store import leafing, memories, tree
from engine.store.lineage import Lineage
from engine.store.memories import Stored
from engine.view.album import DAY_BREAKS, AlbumMemory, KnownFact, LoopNote
from engine.view.base import MediaRef
from engine.view.log import read_stamp

PictureAt = Callable[[int], MediaRef | None]
"""By depth."""

_BEATS = ("dialogue", "action", "narration")


class Gate:
    """Lets through what the player and the lead both witnessed on this branch, and the lead still has."""

    def __init__(self, connection: Connection, book: Book, position: Position, picture_at: PictureAt) -> None:
        self.connection, self.book, self.state = connection, book, position.state
        self.lineage, self.who = Lineage(connection, position.here.id), book.lead.id
        self.now = position.state.stage.time
        self._picture_at = picture_at

    def passed(self, ids: Iterable[int]) -> dict[int, Remembered]:
        """In the order given."""
        found = as_they_stand(self.connection, self.lineage, Setting(self.who, self.now, (PLAYER,)), ids)
        return {
            row_id: memory
            for row_id, memory in found.items()
            if memory.trace.is_known_to_player and not memory.standing.gone
        }

    def day_of(self, time: datetime) -> int:
        return max(0, ((time - DAY_BREAKS).date() - (self._began - DAY_BREAKS).date()).days) + 1

    def views(self, passed: dict[int, Remembered]) -> list[AlbumMemory]:
        ends = leafing.places_of(self.connection, {memory.node for memory in passed.values()})
        facts = self._facts(list(passed))
        return [self._view(memory, facts[row_id], ends[memory.node]) for row_id, memory in passed.items()]

    def _opens_a_day(self, node: int) -> bool:
        row = tree.read_listing(self.connection, node)
        above = row if row.parent is None else tree.read_listing(self.connection, row.parent)
        return read_stamp(above.time)[0] != read_stamp(row.time)[0]

    @cached_property
    def _opening(self) -> list[Stored]:
        first = leafing.ids_at(self.connection, self.lineage, range(min(2, self.lineage.depth + 1)))[:1]
        return list(memories.read(self.connection, first).values())

    @cached_property
    def _began(self) -> datetime:
        return next((each.trace.time for each in self._opening), self.book.plot.start)

    @cached_property
    def _loops(self) -> dict[str, LoopNote]:
        business = self.state.loops.of(self.who)
        standings = [(each.loop, each.outcome) for each in business.closed]
        return {
            loop.id: LoopNote.model_validate(
                {"kind": loop.kind, "standing": standing, "followed_up": loop.raised_turn is not None}
            )
            for loop, standing in (*standings, *((loop, "open") for loop in business.open))
            if standing != "forgotten"
        }

    def _facts(self, ids: Sequence[int]) -> defaultdict[int, list[KnownFact]]:
        """A line that only mentions the cat, or tells of it once more, is not where the fact is kept."""
        facts = defaultdict(list)
        for memory, detail in memories.details_of(self.connection, self.lineage, ids):
            holder = newest_in_slot(self.connection, self.lineage, self.who, detail.slot)
            superseded = holder is not None and holder.memory != memory
            if holder is None or not superseded or (detail != holder.detail and detail.value):
                text = detail_wording.whole(detail, self.book.lang)
                facts[memory].append(KnownFact(text=text, superseded=superseded))
        return facts

    def _view(self, memory: Remembered, facts: Sequence[KnownFact], ended_in: str) -> AlbumMemory:
        trace, standing, book = memory.trace, memory.standing, self.book
        place = book.say(scene.name) if (scene := book.scenes.get(trace.place)) else ""
        if place != ended_in and book.is_daily and self._opens_a_day(memory.node):
            # Nothing in the first turn of a day happened where the last one ended.
            place = ended_in
        known = trace.speaker == PLAYER or trace.speaker in book.cast
        gist = telling.gist(memory, book.lang)
        return AlbumMemory.model_validate(
            {
                "id": trace.key,
                "node": str(memory.node),
                "beat": trace.key if trace.form in _BEATS else None,
                "form": "correction" if trace.source == "correction" else trace.form,
                "speaker": book.name(trace.speaker) if known else None,
                "by_player": trace.speaker == PLAYER,
                "text": trace.text,
                "gist": gist,
                "gist_by_model": bool(gist) and gist == standing.gist,
                "topic": telling.topic(memory, book.lang),
                "clarity": memory.clarity,
                "strength": round(memory.strength, 2),
                "pinned": standing.pinned,
                "lasting": never_fades(trace, standing),
                "kept": standing.kept,
                "recalls": standing.recalls,
                "repeats": standing.repeats,
                "facts": facts,
                "loop": self._loops.get(trace.key),
                **dated(self.connection, memory.node, trace)._asdict(),
                "day": self.day_of(trace.time),
                "place": place,
                # A node's picture is of where it ends.
                "picture": self._picture_at(trace.depth - (place != ended_in)),
            }
        )
