"""Life chapters: runs of stretches under one name."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice

from engine.errors import GameError
from engine.mind.telling import excerpt
from engine.packs.fields import Wording
from engine.remembering.album_gate import Gate
from engine.remembering.dating import dated
from engine.store import leafing, memories, stretches
from engine.store.lineage import depth_of
from engine.store.stretches import Stretch
from engine.view.album import Chapter
from engine.view.staging import chapter_name

CHAPTERS_AT_ONCE = 30
# No chapter runs on past a multiple of this depth, so each is small and its bounds never move.
_VOLUME = 64
_LONGEST_HIGHLIGHT = 120
_DAY = Wording(en="Day {{number}}", zh="第{{number}}天")


class Chapters:
    """A chapter's id is the depth at which it begins."""

    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        marks = (
            memories.marked(gate.connection, gate.lineage, gate.who, k) for k in ("forgotten", "corrected")
        )
        self._gone = {memory for kind in marks for memory in kind}
        self._depths_gone = set(map(depth_of, self._gone))

    def listed(self, after: str | None) -> tuple[list[Chapter], str | None]:
        """The newest first, and where to go on from. One in which nothing passes the gate is left out."""
        below = self._gate.lineage.depth + 1 if after is None else self._depth(after)
        runs = list(islice(self._runs(below), CHAPTERS_AT_ONCE))
        first = runs[-1][-1].first_depth if runs else 0
        return [chapter for run in runs if (chapter := self._chapter(run))], str(first) if first else None

    def depths(self, chapter: str) -> range:
        first = self._depth(chapter)
        for run in self._runs(first // _VOLUME * _VOLUME + _VOLUME):
            if run[-1].first_depth == first:
                return _depths_of(run)
            if run[-1].first_depth < first:
                break
        raise _unknown()

    def _depth(self, chapter: str) -> int:
        if not (chapter.isascii() and chapter.isdecimal() and len(chapter) < 10):
            raise _unknown()
        return int(chapter)

    def _runs(self, below: int) -> Iterator[list[Stretch]]:
        """Of the stretches that begin above this depth in the tree. Runs and stretches come newest first."""
        named = (self._named(each) for each in self._stretches() if each.first_depth < below)
        for _name, run in groupby(named, self._name):
            yield list(run)

    def _stretches(self) -> Iterator[Stretch]:
        gate = self._gate
        finished = stretches.newest(gate.connection, gate.lineage)
        last = next(finished, None)
        first, depth = last.last_depth + 1 if last else 0, gate.lineage.depth
        if first <= depth:
            opening = leafing.ids_at(gate.connection, gate.lineage, range(first, first + 1))[:1]
            times = (each.trace.time for each in memories.read(gate.connection, opening).values())
            yield Stretch(first, depth, next(times, gate.now), gate.now, chapter_name(gate.book, gate.state))
        if last:
            yield last
            yield from finished

    def _named(self, stretch: Stretch) -> Stretch:
        """A model's title gives way to the plot's, and goes when it might tell of something forgotten."""
        if stretch.title and (stretch.heading or not self._depths_gone.isdisjoint(_depths_of([stretch]))):
            return stretch._replace(title="")
        return stretch

    def _name(self, stretch: Stretch) -> tuple[int, str | int]:
        name = stretch.heading or stretch.title or self._gate.day_of(stretch.began)
        return stretch.first_depth // _VOLUME, name

    def _chapter(self, run: Sequence[Stretch]) -> Chapter | None:
        gate, depths, opening = self._gate, _depths_of(run), run[-1]
        gone = [memory for memory in self._gone if depth_of(memory) in depths]
        sizes = dict(leafing.tallies(gate.connection, gate.lineage, depths, gone))
        if not (weightiest := gate.passed(sizes)):
            return None
        highlights = gate.passed(each.highlight for each in run if each.highlight) or weightiest
        best = max(highlights, key=lambda each: highlights[each].trace.salience)
        (highlight,) = gate.views({best: highlights[best]})
        day = gate.day_of(opening.began)
        (first,) = memories.read(
            gate.connection, leafing.ids_at(gate.connection, gate.lineage, depths)[:1]
        ).values()
        began = dated(gate.connection, first.node, first.trace)
        ahead = began.time - first.trace.time
        return Chapter(
            id=str(opening.first_depth),
            title=opening.heading or opening.title or gate.book.say(_DAY, slots={"number": str(day)}),
            titled_by="plot" if opening.heading else "model" if opening.title else "day",
            current=gate.lineage.depth in depths and not gate.state.progress.ending,
            began=opening.began + ahead,
            ended=run[0].ended + ahead,
            on=began.on,
            day=day,
            count=sum(sizes[each] for each in weightiest),
            highlight=excerpt(highlight.text, longest=_LONGEST_HIGHLIGHT),
            picture=highlight.picture,
        )


def _depths_of(run: Sequence[Stretch]) -> range:
    return range(run[-1].first_depth, run[0].last_depth + 1)


def _unknown() -> GameError:
    return GameError("bad_request", "There is no such chapter on this branch.")
