"""Who is about when each speech is made: the absent cannot speak."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import accumulate

import numpy as np

from engine.canon.speakers.referring import Referring
from engine.canon.speakers.speeches import Speech
from engine.canon.speakers.turns import SOMEBODY
from engine.canon.text import Paragraph

_BY_ROLE = {"subject": 1.0, "other": 0.25, "possessive": 0.15, "vocative": 1.2}
_SPEAKING, _SPOKEN_OF = 2.0, 0.01
_NEAR, _FAR, _SHARE_OF_FAR, _STILL_TO_COME = 4, 25, 0.05, 0.4
_A_BREAK = 25
_AT_ONCE = 200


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
    people = list(dict.fromkeys(who for _, who, _ in signs))
    weights = np.zeros((len(signs), len(people)))
    column = {who: at for at, who in enumerate(people)}
    for row, (_, who, weight) in enumerate(signs):
        weights[row, column[who]] = weight
    places = np.array([distances.at(offset) for offset, _, _ in signs])
    found = []
    for first in range(0, len(speeches), _AT_ONCE):
        spoken = np.array([distances.at(each.start) for each in speeches[first : first + _AT_ONCE]])
        ago = spoken[:, None] - places[None, :]
        reach = np.exp(-abs(ago) / _NEAR) + _SHARE_OF_FAR * np.exp(-abs(ago) / _FAR)
        shown = (reach * np.where(ago < 0, _STILL_TO_COME, 1)) @ weights
        found += [
            dict(zip(people, row, strict=True)) for row in np.round(shown / (1 + shown) * 1.5, 6).tolist()
        ]
    return found


def _narrated(paragraph: Paragraph) -> int:
    return paragraph.end - paragraph.start - sum(each.end - each.start for each in paragraph.quotations)
