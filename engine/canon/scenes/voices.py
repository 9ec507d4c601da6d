"""Whom a speech shows to be there, who can hear it, and how warm it is."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.canon.people import Attributed, Line
from engine.canon.reading import plain
from engine.canon.scenes.passages import LONGEST_SENTENCE, SOMEONE, Passage, references_in
from engine.canon.scenes.telling import Sign
from engine.canon.scenes.wording import Pattern, Wording
from engine.canon.text import Span
from engine.language.sentiment import feeling_in
from engine.language.writing import fold

_INNER_QUOTATION = re.compile(r"[“‘「『\"]|(?<![\w.,!?])'(?=[A-Z])")
_AND = re.compile(r"[,，、]?\s*(?:and\s+|和)?")
_LONGEST_REMARK, _OPENING = 500, 80
_BY_MANNER, _BY_PHRASE, _BY_MOOD = 0.5, 0.4, 0.4


class Voice(NamedTuple):
    """The released lines of one speech within one paragraph."""

    lines: tuple[Line, ...]
    who: str
    toward: str | None
    audience: tuple[str, ...] | None
    signs: tuple[Sign, ...]
    warmth: float


def voices_in(
    text: str, chapter: Attributed, narration: Sequence[Passage], wording: Wording
) -> Iterator[Voice]:
    tags: dict[int, list[Passage]] = {}
    for passage in narration:
        if passage.follows and (not passage.precedes or passage.is_closed or not _opens(passage)):
            tags.setdefault(passage.follows.start, []).append(passage)
        if passage.precedes and not passage.is_closed:
            tags.setdefault(passage.precedes.start, []).append(passage)
    speeches: dict[tuple[int, int, str, str], list[Line]] = {}
    for line in chapter.lines:
        if line.speaker and line.is_released and line.manner != "unspoken":
            speeches.setdefault((line.speech, line.paragraph, line.speaker, line.manner), []).append(line)
    latest: dict[int, Voice] = {}
    previous = None
    for (speech, _, who, _), lines in speeches.items():
        own = [tag for line in lines for tag in tags.get(line.start, ()) if not _is_anothers(tag, who)]
        voice = _voice(text, chapter, who, lines, own, wording)
        earlier = latest.get(speech)
        if earlier and not own and earlier.audience is not None and earlier.lines[0].manner == "said":
            # A whisper or a letter runs on into its next paragraph.
            voice = voice._replace(audience=earlier.audience, signs=voice.signs if earlier.signs else ())
        elif previous and previous.audience and previous.toward == who and _whispers(own, wording):
            voice = voice._replace(toward=previous.who, audience=(who, previous.who))
        previous = latest[speech] = voice
        yield voice


def _whispers(tags: Sequence[Passage], wording: Wording) -> bool:
    return any(wording.whisper.search(tag.words) for tag in tags)


def _is_anothers(tag: Passage, speaker: str) -> bool:
    """As in `"No." Bea glared at her.`"""
    return tag.words.startswith(SOMEONE) and tag.is_closed and tag.people[0].who != speaker


def _opens(passage: Passage) -> bool:
    """Between two speakers' lines, words that end in a colon belong to the second."""
    return bool(passage.follows and passage.precedes and passage.follows.speech != passage.precedes.speech)


def _voice(
    text: str, chapter: Attributed, who: str, lines: list[Line], tags: list[Passage], wording: Wording
) -> Voice:
    def tagged(pattern: Pattern) -> bool:
        return any(pattern.search(tag.words) for tag in tags)

    if tagged(wording.not_aloud_here):
        return Voice(tuple(lines), who, None, (who,), (), 0)
    signs = [Sign(line.start, line.end, who, "speaks") for line in lines]
    if lines[0].manner == "thought" or tagged(wording.to_oneself):
        return Voice(tuple(lines), who, None, (who,), tuple(signs), 0)
    named = [
        each.who
        for tag in tags
        for found in wording.to_someone.finditer(tag.words)
        for each in tag.people_in(*found.span())
        if each.who != who
    ]
    addressed = [*named, *(each for line in lines for each in _called(text, chapter, line) if each != who)]
    # The line's own addressee may be a guess from the turns, so it shows nobody to be there.
    toward = addressed[0] if addressed else lines[0].addressee
    is_private = (addressed and _whispers(tags, wording)) or (named and tagged(wording.softly))
    met = [
        Sign(lines[0].start, lines[0].end, each, "met", each not in named)
        for each in dict.fromkeys(addressed)
    ]
    said = " ".join(
        plain(text, line.start, min(line.end, line.start + LONGEST_SENTENCE)) for line in lines[:4]
    )
    warmth = warmth_of(" ".join(tag.words for tag in tags), wording) + _warmth_of_words(said, wording)
    audience = (who, toward) if toward and is_private else None
    return Voice(tuple(lines), who, toward, audience, (*met, *signs), round(max(-1, min(1, warmth)), 2))


def own_words(text: str, line: Line) -> Span:
    """As far as the first quotation within it, after which the words may be anyone's."""
    inner = _INNER_QUOTATION.search(text, line.start, line.end)
    return Span(line.start, inner.start() if inner else line.end)


def _called(text: str, chapter: Attributed, line: Line) -> Iterator[str]:
    """Not a name deep in a tale, one of a list, or a bare one that answers a question."""
    end = own_words(text, line).end
    if line.end - line.start > _LONGEST_REMARK:
        end = min(end, line.start + _OPENING * (line.start == line.speech))
    named = references_in(chapter, line.start, end)
    listed = {
        each
        for one, other in pairwise(named)
        if _AND.fullmatch(text, one.mention.end, other.mention.start) and one.who != other.who
        for each in (one, other)
    }
    for each in named:
        mention = each.mention
        is_bare = mention.end - mention.start >= line.end - line.start - 1 and text[line.end - 1] not in "!！"
        if each.sure and mention.role == "vocative" and not is_bare and each not in listed:
            yield each.who


def warmth_of(narrated: str, wording: Wording) -> float:
    return _BY_MANNER * _balance(narrated, wording.warm, wording.cold, wording)


def _warmth_of_words(said: str, wording: Wording) -> float:
    words = fold(said)
    # A sad speech is not a cold one, unless it is about the hearer.
    mood = feeling_in(said).valence if wording.you.search(words) else 0
    return _BY_PHRASE * _balance(words, wording.kind_words, wording.harsh_words, wording) + _BY_MOOD * mood


def _balance(words: str, warm: Pattern, cold: Pattern, wording: Wording) -> float:
    def count(pattern: Pattern) -> int:
        starts = (found.start() for found in pattern.finditer(words))
        return sum(not wording.denial.search(words[max(0, at - 24) : at]) for at in starts)

    # A cold word spoils a warm one, as in "smiled coldly".
    colder, warmer = count(cold), count(warm)
    return -min(1.5, (1 + colder) / 2) if colder else min(1.5, (1 + warmer) / 2) if warmer else 0
