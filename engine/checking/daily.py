"""Daily life, which is not played but traced onward from where the story may leave off."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from engine.checking.exposures import SHOWN, Exposure, daily_exposures
from engine.checking.places import Places
from engine.checking.reach import Reach, standing
from engine.checking.rehearsal import Mark, Rehearsal, licences_of
from engine.checking.texts import ACTING, SILENT
from engine.packs.book import Book
from engine.packs.plot import Plot
from engine.packs.steps import BeatStep
from engine.state.reducer import State

_FALLBACKS = {"unmatched": "a line that fits no move", "silence": "Continue"}


def has_daily_life(plot: Plot) -> bool:
    """Any plot can be played there. This is whether its author has written for it."""
    return "daily" in plot.model_fields_set or any(move.time in ("real", "any") for move in plot.moves)


def missing_fallbacks(book: Book) -> Iterator[str]:
    if has_daily_life(book.written):
        kinds = {move.kind for move in book.written.in_daily_life().moves}
        for kind in [kind for kind in _FALLBACKS if kind not in kinds]:
            where = f"{Places(book.pack)[book.written]} > daily"
            yield f"{where}: daily life has no move of kind `{kind}`, to answer {_FALLBACKS[kind]}."


class DailyLife:
    def __init__(self, rehearsal: Rehearsal) -> None:
        self._rehearsal = rehearsal
        self._book = Book(rehearsal.book.pack, rehearsal.book.lang, daily=True)
        self._afresh = standing(rehearsal.world())
        story = Reach(rehearsal.book, self._afresh)
        self._whole = Reach(self._book, story.marks)
        self.own = self._whole.marks - story.marks
        """What only daily life comes to, so that the story need not."""

    def faults(self, endings: Iterable[State]) -> Iterator[tuple[Mark, str]]:
        """Each with when it happens. `endings` are states in which the story was seen to end."""
        if has_daily_life(self._book.written):
            yield from self._leaks(list(endings))
            yield from ((mark, "In daily life.") for mark in dict.fromkeys(self._overreaching()))

    def _overreaching(self) -> Iterator[Mark]:
        rehearsal = self._rehearsal
        for beat, move in self._whole.met.values():
            if not isinstance(beat, BeatStep):
                continue
            for index, (text, _, needs_a_line) in enumerate(rehearsal.readings(beat)):
                # What no line would license is found by reading.
                if not needs_a_line or rehearsal.guards.objection(beat, text, ACTING):
                    continue
                if rehearsal.guards.objection(beat, text, licences_of(move)[index] if move else SILENT):
                    yield rehearsal.refusal(beat, text)

    def _leaks(self, endings: list[State]) -> Iterator[tuple[Mark, str]]:
        found: dict[Mark, str] = {}
        for secret, suspects in self._suspects().items():
            for occasion, start in self._starts(secret, endings).items():
                reach = Reach(self._book, start, hidden=secret)
                met = {id(wording) for wording, _ in reach.met.values()}
                for suspect, mark in suspects:
                    if isinstance(suspect, Exposure):
                        is_met = reach.begins and reach.may_hold(suspect.when)
                    else:
                        is_met = suspect in met
                    if is_met:
                        found.setdefault(mark, occasion)
        yield from found.items()

    def _suspects(self) -> dict[str, list[tuple[Exposure | int, Mark]]]:
        """By secret, the texts that hold it: an exposure, or the identity of one that a passage meets."""
        rehearsal = self._rehearsal
        suspects: dict[str, list[tuple[Exposure | int, Mark]]] = defaultdict(list)
        for exposure, secret, mark in rehearsal.spoilers_in(daily_exposures(self._book)):
            suspects[secret].append((exposure, mark))
        for wording, _ in self._whole.met.values():
            if isinstance(wording, BeatStep):
                leaks = [leak for reading in rehearsal.readings(wording) for leak in reading.leaks.items()]
            else:
                leaks = [found[1:] for found in rehearsal.spoilers_in([Exposure(wording, SHOWN)])]
            for secret, mark in leaks:
                suspects[secret].append((id(wording), mark))
        return suspects

    def _starts(self, secret: str, endings: list[State]) -> dict[str, set[Mark]]:
        starts = defaultdict(set, {"In daily life, with no story before it.": self._afresh})
        for state in endings:
            if Mark("secret", secret) not in (marks := standing(state)):
                starts[f"In daily life, after the ending '{state.progress.ending}'."] |= marks
        return starts
