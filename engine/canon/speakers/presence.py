"""Who is about when each speech is made: the absent cannot speak."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from math import exp

from engine.canon.speakers.referring import Referring
from engine.canon.speakers.speeches import Speech
from engine.canon.speakers.turns import SOMEBODY
from engine.canon.text import Paragraph

_BY_ROLE = {"subject": 1.0, "other": 0.25, "possessive": 0.15, "vocative": 1.2}
_SPEAKING, _SPOKEN_OF = 2.0, 0.01
_NEAR, _FAR, _SHARE_OF_FAR, _STILL_TO_COME = 4, 25, 0.05, 0.4
_A_BREAK = 25
_FAINT = 0.005


class Distances:
    """In paragraphs of talk. Narration counts by its length, since much can happen in it."""

    def __init__(self, paragraphs: Sequence[Paragraph], usual_length: int) -> None:
        self._starts = [each.start for each in paragraphs]
        self._told = [_narrated(each) / usual_length for each in paragraphs]
        steps = (
            1 + told + _A_BREAK * each.after_break for each, told in zip(paragraphs, self._told, strict=True)
        )
        self._ends = list(accumulate(steps))
        self._paragraphs = paragraphs

    def told(self, paragraph: int) -> float:
        return self._told[paragraph]

    def at(self, offset: int) -> float:
        index = max(0, bisect_right(self._starts, offset) - 1)
        paragraph = self._paragraphs[index]
        left = (paragraph.end - offset) / max(1, paragraph.end - paragraph.start)
        return self._ends[index] - left * self._told[index]


def presences(
    speeches: Sequence[Speech],
    referring: Referring,
    certain: Mapping[int, str],
    distances: Distances,
) -> list[dict[str, float]]:
    """For each speech, how strongly the text around shows each person to be there. 1 is plainly so."""
    signs = [(speeches[at].start, who, _SPEAKING) for at, who in certain.items()]
    for mention, who, sure in referring.references:
        is_spoken_of = mention.quoted and mention.role != "vocative"
        weight = _SPOKEN_OF if is_spoken_of else _BY_ROLE[mention.role]
        signs.append((mention.start, who, weight * (1 if sure and mention.kind != "pronoun" else 0.5)))
    signs += [
        (mention.start, SOMEBODY, _BY_ROLE[mention.role] * chances[SOMEBODY])
        for mention, chances in referring.chances.items()
        if SOMEBODY in chances
    ]
    placed = sorted((distances.at(offset), who, weight) for offset, who, weight in signs)
    mirrored = [(-place, who, weight * _STILL_TO_COME) for place, who, weight in reversed(placed)]
    spoken = [distances.at(each.start) for each in speeches]
    shown: list[dict[str, float]] = [{} for _ in speeches]
    for reach, share in ((_NEAR, 1), (_FAR, _SHARE_OF_FAR)):
        before = _fading(placed, spoken, reach)
        after = list(_fading(mirrored, [-place for place in reversed(spoken)], reach, ahead=True))
        for total, *sides in zip(shown, before, reversed(after), strict=True):
            for who, weight in (each for side in sides for each in side.items()):
                total[who] = total.get(who, 0) + share * weight
    return [{who: 1.5 * weight / (1 + weight) for who, weight in total.items()} for total in shown]


def _fading(
    signs: Sequence[tuple[float, str, float]], places: Sequence[float], reach: float, *, ahead: bool = False
) -> Iterator[dict[str, float]]:
    """At each place, what is left of the signs before it. One at that very place counts only once."""
    left: dict[str, float] = {}
    taken, last = 0, float("-inf")
    for place in places:
        fade = exp((last - place) / reach)
        left = {who: faded for who, weight in left.items() if (faded := weight * fade) > _FAINT}
        reached = (bisect_left if ahead else bisect_right)(signs, place, key=lambda sign: sign[0])
        for at, who, weight in signs[taken:reached]:
            left[who] = left.get(who, 0) + weight * exp((at - place) / reach)
        taken, last = reached, place
        yield left


def _narrated(paragraph: Paragraph) -> int:
    return paragraph.end - paragraph.start - sum(each.end - each.start for each in paragraph.quotations)
