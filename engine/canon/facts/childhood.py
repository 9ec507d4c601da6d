"""Signs that someone may be a child. They make nobody a minor, but they take away a proof of adulthood."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence

from engine.canon.facts.years import Years
from engine.canon.facts.youth_words import CHILDISH, FEIGNED, YOUNG_AGAIN
from engine.canon.people import Attributed
from engine.canon.reading import plain, sentences
from engine.canon.record import Claim
from engine.canon.scenes.wording import Pattern
from engine.canon.text import Span
from engine.language.age_words import ADULT
from engine.language.writing import fold


class Childhoods:
    """Each answer is the sentence that casts doubt. A paragraph is read only when asked about."""

    def __init__(self, text: str, chapters: Sequence[Attributed], years: Years) -> None:
        self._text, self._years = text, years
        self._paragraphs = [(Span(each.start, each.end), x) for x in chapters for each in x.paragraphs]
        self._starts = [span.start for span, _ in self._paragraphs]
        self._folded: dict[int, str] = {}
        self._found: dict[tuple[Pattern, int], list[tuple[Span, str]]] = {}
        shown: dict[str, set[int]] = {}
        for chapter in chapters:
            named = ((each.who, each.mention.start) for each in chapter.references)
            for who, at in (*named, *((line.speaker, line.start) for line in chapter.lines if line.speaker)):
                shown.setdefault(who, set()).add(self._place(at))
        peopled = set().union(*shown.values())
        # A paragraph with nobody in it may be about whoever is on either side.
        self._theirs = {
            who: sorted(places | (self._around(places) - peopled)) for who, places in shown.items()
        }

    def sign_since(self, who: str, start: int) -> Claim | None:
        return self._in_the_novel(who, CHILDISH, start)

    def pretence_at(self, claim: Claim) -> Claim | None:
        place = self._place(claim.start)
        near = [
            at for at in (place - 1, place) if at >= 0 and self._paragraphs[at][1].number == claim.chapter
        ]
        return next(self._signs(claim.who, FEIGNED, near), None)

    def gone_back(self, who: str, start: int, age: int) -> Claim | None:
        """To a time at which one who is of this age at `start` may be a child."""
        for back in self._years.looks_back(start):
            place = self._place(back.start)
            if back.opens_a_scene or not {place, place + 1}.isdisjoint(self._theirs.get(who, ())):
                if not back.years or age - back.years < ADULT:
                    words = plain(self._text, back.start, back.end)
                    return Claim(back.start, back.end, who, "youth", words, back.chapter, "novel")
                age -= back.years * back.opens_a_scene
        return self._in_the_novel(who, YOUNG_AGAIN, start)

    def _in_the_novel(self, who: str, pattern: Pattern, start: int) -> Claim | None:
        theirs = self._theirs.get(who, [])
        signs = self._signs(who, pattern, theirs[bisect_left(theirs, self._place(start)) :])
        return next((each for each in signs if each.end > start and each.source == "novel"), None)

    def _place(self, at: int) -> int:
        return max(0, bisect_right(self._starts, at) - 1)

    def _around(self, places: set[int]) -> set[int]:
        return places | {
            near
            for at in places
            for near in (at - 1, at + 1)
            if 0 <= near < len(self._paragraphs) and self._paragraphs[near][1] is self._paragraphs[at][1]
        }

    def _signs(self, who: str, pattern: Pattern, places: Sequence[int]) -> Iterator[Claim]:
        for place in places:
            chapter = self._paragraphs[place][1]
            if (pattern, place) not in self._found:
                self._found[pattern, place] = list(self._search(pattern, place))
            for span, words in self._found[pattern, place]:
                yield Claim(*span, who, "youth", words, chapter.number, chapter.kind)

    def _search(self, pattern: Pattern, place: int) -> Iterator[tuple[Span, str]]:
        paragraph = self._paragraphs[place][0]
        if place not in self._folded:
            self._folded[place] = fold(plain(self._text, *paragraph))
        if pattern.search(self._folded[place]):
            for span in sentences(self._text, *paragraph):
                if found := pattern.search(fold(plain(self._text, *span))):
                    yield span, found[0].strip(", ")
