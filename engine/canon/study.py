"""Makes the record of a work as far as its anchor, and keeps what the next ruling will not change."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from engine.canon.cues import Heard, Usage
from engine.canon.facts import claims_in, weigh
from engine.canon.hearing import ear_for
from engine.canon.hearing.usage import tally
from engine.canon.people import Attributed, Roster
from engine.canon.reading import lay_out
from engine.canon.record import Age, Claim, Record, Scene
from engine.canon.scenes import scenes_of, standings_of
from engine.canon.speakers.attribution import Voices, attribute, tagged_speaker
from engine.canon.speakers.fingerprints import Fingerprints
from engine.canon.speakers.roster import roster_of
from engine.canon.speakers.speeches import speeches_in
from engine.canon.text import Chapter, Volume
from engine.canon.work import RosterRulings, Rulings, Work
from engine.language.writing import Lang

HEARING_VERSION = 1
"""Raise it when a chapter would be laid out or heard differently, so that stored ones are heard again."""

Pace = Callable[[float], None]
T = TypeVar("T")


def _unwatched(_share: float) -> None:
    pass


class _Kept(Generic[T]):
    """One result for each chapter, good while what it was made from is the same."""

    def __init__(self) -> None:
        self._results: dict[int, tuple[object, T]] = {}

    def holds(self, chapter: int, made_from: object) -> bool:
        return chapter in self._results and self._results[chapter][0] == made_from

    def keep(self, chapter: int, made_from: object, result: T) -> None:
        self._results[chapter] = made_from, result

    def __getitem__(self, chapter: int) -> T:
        return self._results[chapter][1]


@dataclass
class _Reading:
    """All that hangs on the anchor and the roster."""

    anchor: int
    rulings: RosterRulings
    text: str
    roster: Roster
    fingerprints: Fingerprints = field(default_factory=Fingerprints)
    learnt: int = 0
    attributed: _Kept[Attributed] = field(default_factory=_Kept)
    recorded: _Kept[tuple[tuple[Scene, ...], tuple[Claim, ...]]] = field(default_factory=_Kept)


class Study:
    """Its methods block, and call `pace` between chapters. If that raises, the next call resumes."""

    def __init__(self, text: str, heard: Iterable[Heard] = ()) -> None:
        self._text = text
        self.heard = list(heard)
        self._known: dict[str, Usage] = {}
        self._tallied = 0
        self._readings: list[_Reading] = []

    def attributed(self, work: Work, pace: Pace = _unwatched) -> tuple[Roster, tuple[Attributed, ...]]:
        reading, chapters = self._attributed(work, work.rulings.roster, pace)
        return reading.roster, chapters

    def record(self, work: Work, pace: Pace = _unwatched) -> Record:
        earlier = _before_regrouping(work.rulings.roster)
        share = 1 / (len(earlier) + 1)
        minors: dict[str, Age] = {}
        unaged = work.rulings.model_copy(update={"ages": ()})
        for at, roster in enumerate(earlier):
            rulings = unaged.model_copy(update={"roster": roster})
            before = self._record(work, rulings, minors, _part_of(pace, at * share, (at + 1) * share))
            for who, age in before.facts.ages.items():
                if age.verdict == "minor":
                    minors |= dict.fromkeys(before.roster.people[who].forms, age)
        return self._record(work, work.rulings, minors, _part_of(pace, 1 - share, 1))

    def _attributed(
        self, work: Work, roster: RosterRulings, pace: Pace
    ) -> tuple[_Reading, tuple[Attributed, ...]]:
        chapters = work.chapters[: work.anchor]
        self._listen(chapters, _part_of(pace, 0, 0.6))
        reading = self._read(work, roster, chapters, _part_of(pace, 0.6, 0.7))
        rulings, suggestions = _ByOffset(work.rulings.speakers), _ByOffset(work.notes.speakers)
        for at, (volume, chapter) in enumerate(chapters):
            verdicts = rulings.within(chapter), suggestions.within(chapter)
            if not reading.attributed.holds(at, verdicts):
                pace(0.7 + 0.3 * at / len(chapters))
                heard = self.heard[at]
                lines, references = attribute(heard, _voices(reading, volume.lang), *verdicts)
                made = Attributed(
                    at + 1, chapter, volume.kind, volume.lang, heard.paragraphs, lines, references
                )
                reading.attributed.keep(at, verdicts, made)
        return reading, tuple(reading.attributed[at] for at in range(len(chapters)))

    def _record(self, work: Work, rulings: Rulings, minors: Mapping[str, Age], pace: Pace) -> Record:
        reading, chapters = self._attributed(work, rulings.roster, _part_of(pace, 0, 0.7))
        text, roster, presence = reading.text, reading.roster, _ByOffset(rulings.presence)
        for at, chapter in enumerate(chapters):
            made_from = chapter, presence.within(chapter.chapter)
            if not reading.recorded.holds(at, made_from):
                pace(0.7 + 0.3 * at / len(chapters))
                scenes = scenes_of(text, chapter, roster, made_from[1]) if chapter.kind == "novel" else ()
                reading.recorded.keep(at, made_from, (scenes, claims_in(text, chapter, roster)))
        recorded = [reading.recorded[at] for at in range(len(chapters))]
        facts = weigh(
            text, [each for _, claims in recorded for each in claims], chapters, roster, rulings, minors
        )
        scenes = _with_facts([each for scenes, _ in recorded for each in scenes], facts.claims)
        standings = standings_of(scenes, roster, work.rulings.promoted)
        return Record(text, work.volumes[0].lang, roster, chapters, scenes, standings, facts)

    def _listen(self, chapters: Sequence[tuple[Volume, Chapter]], pace: Pace) -> None:
        for at in range(len(self.heard), len(chapters)):
            pace(at / len(chapters))
            for heard in self.heard[self._tallied :]:
                tally(heard, self._known)
            self._tallied = at
            volume, chapter = chapters[at]
            paragraphs = lay_out(self._text, volume, chapter)
            self.heard.append(ear_for(volume.lang).listen(self._text, paragraphs, self._known))

    def _read(
        self, work: Work, rulings: RosterRulings, chapters: Sequence[tuple[Volume, Chapter]], pace: Pace
    ) -> _Reading:
        wanted = (work.rulings.roster, *_before_regrouping(work.rulings.roster))
        self._readings = [
            each for each in self._readings if each.anchor == len(chapters) and each.rulings in wanted
        ]
        reading = next((each for each in self._readings if each.rulings == rulings), None)
        if reading is None:
            text = self._text[: chapters[-1][1].end]
            reading = _Reading(len(chapters), rulings, text, self._roster(work, rulings, chapters))
            self._readings.append(reading)
        for at in range(reading.learnt, len(chapters)):
            pace(at / len(chapters))
            ear = ear_for(chapters[at][0].lang)
            for speech in speeches_in(self.heard[at], reading.roster):
                if who := tagged_speaker(speech, reading.roster):
                    reading.fingerprints.learn(who, ear.marks_of_style(speech.words(reading.text)))
            reading.learnt = at + 1
        return reading

    def _roster(
        self, work: Work, rulings: RosterRulings, chapters: Sequence[tuple[Volume, Chapter]]
    ) -> Roster:
        heard, lang = self.heard[: len(chapters)], work.volumes[0].lang
        usages: dict[str, Usage] = {}
        for each in heard:
            tally(each, usages)
        grouping = ear_for(lang).group(usages)
        return roster_of(grouping, usages, heard, rulings, _NAMELESS[lang])


_NAMELESS: dict[Lang, str] = {"en": "Narrator", "zh-CN": "叙述者", "zh-TW": "敘述者"}


class _ByOffset(Generic[T]):
    def __init__(self, rulings: Mapping[int, T]) -> None:
        self._rulings, self._offsets = rulings, sorted(rulings)

    def within(self, chapter: Chapter) -> dict[int, T]:
        first, after = bisect_left(self._offsets, chapter.start), bisect_left(self._offsets, chapter.end)
        return {offset: self._rulings[offset] for offset in self._offsets[first:after]}


def _before_regrouping(rulings: RosterRulings) -> list[RosterRulings]:
    """The book's own roster, and then with the splits alone. Who is a minor in either stays one."""
    books_own = [RosterRulings()] if rulings.apart or rulings.together else []
    return books_own + ([RosterRulings(apart=rulings.apart)] if rulings.apart and rulings.together else [])


def _voices(reading: _Reading, lang: Lang) -> Voices:
    usual_length = 300 if lang == "en" else 100
    return Voices(
        reading.text, reading.roster, reading.fingerprints, ear_for(lang).marks_of_style, usual_length
    )


def _with_facts(scenes: Sequence[Scene], claims: Iterable[Claim]) -> tuple[Scene, ...]:
    ordered = sorted(claims, key=lambda claim: claim.start)
    starts = [claim.start for claim in ordered]
    return tuple(
        replace(
            scene, facts=tuple(ordered[bisect_left(starts, scene.start) : bisect_left(starts, scene.end)])
        )
        for scene in scenes
    )


def _part_of(pace: Pace, start: float, end: float) -> Pace:
    return lambda share: pace(start + (end - start) * share)
