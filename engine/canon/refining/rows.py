"""What someone witnessed, as the rows of a prompt."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.canon.reading import plain
from engine.canon.record import Record, Witnessed
from engine.canon.refining.job import quoted, size_of
from engine.canon.refining.naming import Naming
from engine.language.decency import breaks_all_ages
from engine.language.writing import estimate_tokens

NAME_TOKENS = 30
_ROW_TOKENS = 240
# Enough for a row in any script, so that a giant paragraph is never read whole.
_ROW_CHARACTERS = 1500


class Row(NamedTuple):
    start: int
    text: str
    rank: int
    """The lowest are the last to be left out."""


class _Part(NamedTuple):
    start: int
    end: int
    lead: str
    rank: int
    speech: int | None = None


class Teller:
    """Tells one witnessed scene, in the names that were in use at the time."""

    def __init__(self, record: Record, naming: Naming, witnessed: Witnessed) -> None:
        self._record, self._naming, self._witnessed = record, naming, witnessed
        self._names: dict[str, str] = {}

    def name(self, who: str) -> str:
        if who not in self._names:
            witnessed, is_english = self._witnessed, self._record.lang == "en"
            nameless = ("I", "我") if who == witnessed.who else ("someone", "某人")
            name = self._naming.name(who, witnessed.scene.present[witnessed.who])
            self._names[who] = quoted(name or nameless[not is_english], NAME_TOKENS)
        return self._names[who]

    def rows(self) -> list[Row]:
        """In the order of the text, with no words twice. The parts of a speech are one row while they fit."""
        rows: list[Row] = []
        taken, last, words = 0, None, ""
        for part in sorted(self._parts(), key=lambda part: (part.start, -part.end)):
            if part.start < taken or not (more := excerpt(self._record, part.start, part.end)):
                continue
            goes_on = (
                last and part.speech is not None and (part.speech, part.lead) == (last.speech, last.lead)
            )
            if goes_on and estimate_tokens(words + more) < _ROW_TOKENS:
                words, start = f"{words} {more}", rows.pop().start
            else:
                words, start = more, part.start
            rows.append(Row(start, f"{part.lead}: {quoted(words, _ROW_TOKENS)}", part.rank))
            taken, last = part.end, part
        return rows

    def _parts(self) -> Iterator[_Part]:
        witnessed, who = self._witnessed, self._witnessed.who
        for line in witnessed.lines:
            if line.speaker:
                verb = "thinks" if line.manner == "thought" else "says"
                rank = 0 if who in (line.speaker, line.addressee) else 1
                yield _Part(line.start, line.end, f"{self.name(line.speaker)} {verb}", rank, line.speech)
        for thought in witnessed.thoughts:
            yield _Part(thought.start, thought.end, f"{self.name(thought.who)} inwardly", 0)
        for deed in witnessed.deeds:
            rank = 0 if who in (deed.who, *deed.toward) else 2
            yield _Part(deed.start, deed.end, f"{self.name(deed.who)} does", rank)
        for claim in witnessed.facts:
            has_speech = any(
                line.start < claim.end and claim.start < line.end for line in witnessed.scene.lines
            )
            if not has_speech and claim.attribute not in ("age", "youth"):
                rank = 0 if claim.attribute == "death" else 2
                yield _Part(claim.start, claim.end, f"About {self.name(claim.who)}", rank)


def excerpt(record: Record, start: int, end: int) -> str:
    return plain(record.text, start, min(end, start + _ROW_CHARACTERS))


def abridged(rows: Iterable[Row], room: int) -> list[Row]:
    """As many as fit, of those that are for all ages. What is cut is cut evenly, so the end is not lost."""
    places = Counter[int]()
    order = []
    for row in rows:
        # Counting with the bits reversed visits the start, the middle, the quarters, and so on.
        order.append((row.rank, f"{places[row.rank]:b}"[::-1], row))
        places[row.rank] += 1
    kept = []
    for *_, row in sorted(order):
        if (size := size_of(row.text)) <= room:
            kept.append(row)
            room -= size
    if breaks_all_ages("\n".join(row.text for row in kept)):
        kept = [row for row in kept if not breaks_all_ages(row.text)]
    return sorted(kept)
