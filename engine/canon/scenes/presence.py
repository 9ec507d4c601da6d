"""For which stretches of an episode each person is there."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate, groupby

from engine.canon.people import Attributed
from engine.canon.scenes.passages import Passage
from engine.canon.scenes.telling import Sign
from engine.canon.scenes.wording import Wording
from engine.canon.text import Span

# In characters of English narration, with each paragraph of talk counted as one turn.
_THERE_BEFORE, _THERE_AFTER, _A_TURN = 800, 1300, 40


class Clock:
    """How far a chapter has moved on. A long speech is one turn, so it does not outlast its listeners."""

    def __init__(self, chapter: Attributed, narration: Sequence[Passage], wording: Wording) -> None:
        self._paragraphs = chapter.paragraphs
        self._starts = [each.start for each in chapter.paragraphs]
        lengths = (
            (each.end - each.start - sum(quoted.end - quoted.start for quoted in each.quotations))
            * wording.density
            + _A_TURN * any(not quoted.continues for quoted in each.quotations)
            for each in chapter.paragraphs
        )
        self._times = list(accumulate(lengths, initial=0.0))
        self._entrances = [each.start for each in narration if wording.someone_comes.search(each.words)]

    def paragraph(self, at: int) -> int:
        return max(0, bisect_right(self._starts, at) - 1)

    def since(self, at: int) -> int:
        """From when someone who is first shown here may be taken to have been there."""
        earliest = bisect_left(self._times, self._times[self.paragraph(at)] - _THERE_BEFORE)
        entrance = bisect_right(self._entrances, at)
        return max(
            [
                self._starts[min(earliest, self.paragraph(at))],
                *self._entrances[max(0, entrance - 1) : entrance],
            ]
        )

    def until(self, at: int) -> int:
        latest = bisect_right(self._times, self._times[self.paragraph(at) + 1] + _THERE_AFTER)
        return self._paragraphs[min(latest, len(self._paragraphs)) - 1].end


def presence_in(
    episode: Span, signs: Sequence[Sign], clock: Clock, narrator: str | None
) -> dict[str, list[Span]]:
    own: dict[str, list[Sign]] = {}
    for sign in signs:
        own.setdefault(sign.who, []).append(sign)
    is_deserted = all(sign.shows == "thinks" for sign in signs)
    present = {}
    for who, theirs in own.items():
        # A thought does not say where the thinker is, unless there is nobody else for the scene to be about.
        if (
            who == narrator
            or (is_deserted and len(own) == 1)
            or any(sign.shows != "thinks" for sign in theirs)
        ):
            stretches = _stretches(episode, theirs, clock, is_narrator=who == narrator)
            if clipped := within(episode, stretches):
                present[who] = clipped
    return present


def _stretches(episode: Span, signs: Sequence[Sign], clock: Clock, *, is_narrator: bool) -> list[Span]:
    stretches: list[Span] = []
    state, parted = "unseen", 0

    def stay(start: int, end: int) -> None:
        if stretches and start <= stretches[-1].end:
            start = stretches.pop().start
        stretches.append(Span(start, end))

    for (start, end), together in groupby(signs, key=lambda sign: (sign.start, sign.end)):
        shows = {sign.shows for sign in together}
        if "moves" in shows:
            shows.add("leaves" if state == "here" else "arrives")
        comes = bool(shows & {"arrives", "wakes"})
        since = episode.start if is_narrator else clock.since(start)
        until = episode.end if is_narrator else clock.until(start)
        if state == "unseen" and "sleeps" in shows:
            state = "asleep"
        elif state == "here" or (state == "unseen" and not comes):
            stay(since, until)
            state = "here"
        elif state == "away" and "speaks" in shows and clock.paragraph(start) == clock.paragraph(parted):
            stay(parted, end)
        elif comes or "speaks" in shows or (state == "asleep" and "acts" in shows):
            stay(start, until)
            state = "here"
        elif state == "away" and "acts" in shows:
            stay(start, end)
        if state == "here" and shows & {"leaves", "sleeps"}:
            stay(start, end)
            state, parted = "away" if "leaves" in shows else "asleep", end
    return stretches


def within(span: Span, stretches: Sequence[Span]) -> list[Span]:
    first = bisect_right(stretches, span.start, key=lambda each: each.end)
    last = bisect_left(stretches, span.end, key=lambda each: each.start)
    return [Span(max(start, span.start), min(end, span.end)) for start, end in stretches[first:last]]
