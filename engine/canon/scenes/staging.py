"""A chapter as scenes."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import exp
from typing import Protocol, TypeVar

from engine.canon.people import NARRATOR, Attributed, Roster
from engine.canon.record import Deed, Interaction, Scene
from engine.canon.scenes import chinese, english
from engine.canon.scenes.cutting import episodes_of, pieces_of, seams_of
from engine.canon.scenes.earshot import out_of_earshot
from engine.canon.scenes.passages import LONGEST_SENTENCE, Passage, narration_of, references_in
from engine.canon.scenes.presence import Clock, presence_in, within
from engine.canon.scenes.telling import Sign, Telling, exit_after, told_by
from engine.canon.scenes.voices import Voice, voices_in, warmth_of
from engine.canon.scenes.witnessing import is_there
from engine.canon.scenes.wording import Wording
from engine.canon.text import Span

_FULL_LENGTH, _FULL_DEPTH = 2500, 12
_LARGEST_PARTY = 12


class _Placed(Protocol):
    @property
    def start(self) -> int: ...


_Item = TypeVar("_Item", bound=_Placed)


def scenes_of(
    text: str, chapter: Attributed, roster: Roster, presence: Mapping[int, Mapping[str, bool]]
) -> tuple[Scene, ...]:
    if chapter.kind != "novel" or not chapter.paragraphs:
        return ()
    wording = english.WORDING if chapter.lang == "en" else chinese.WORDING
    narration = list(narration_of(text, _without_stray_pronouns(chapter)))
    clock = Clock(chapter, narration, wording)
    told = list(zip(narration, _tellings(narration, clock, wording), strict=True))
    voices = list(out_of_earshot(voices_in(text, chapter, narration, wording), narration, wording))
    signs = sorted(
        [
            *(sign for _, each in told for sign in each.signs),
            *_unnamed_exits(chapter, narration, wording),
            *(sign for each in voices for sign in each.signs),
        ],
        key=lambda sign: sign.start,
    )
    whole = [(passage, each) for passage, each in told if _is_whole(text, passage)]
    deeds = [Deed(passage.start, passage.end, each.doer, each.toward) for passage, each in whole if each.doer]
    thoughts = [
        Deed(passage.start, passage.end, each.thinker, each.toward) for passage, each in whole if each.thinker
    ]
    audiences = {passage.start: each.audience for passage, each in told if each.audience is not None} | {
        line.start: each.audience for each in voices for line in each.lines if each.audience is not None
    }
    limited = sorted(audiences)
    gestures = [
        Interaction(passage.start, passage.end, who, toward, warmth_of(words, wording))
        for passage, each in whole
        for who, toward, words in each.gestures
    ]
    narrator = roster.by_form[NARRATOR].id if NARRATOR in roster.by_form else None
    seams = seams_of(chapter, narration, wording)

    scenes = []
    for episode in episodes_of(chapter, narration, signs, wording):
        present = presence_in(episode, _inside(episode, signs), clock, narrator)
        if narrator and narrator not in present and _tells_of_themself(chapter, episode):
            present[narrator] = [episode]
        for piece in pieces_of(episode, seams, wording):
            last = chapter.paragraphs[clock.paragraph(piece.end - 1)]
            span = Span(piece.start, min(piece.end, last.end))
            stretches = {
                who: tuple(theirs) for who, each in present.items() if (theirs := within(span, each))
            }
            private = limited[bisect_left(limited, span.start) : bisect_left(limited, span.end)]
            scene = Scene(
                *span,
                chapter.number,
                _as_ruled(stretches, piece, span, roster, presence),
                _inside(span, chapter.lines),
                _inside(span, deeds),
                _inside(span, thoughts),
                interactions=(),
                weight=0,
                audiences={at: audiences[at] for at in private},
            )
            first, after = (bisect_left(voices, at, key=lambda each: each.lines[0].start) for at in span)
            met = [*_exchanges(scene, voices[first:after]), *_inside(span, gestures)]
            mutual = (
                each
                for each in met
                if all(is_there(scene, who, each.start) for who in (each.who, each.toward))
            )
            scene = replace(scene, interactions=tuple(sorted(mutual)))
            scenes.append(replace(scene, weight=_weight(scene, wording)))
    return tuple(scenes)


def _unnamed_exits(chapter: Attributed, narration: Sequence[Passage], wording: Wording) -> Iterator[Sign]:
    """In the first sentence after a line, be it in the next paragraph."""
    for line in chapter.lines:
        after = bisect_left(narration, line.end, key=lambda each: each.start)
        for passage in narration[after : after + 1]:
            if line.manner == "said" and not _inside(Span(line.end, passage.start), chapter.lines):
                yield from exit_after(line, passage, wording)


def _tells_of_themself(chapter: Attributed, episode: Span) -> bool:
    return any(each.mention.kind == "narrator" for each in references_in(chapter, *episode))


def _without_stray_pronouns(chapter: Attributed) -> Attributed:
    """A pronoun alone does not bring in someone whom the chapter has only talked of."""
    shown = {line.speaker for line in chapter.lines if line.is_released} | {
        who for mention, who, _ in chapter.references if mention.kind != "pronoun" and not mention.quoted
    }
    trusted = (
        each._replace(sure=False) if each.mention.kind == "pronoun" and each.who not in shown else each
        for each in chapter.references
    )
    return replace(chapter, references=tuple(trusted))


def _tellings(narration: Sequence[Passage], clock: Clock, wording: Wording) -> Iterator[Telling]:
    """What follows a recollection in its paragraph is the memory, as far as anyone else goes."""
    dreamer, paragraph = None, -1
    for passage in narration:
        telling = told_by(passage, wording)
        if (
            dreamer
            and clock.paragraph(passage.start) == paragraph
            and not (passage.follows or passage.precedes)
        ):
            if any(each.who != dreamer for each in passage.people) and dreamer not in (
                telling.doer,
                telling.thinker,
            ):
                telling = Telling(audience=(dreamer,))
        elif telling.thinker and wording.recalls.search(passage.words):
            dreamer, paragraph = telling.thinker, clock.paragraph(passage.start)
        yield telling


def _is_whole(text: str, passage: Passage) -> bool:
    is_joined_to_a_line = passage.follows and text[passage.follows.end - 1] in ",，"
    return (
        (passage.is_closed or not passage.precedes)
        and not is_joined_to_a_line
        and not text[passage.start].islower()
        and passage.end - passage.start <= LONGEST_SENTENCE
    )


def _inside(span: Span, items: Sequence[_Item]) -> tuple[_Item, ...]:
    first, last = (bisect_left(items, at, key=lambda each: each.start) for at in span)
    return tuple(items[first:last])


def _as_ruled(
    present: dict[str, tuple[Span, ...]],
    reach: Span,
    scene: Span,
    roster: Roster,
    presence: Mapping[int, Mapping[str, bool]],
) -> dict[str, tuple[Span, ...]]:
    for at, rulings in presence.items():
        if reach.start <= at < reach.end:
            for form, is_present in rulings.items():
                if person := roster.by_form.get(form):
                    present[person.id] = (scene,) if is_present else ()
    return {who: stretches for who, stretches in present.items() if stretches}


def _exchanges(scene: Scene, voices: Sequence[Voice]) -> Iterator[Interaction]:
    """A speech that is addressed to nobody is to the only other person there."""
    for voice in voices:
        line, toward = voice.lines[0], voice.toward
        if not toward and voice.audience is None and len(scene.present) <= _LARGEST_PARTY:
            others = [who for who in scene.present if who != voice.who and is_there(scene, who, line.start)]
            toward = others[0] if len(others) == 1 else None
        if toward and (line.start == line.speech or voice.warmth):
            yield Interaction(line.start, line.end, voice.who, toward, voice.warmth)


def _weight(scene: Scene, wording: Wording) -> float:
    length = (scene.end - scene.start) * wording.density
    depth = len(scene.thoughts) + len(scene.deeds) / 4
    depth += sum(line.is_released and line.manner == "thought" for line in scene.lines)
    depth += sum(0.25 + 2 * abs(each.warmth) for each in scene.interactions)
    return round(1 - (exp(-length / _FULL_LENGTH) + exp(-depth / _FULL_DEPTH)) / 2, 3)
