"""Joins two names that share no word, when one person answers to both.

The narration says "the painter", and whoever he talks with calls him by his name. Or it is the other way
round: a name is only ever called, and the same person always answers.
"""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from engine.canon.cues import Heard, Usage, gender_of

_FEWEST, _MOST_OF_THEM, _SLIPS = 3, 0.65, 0.1


@dataclass
class _Turn:
    """A paragraph, with each person as their place among the groups."""

    speakers: set[int] = field(default_factory=set)
    called: set[int] = field(default_factory=set)


def joined_by_answers(
    groups: Sequence[list[str]], usages: Mapping[str, Usage], chapters: Sequence[Heard]
) -> list[list[str]]:
    places = {form: at for at, forms in enumerate(groups) for form in forms}
    answers: Counter[tuple[int, int]] = Counter()
    clashes: Counter[frozenset[int]] = Counter()
    for heard in chapters:
        turns = _turns(heard, places)
        clashes.update(frozenset((a, b)) for turn in turns for a in turn.speakers for b in turn.called)
        for one, other in pairwise(turns):
            clashes.update(frozenset((a, b)) for a in one.speakers for b in other.speakers)
            for calling, near in ((one, other), (other, one)):
                answers.update((a, b) for a in calling.called for b in near.speakers - calling.speakers)
    joined = [list(forms) for forms in groups]
    for spare, kept in _pairs(groups, usages, answers):
        genders = {gender_of(usages[form] for form in groups[each]) for each in (spare, kept)}
        count = max(answers[spare, kept], answers[kept, spare])
        if joined[kept] and genders != {"f", "m"} and clashes[frozenset((spare, kept))] <= _SLIPS * count:
            joined[kept] += joined[spare]
            joined[spare] = []
    return [forms for forms in joined if forms]


def _pairs(
    groups: Sequence[list[str]], usages: Mapping[str, Usage], answers: Mapping[tuple[int, int], int]
) -> Iterator[tuple[int, int]]:
    partners: defaultdict[int, Counter[int]] = defaultdict(Counter)
    only_called = [
        sum(usages[form].narrated for form in forms) <= _SLIPS * sum(usages[form].called for form in forms)
        for forms in groups
    ]
    nameless = [
        all(usages[form].is_epithet and not usages[form].called for form in forms) for forms in groups
    ]
    for (called, speaker), count in answers.items():
        if only_called[called]:
            partners[called][speaker] += count
        if nameless[speaker]:
            partners[speaker][called] += count
    for spare, counts in sorted(partners.items()):
        ((kept, count),) = counts.most_common(1)
        if kept != spare and count >= max(_FEWEST, _MOST_OF_THEM * counts.total()):
            yield spare, kept


def _turns(heard: Heard, places: Mapping[str, int]) -> list[_Turn]:
    starts = [paragraph.start for paragraph in heard.paragraphs]
    turns = [_Turn() for _ in starts]
    for cue in heard.cues:
        if cue.link == "tag" and cue.speaker and cue.speaker.form in places:
            turns[bisect_right(starts, cue.speaker.start) - 1].speakers.add(places[cue.speaker.form])
    for mention in heard.mentions:
        if mention.role == "vocative" and mention.form in places:
            turns[bisect_right(starts, mention.start) - 1].called.add(places[mention.form])
    return turns
