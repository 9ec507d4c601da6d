"""For which stretches of an episode each person is there."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import groupby

from engine.canon.people import Attributed, Line
from engine.canon.scenes.passages import Passage
from engine.canon.scenes.telling import Sign
from engine.canon.scenes.wording import Wording
from engine.canon.text import Span

# On the clock: how far presence reaches before the first sign, after the last, and between two.
_THERE_BEFORE, _THERE_AFTER, _THERE_BETWEEN = 250, 220, 1200
_A_TURN, _A_BEAT = 12, 120


class Clock:
    """How far a chapter has moved on, in characters of English narration.

    Talk and the beats within it hardly count: it is in longer narration that people come and go unremarked.
    """

    def __init__(self, chapter: Attributed, narration: Sequence[Passage], wording: Wording) -> None:
        self._paragraphs = [each.start for each in chapter.paragraphs]
        self._steps: list[Passage | Line] = [*narration, *(x for x in chapter.lines if x.manner == "said")]
        self._steps = sorted(self._steps or chapter.lines, key=lambda each: each.start)
        self._times, told = [0.0], 0.0
        self._pauses: list[tuple[int, int]] = []
        """Each step of narration that is more than a beat, after the first step of its run."""
        run = 0
        for at, step in enumerate(self._steps):
            if isinstance(step, Line):
                told, taken, run = 0, _A_TURN * float(step.start == step.speech), at + 1
            else:
                length = (step.end - step.start) * wording.density
                told += length
                taken = max(0, min(length, told - _A_BEAT))
                self._pauses += [(run, at)] if taken else []
            self._times.append(self._times[-1] + taken)
        self._entrances = [each.start for each in narration if wording.someone_comes.search(each.words)]
        self._talked_of: dict[str, list[int]] = {}
        for mention, who, sure in chapter.references:
            if sure and mention.quoted and mention.role != "vocative":
                self._talked_of.setdefault(who, []).append(mention.start)

    def paragraph(self, at: int) -> int:
        return max(0, bisect_right(self._paragraphs, at) - 1)

    def _step(self, at: int) -> int:
        return max(0, bisect_right(self._steps, at, key=lambda each: each.start) - 1)

    def talk_of(self, who: str, start: int, end: int) -> range:
        """Which of the times that they are named as a third person lie between."""
        named = self._talked_of.get(who, ())
        return range(bisect_left(named, start), bisect_left(named, end))

    def since(self, who: str, at: int) -> int:
        """From when someone who is first shown here may be taken to have been there."""
        step = self._step(at)
        earliest = min(step, bisect_left(self._times, self._times[step] - _THERE_BEFORE))
        # They were not at the talk before the last pause, in which they may have come.
        if pauses := bisect_right(self._pauses, step, key=lambda pause: pause[1]):
            earliest = max(earliest, self._pauses[pauses - 1][0])
        if talk := self.talk_of(who, self._steps[earliest].start, self._steps[step].start):
            earliest = self._step(self._talked_of[who][talk[-1]]) + 1
        entrance = bisect_right(self._entrances, at)
        return max([min(at, self._steps[earliest].start), *self._entrances[max(0, entrance - 1) : entrance]])

    def until(self, who: str, at: int) -> int:
        step = self._step(at)
        latest = bisect_right(self._times, self._times[step + 1] + _THERE_AFTER) - 2
        if talk := self.talk_of(who, self._steps[step].end, self._steps[latest].end):
            latest = self._step(self._talked_of[who][talk[0]]) - 1
        return self._steps[max(step, latest)].end

    def stays(self, who: str, start: int, end: int) -> bool:
        """Whether someone who is shown at both was there between."""
        taken = self._times[self._step(end)] - self._times[self._step(start) + 1]
        return taken <= _THERE_BETWEEN / (2 if self.talk_of(who, start, end) else 1)


def presence_in(
    episode: Span, signs: Sequence[Sign], clock: Clock, narrator: str | None
) -> dict[str, list[Span]]:
    own: dict[str, list[Sign]] = {}
    for sign in signs:
        own.setdefault(sign.who, []).append(sign)
    is_deserted = len(own) == 1 and all(sign.shows == "thinks" for sign in signs)
    present = {}
    for who, theirs in own.items():
        # A thought does not say where the thinker is, unless there is nobody else for the scene to be about.
        shown = [sign for sign in theirs if sign.shows != "thinks"]
        # "Oh, Ann!" is cried of the absent too, and a "she" may be whoever is being talked about.
        is_only_a_topic = all(sign.is_slight for sign in shown) and clock.talk_of(who, *episode)
        if who == narrator or is_deserted or (shown and not is_only_a_topic):
            stretches = _stretches(episode, theirs, clock, is_narrator=who == narrator)
            if clipped := within(episode, stretches):
                present[who] = clipped
    return present


def _stretches(episode: Span, signs: Sequence[Sign], clock: Clock, *, is_narrator: bool) -> list[Span]:
    stretches: list[Span] = []
    who, state, parted, last = signs[0].who, "unseen", 0, 0

    def stay(start: int, end: int) -> None:
        if stretches and start <= stretches[-1].end:
            start = stretches.pop().start
        stretches.append(Span(start, end))

    for (start, end), together in groupby(signs, key=lambda sign: (sign.start, sign.end)):
        shows = {sign.shows for sign in together}
        if "moves" in shows:
            shows.add("leaves" if state == "here" else "arrives")
        comes = bool(shows & {"arrives", "wakes"})
        since = episode.start if is_narrator else clock.since(who, start)
        until = episode.end if is_narrator else max(end, clock.until(who, start))
        if state == "here" and "arrives" in shows and not is_narrator:
            since = start
        elif state == "here" and clock.stays(who, last, start):
            since = min(since, last)
        last = start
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
