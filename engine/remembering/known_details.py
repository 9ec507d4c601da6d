"""The player's details as one character knows them at one node."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from sqlalchemy import Connection

from engine.language.detail import DEAR
from engine.language.details import slot_asked_about, slots_spoken_of
from engine.mind.recollection import Recalled, Remembered, Setting, recalled
from engine.remembering.searching import newest_in_slot, without_details
from engine.store import memories
from engine.store.lineage import Lineage

_IN_MIND, _KNOWN_BY_NAME, _MOST_SPOKEN_OF = 24, 120, 2


class KnownDetails:
    """A turn asks several things of the same details, so each is read once."""

    def __init__(self, connection: Connection, lineage: Lineage, setting: Setting) -> None:
        self.connection, self.lineage, self.setting = connection, lineage, setting
        self._latest: list[memories.Known] | None = None
        self._by_slot: dict[str, Remembered | None] = {}

    def lately(self, most: int = _IN_MIND) -> Sequence[memories.Known]:
        """The last learnt first."""
        if self._latest is None:
            self._latest = self._read_the_latest()
        return self._latest[:most]

    def holding(self, slot: str) -> Remembered | None:
        if slot not in self._by_slot:
            self._by_slot[slot] = self._read(slot)
        return self._by_slot[slot]

    def name(self) -> str:
        told = self.holding("name")
        return next((each.value for each in told.details if each.kind == "name"), "") if told else ""

    def asked_for(self, line: str) -> Iterator[Recalled]:
        if asked := slot_asked_about(line):
            for slot in memories.slots_from(self.connection, self.lineage, self.setting.who, asked):
                if memory := self.holding(slot):
                    yield recalled(memory, self.setting, 1)

    def spoken_of(self, line: str) -> Iterator[Recalled]:
        """One name in a long line is a weak match, yet the line makes no sense without it."""
        slots = slots_spoken_of(line, (known.detail for known in self.lately(_KNOWN_BY_NAME)))
        for slot in slots[:_MOST_SPOKEN_OF]:
            if memory := self.holding(slot):
                yield recalled(memory, self.setting, 1)

    def best_known(self) -> Iterator[Recalled]:
        """The player's name, then their pets and people, then the newest."""
        lately = sorted((known.detail for known in self.lately()), key=lambda each: each.kind not in DEAR)
        for slot in dict.fromkeys(("name", *(each.slot for each in lately))):
            memory = self.holding(slot)
            if memory and not memory.details[0].gone:
                yield recalled(memory, self.setting, 1)

    def _read_the_latest(self) -> list[memories.Known]:
        """An id names its whole path, so while the newest is the same, so are the rest."""
        told, kept = memories.details(self.connection, self.lineage, self.setting.who), self.connection.info
        newest = list(islice(told, 1))
        latest: list[memories.Known] = kept.get(key := (__name__, self.setting.who), [])
        if newest != latest[:1]:
            latest = kept[key] = [*newest, *islice(told, _KNOWN_BY_NAME - 1)]
        return latest

    def _read(self, slot: str) -> Remembered | None:
        """To forget where the player lives now is not to think that they live where they did."""
        if known := newest_in_slot(self.connection, self.lineage, self.setting.who, slot):
            found = without_details(self.connection, self.lineage, self.setting, [known.memory])
            if (memory := found.get(known.memory)) and not memory.standing.gone:
                return replace(memory, details=(known.detail,))
        return None
