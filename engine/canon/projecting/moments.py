"""A witnessed scene cut into moments, each short enough to be recalled whole."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from engine.canon.people import Line
from engine.canon.projecting.addressing import Addressing
from engine.canon.projecting.retelling import retold
from engine.canon.projecting.viewpoint import Viewpoint
from engine.canon.projecting.wording import capital, inert, shortened
from engine.canon.reading import plain, sentences
from engine.language.detail_words import FUNCTION_WORDS
from engine.language.writing import HAN

Kind = Literal["said", "heard", "thought", "did", "saw", "as_written"]

_LONGEST_QUOTED = {True: 130, False: 56}
_LONGEST_TOLD = {True: 165, False: 70}
_TERM = re.compile(rf"[a-z]{{4,}}|(?=((?:(?![的了是我你他她不在有这這那就也都着著吗嗎呢吧])[{HAN}]){{2}}))")
_TAG_ENDS, _TAG_END_LENGTH = re.compile(r"[.!?。！？]\W*$"), 8
_OPENS = re.compile(r"(?!I\b)[A-Z]")
_NO_PAUSE_BEFORE = re.compile(r"(?:that|is|was|to|of|in|are|has|have|will|would)\b")
_LEANS_ON_THE_LAST = re.compile(r"(?:And|But|For|Or|So|Then|It|That|This|They|He|She)\b|[可但那这這他她它]")
_WORTH: dict[Kind, float] = {
    "said": 1.2,
    "heard": 1,
    "thought": 1.1,
    "did": 1.2,
    "saw": 0.9,
    "as_written": 0.5,
}
_FULL, _RECURRING = 6, 4
_UNFINISHED, _LEANING, _SAID_TO_ANOTHER = 0.6, 0.8, 0.85


class Moment(NamedTuple):
    scene: int
    """Its place among those that they witnessed."""
    start: int
    kind: Kind
    who: str
    words: str
    """What was said or thought, or the deed as they tell it."""
    text: str
    """The same in its frame."""
    toward: str | None = None
    about: tuple[str, ...] = ()
    """Those who are spoken of."""
    worth: float = 0


def moments_of(view: Viewpoint, scene: int) -> list[Moment]:
    """The most telling first. It depends on that scene alone, so it is alike at every anchor."""
    moments = [*_speeches(view, scene), *_deeds(view, scene)]
    terms = [_terms(each.words) for each in moments]
    counts = Counter(term for some in terms for term in some)
    weighed = [
        each._replace(worth=_worth(view.who, each, some, counts))
        for each, some in zip(moments, terms, strict=True)
    ]
    order = sorted(range(len(moments)), key=lambda index: -weighed[index].worth)
    fresh, stale, covered = list[Moment](), list[Moment](), set[str]()
    for index in order:
        (fresh if 3 * len(terms[index] - covered) > len(terms[index]) else stale).append(weighed[index])
        covered |= terms[index]
    return fresh + stale


def _terms(text: str) -> set[str]:
    return {found[1] or found[0] for found in _TERM.finditer(text.lower())}.difference(FUNCTION_WORDS)


def _worth(me: str, moment: Moment, terms: set[str], counts: Counter[str]) -> float:
    """What a scene keeps coming back to is what it is about."""
    worth: float = sum(min(counts[term], _RECURRING) for term in terms) / max(len(terms), _FULL) ** 0.7
    worth *= _UNFINISHED if moment.words.endswith("…") else 1
    worth *= _SAID_TO_ANOTHER if moment.kind == "heard" and moment.toward != me else 1
    return worth * _WORTH[moment.kind] * (_LEANING if _LEANS_ON_THE_LAST.match(moment.words) else 1)


def _speeches(view: Viewpoint, scene: int) -> Iterator[Moment]:
    lines = (line for line in view.scenes[scene].lines if line.manner != "unspoken")
    addressing = Addressing(view, view.scenes[scene].scene)
    for (_, who, manner), run in groupby(lines, lambda line: (line.speech, line.speaker or "", line.manner)):
        parts = list(run)
        kind: Kind = "thought" if manner == "thought" else "said" if who == view.who else "heard"
        toward = addressing.hearer_of(parts)
        spoken_of = {
            each.mention.form: each.who
            for line in parts
            for each in view.references_in(line.start, line.end)
            if each.mention.role != "vocative" and each.who not in (who, toward)
        }
        for number, words in enumerate(_in_breaths(view, _as_one(view, parts))):
            about = tuple(dict.fromkeys(other for form, other in spoken_of.items() if form in words))
            text = _framed(view, scene, kind, who, toward, words)
            yield Moment(scene, parts[0].start + number, kind, who, words, text, toward, about)


def _as_one(view: Viewpoint, parts: Sequence[Line]) -> str:
    """A speech without the tags that broke it up."""
    words, text, said, tag_start = view.words, view.record.text, list[str](), 0
    for line in parts:
        part = inert(plain(text, line.start, line.end))
        if said and part[:1].islower():
            said[-1] = said[-1].removesuffix(",") if _NO_PAUSE_BEFORE.match(part) else said[-1]
        elif said and (
            _OPENS.match(part)
            or _TAG_ENDS.search(text, max(tag_start, line.start - _TAG_END_LENGTH), line.start)
        ):
            said[-1] = words.closed(said[-1])
        if part:
            said.append(part)
        tag_start = line.end
    return words.space.join(said)


def _in_breaths(view: Viewpoint, speech: str) -> Iterator[str]:
    words, longest, breath = view.words, _LONGEST_QUOTED[view.words.is_english], ""
    whole = (
        [speech] if len(speech) <= longest else [speech[a:b] for a, b in sentences(speech, 0, len(speech))]
    )
    for sentence in (*whole, None):
        if sentence is None or len(breath) + len(sentence) >= longest:
            if any(map(str.isalnum, breath)):
                yield capital(words.closed(breath))
            breath = ""
        if sentence and len(sentence) > longest:
            yield from filter(None, [capital(shortened(sentence, longest))])
        elif sentence:
            breath = f"{breath}{words.space}{sentence}".strip()


def _framed(view: Viewpoint, scene: int, kind: Kind, who: str, toward: str | None, words: str) -> str:
    if kind == "thought":
        return view.words.one("thought", words=words)
    verb = "asked" if words.endswith(("?", "？")) else "said"
    speaker = "i" if who == view.who else "other"
    hearer = "" if toward is None else "_me" if toward == view.who else "_other"
    names = {"who": view.called(who, scene), "whom": view.called(toward, scene) if toward else ""}
    return view.words.one(f"{speaker}_{verb}{hearer}", words=words, **names)


def _deeds(view: Viewpoint, scene: int) -> Iterator[Moment]:
    witnessed, longest = view.scenes[scene], _LONGEST_TOLD[view.words.is_english]
    thought = {deed.start for deed in witnessed.thoughts}
    for deed in {each.start: each for each in (*witnessed.deeds, *witnessed.thoughts)}.values():
        if not (told := retold(view, scene, deed)):
            continue
        kind: Kind = "saw" if deed.who != view.who else "thought" if deed.start in thought else "did"
        if told.is_own_view:
            text = words = shortened(told.text, longest)
        else:
            kind, words = "as_written", shortened(told.text, _LONGEST_QUOTED[view.words.is_english])
            text = view.words.one("as_written", words=words)
        # Whoever comes late in a long sentence is cut off with it.
        kept = [each.who for each in view.references_in(deed.start, min(deed.end, deed.start + len(words)))]
        if words and (deed.who in kept or words == told.text):
            toward = deed.toward if words == told.text else tuple(filter(kept.__contains__, deed.toward))
            yield Moment(scene, deed.start, kind, deed.who, words, text, None, toward)
