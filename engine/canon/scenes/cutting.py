"""Where a chapter's scenes begin."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil

from engine.canon.people import Attributed
from engine.canon.scenes.passages import Passage
from engine.canon.scenes.telling import Sign
from engine.canon.scenes.wording import Wording
from engine.canon.text import Span

LONGEST_SCENE = 6000
"""In characters of English."""
_SIGNS_AHEAD = 8
_SIGNS_OF_A_CAST = 4


def episodes_of(
    chapter: Attributed, narration: Sequence[Passage], signs: Sequence[Sign], wording: Wording
) -> list[Span]:
    """Runs of one time and place, however long. Nobody's presence carries from one to the next."""
    signs = [sign for sign in signs if sign.shows != "thinks"]
    shown = sorted([*(sign.start for sign in signs), *(line.start for line in chapter.lines)])
    breaks = {each.start for each in chapter.paragraphs[1:] if each.after_break}
    shifts = {at for each in narration for at in _shifts(each, chapter, wording)}
    starts, end = [chapter.paragraphs[0].start], chapter.paragraphs[-1].end
    for at in sorted(breaks | shifts):
        if at in breaks or (_between(shown, starts[-1], at) and _between(shown, at, end)):
            starts.append(at)
    openings = sorted(
        {
            *(each.start for each in narration if not each.follows),
            *(each.start for each in chapter.paragraphs),
        }
    )
    narrated = {each.start for each in narration if not each.follows}
    places = [sign.start for sign in signs]
    moved = [
        at
        for start, stop in pairwise([*starts, end])
        for at in _changes_of_cast(
            signs[bisect_left(places, start) : bisect_left(places, stop)], openings, narrated
        )
        if start < at < stop
    ]
    return [Span(*pair) for pair in pairwise([*sorted({*starts, *moved}), end])]


def _shifts(passage: Passage, chapter: Attributed, wording: Wording) -> Iterator[int]:
    words, line = passage.words, passage.follows
    is_a_tag = line and wording.tag.match(words)
    if not line and wording.shift.match(words):
        yield passage.start
    elif (found := wording.setting.search(words)) and (is_a_tag or _happens(words, found.start(), wording)):
        # A tag that says when or where says it of its line too.
        yield chapter.paragraphs[line.paragraph].start if line and is_a_tag else passage.start
    elif (found := wording.parting.search(words)) and _happens(words, found.start(), wording):
        yield passage.end if passage.is_closed else passage.start


def _happens(words: str, at: int, wording: Wording) -> bool:
    return not any(each.search(words, 0, at) for each in (wording.unreal, wording.mind, wording.habit))


def _between(offsets: Sequence[int], start: int, end: int) -> Sequence[int]:
    return offsets[bisect_left(offsets, start) : bisect_left(offsets, end)]


def _changes_of_cast(signs: Sequence[Sign], openings: Sequence[int], narrated: set[int]) -> Iterator[int]:
    """Where the narration goes along with those who leave, or turns to other people altogether."""
    here: set[str] = set()
    shown = number = 0
    while number < len(signs):
        first, last = signs[number], number + 1
        while last < len(signs) and signs[last].start == first.start:
            last += 1
        sentence, ahead = signs[number:last], signs[last : last + _SIGNS_AHEAD]
        named, next_named = {sign.who for sign in sentence}, {sign.who for sign in ahead}
        going = {
            sign.who
            for sign in sentence
            if sign.shows == "leaves" or (sign.shows in ("moves", "arrives") and sign.who in here)
        }
        is_followed = bool(going & next_named) and not any(
            sign.shows == "arrives" for sign in ahead[:2] if sign.who in going
        )
        is_another_cast = (
            first.start in narrated
            and min(shown, len(ahead)) >= _SIGNS_OF_A_CAST
            and len(named | next_named) > 1
            and here.isdisjoint(named | next_named)
            and all(sign.shows != "arrives" for sign in sentence)
        )
        if is_followed and shown and ({sign.who for sign in ahead[:_SIGNS_OF_A_CAST]} & here) <= named:
            following = bisect_left(openings, first.end)
            if any(sign.shows == "leaves" for sign in sentence) or first.start not in narrated:
                yield from openings[following : following + 1]
            else:
                yield first.start
            here, shown = set(), 0
        elif is_another_cast:
            yield first.start
            here, shown = named, len(sentence)
        else:
            here |= named
            here -= {sign.who for sign in sentence if sign.shows == "leaves"}
            shown += len(sentence)
        number = last


def pieces_of(episode: Span, seams: Sequence[int], wording: Wording) -> list[Span]:
    """Of about equal length, and within the cap as far as the seams allow."""
    length = episode.end - episode.start
    count = ceil(length * wording.density / LONGEST_SCENE)
    inside = _between(seams, episode.start + 1, episode.end)
    places = (bisect_left(inside, episode.start + length * number // count) for number in range(1, count))
    cuts = sorted({inside[min(place, len(inside) - 1)] for place in places if inside})
    return [Span(*pair) for pair in pairwise([episode.start, *cuts, episode.end])]


def seams_of(chapter: Attributed, narration: Sequence[Passage], wording: Wording) -> list[int]:
    """Where a long scene may be cut: at a paragraph, or at a sentence of one that is too long itself."""
    sentences = [each.start for each in narration if not each.follows]
    seams = {each.start for each in chapter.paragraphs}
    for each in chapter.paragraphs:
        if (each.end - each.start) * wording.density > LONGEST_SCENE:
            seams.update(_between(sentences, each.start, each.end))
    return sorted(seams)
