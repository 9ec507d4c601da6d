"""Chooses the world book entries for a turn. Chance follows the seed and the turn, so it rewinds."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random

from engine.language.writing import estimate_tokens
from engine.packs.book import Book
from engine.packs.lore import LoreEntry
from engine.rules.lore import LoreTimed, Spell
from engine.state.node import SavedNode
from engine.state.queries import holds
from engine.state.reducer import State
from engine.turn.history import replies
from engine.turn.lore_index import LoreIndex, Passage, indexes_for

LORE_SHARE = 1 / 4
"""Of a model's context."""
_MOST_PASSES = 8
_LONGEST_MESSAGE = 4000


@dataclass(frozen=True)
class Told:
    name: str
    """`book/entry`."""
    entry: LoreEntry
    text: str


def activate(
    book: Book, state: State, recent: Sequence[SavedNode], line: str | None, context: int
) -> tuple[list[Told], list[LoreTimed]]:
    """What to tell, the most important first, and the event that starts any entry's spell."""
    now, indexes = 2 * state.story.turn, indexes_for(book)
    messages = list(islice(_messages(book, recent, line), max((each.deepest for each in indexes), default=0)))
    told = [
        each
        for index in indexes
        for each in _Scan(book, state, index, messages, now).run(round(context * LORE_SHARE))
    ]
    running = {name: spell for name, spell in state.lore.spells.items() if now < spell.cools_until}
    begun = {
        each.name: Spell(
            sticks_until=now + each.entry.sticky, cools_until=now + each.entry.sticky + each.entry.cooldown
        )
        for each in told
        if (each.entry.sticky or each.entry.cooldown) and each.name not in running
    }
    told.sort(key=lambda each: (not each.entry.ignore_budget, -each.entry.priority))
    return told, [LoreTimed(spells=running | begun)] if begun else []


def _messages(book: Book, recent: Sequence[SavedNode], line: str | None) -> Iterator[str]:
    """The newest first."""
    if line:
        yield f"{book.player_name}: {line}"
    for saved in reversed(recent):
        if saved.node.beats:
            yield "\n".join(replies(book, saved.node))[-_LONGEST_MESSAGE:]
        if saved.node.line:
            yield f"{book.player_name}: {saved.node.line.text[-_LONGEST_MESSAGE:]}"


class _Scan:
    """Of one world book in one turn."""

    def __init__(self, book: Book, state: State, index: LoreIndex, messages: list[str], now: int) -> None:
        self._book, self._state, self._index, self._messages, self._now = book, state, index, messages, now
        self._prefix = f"{index.worldbook.id}/"
        spells = {
            number: spell
            for name, spell in state.lore.spells.items()
            if name.startswith(self._prefix)
            and (number := index.numbers.get(name.removeprefix(self._prefix))) is not None
        }
        self._sticky = {number for number, spell in spells.items() if now < spell.sticks_until}
        self._settled = {number for number, spell in spells.items() if now < spell.cools_until} - self._sticky
        """Entries that have had their chance."""
        self._groups_told: set[str] = set()
        self._passages: dict[int, Passage] = {}
        self._lore = ""

    def run(self, most_tokens: int) -> Iterator[Told]:
        index, left = self._index, min(most_tokens, self._index.worldbook.budget)
        tags = set(self._book.scenes[self._state.stage.scene].tags)
        met = index.constant | self._sticky | {n for n in index.tagged if tags & set(index.entries[n].tags)}
        for _ in range(_MOST_PASSES):
            met |= self._keyed()
            leads = []
            for number in self._one_of_each_group(met - self._settled):
                entry = index.entries[number]
                if (left < 0 and not entry.ignore_budget) or not self._is_due(number):
                    continue
                text = self._book.say(entry.text, fresh=str(self._now))
                left -= 0 if entry.ignore_budget else estimate_tokens(text)
                if left >= 0 or entry.ignore_budget:
                    self._groups_told.update(entry.groups)
                    leads += [text] * entry.leads_on
                    yield Told(self._prefix + entry.id, entry, text)
            self._settled |= met
            if left < 0 or not leads or not index.worldbook.recursive:
                return
            self._lore = "\n".join((self._lore, *leads))[-4 * _LONGEST_MESSAGE :]
            self._passages.clear()

    def _keyed(self) -> set[int]:
        index, barred = self._index, "never" if self._lore else "only"
        return {
            number
            for number in set(index.candidates(self._passage(index.deepest))) - self._settled
            if (entry := index.entries[number]).from_lore != barred
            and index.meets(entry, self._passage(entry.scan_depth))
        }

    def _passage(self, depth: int | None) -> Passage:
        depth = self._index.worldbook.scan_depth if depth is None else depth
        if depth not in self._passages:
            self._passages[depth] = Passage("\n".join((*self._messages[:depth], self._lore)).strip())
        return self._passages[depth]

    def _is_due(self, number: int) -> bool:
        entry = self._index.entries[number]
        if self._now < entry.delay or not holds(self._book, self._state, entry.when):
            return False
        return (
            entry.chance == 100
            or number in self._sticky
            or self._dice(entry.id).random() * 100 < entry.chance
        )

    def _one_of_each_group(self, numbers: set[int]) -> list[int]:
        """Sticky ones first, then by priority."""
        entries = self._index.entries
        ranked = sorted(numbers & self._sticky) + sorted(numbers - self._sticky)
        groups: dict[str, list[int]] = defaultdict(list)
        for number in ranked:
            for group in entries[number].groups if self._now >= entries[number].delay else ():
                groups[group].append(number)
        losers: set[int] = set()
        for group, members in groups.items():
            rivals = [number for number in members if number not in losers]
            winner = self._winner(group, rivals) if rivals and group not in self._groups_told else None
            losers.update(number for number in rivals if number != winner)
        return [number for number in ranked if number not in losers]

    def _winner(self, group: str, rivals: list[int]) -> int:
        entries = self._index.entries
        for number in rivals:
            if number in self._sticky or entries[number].group_override:
                return number
        weights = [entries[number].group_weight for number in rivals]
        return self._dice(f"group {group}").choices(rivals, weights if any(weights) else None)[0]

    def _dice(self, purpose: str) -> Random:
        return Random(f"{self._state.story.seed}|{self._now}|{self._prefix}{purpose}")
