"""Gives every quotation of a chapter its speaker and a confidence, and quarantines the doubtful."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from engine.canon.cues import Heard, Mention
from engine.canon.people import Evidence, Line, Reference, Roster
from engine.canon.speakers.evidence import Clues, Weigher, is_a_proper_name
from engine.canon.speakers.fingerprints import Fingerprints
from engine.canon.speakers.presence import Distances, presences
from engine.canon.speakers.referring import referring_in
from engine.canon.speakers.speeches import Speech, bearers, quoted_in, speeches_in
from engine.canon.speakers.turns import SOMEBODY, Share, share_out

RELEASED_AT = 0.85
_AGAINST_THE_FINGERPRINT = 2.5
"""By how much someone else who is there must suit the words better."""
_OF_A_TAG, _MOST_WITHOUT = 0.99, 0.98
_MOST_OFFERED = 5
_ABOUT, _PLAINLY_THERE = 0.1, 0.6


@dataclass(frozen=True)
class Voices:
    """What a whole book, as far as the anchor, says of its speakers."""

    text: str
    roster: Roster
    fingerprints: Fingerprints
    marks_of_style: Callable[[str], list[str]]
    usual_length: int
    """Of a paragraph of narration, in characters."""


def tagged_speaker(speech: Speech, roster: Roster) -> str | None:
    cue = speech.cue
    if cue.link != "tag" or cue.speaker is None or not is_a_proper_name(cue.speaker, roster):
        return None
    ids = bearers(cue.speaker, roster)
    return ids[0] if len(ids) == 1 else None


def attribute(
    heard: Heard, voices: Voices, rulings: Mapping[int, str | None], suggestions: Mapping[int, str | None]
) -> tuple[tuple[Line, ...], tuple[Reference, ...]]:
    """`rulings` are the player's and `suggestions` a model's, each a form by a line's start."""
    roster = voices.roster
    speeches = speeches_in(heard, roster)
    ruled = [_verdict(speech, rulings, roster) for speech in speeches]
    known = [
        tagged_speaker(each, roster) if who is None else who
        for each, who in zip(speeches, ruled, strict=True)
    ]
    certain = {at: who for at, who in enumerate(known) if who}
    referring = referring_in(heard, roster, {})
    distances = Distances(heard.paragraphs, voices.usual_length)
    weigher = Weigher(heard, roster, speeches, referring, distances)
    clues, turns = [], []
    for at, presence in enumerate(presences(speeches, referring, certain, distances)):
        speech, people = speeches[at], weigher.candidates(at, presence)
        marks = voices.marks_of_style(speech.words(voices.text)) if known[at] is None else []
        likeness = voices.fingerprints.likeness(people, marks)
        clues.append(Clues(presence, likeness, known[at], _verdict(speech, suggestions, roster) or None))
        turns.append(weigher.turn(at, people, clues[at]))
    usual = [who for who, _ in voices.fingerprints.samples.most_common(2 * _MOST_OFFERED)]
    lines = {
        line.start: line
        for at, share in enumerate(share_out(turns))
        for line in _lines(speeches[at], share, clues[at], weigher, usual, is_ruled=ruled[at] is not None)
    }
    whole = tuple(
        lines.get(start) or Line(start, end, at, "unspoken", None, None, 0, "none", "", (), start)
        for (start, end, _), at, _ in quoted_in(heard)
    )
    return whole, tuple(referring_in(heard, roster, dict(_settled(speeches, lines))).references)


def _verdict(speech: Speech, verdicts: Mapping[int, str | None], roster: Roster) -> str | None:
    """None if there is none, or if it names someone whom the roster lacks at this anchor."""
    for start in (part.quotation.start for part in speech.parts if part.quotation.start in verdicts):
        if (form := verdicts[start]) is None:
            return SOMEBODY
        if person := roster.by_form.get(form):
            return person.id
    return None


def _lines(
    speech: Speech, share: Share, clues: Clues, weigher: Weigher, usual: Sequence[str], *, is_ruled: bool
) -> Iterator[Line]:
    """`usual` are the book's chief speakers, any of whom may be behind a description."""
    ranked = [who for who in sorted(share.speakers, key=lambda who: -share.speakers[who]) if who != SOMEBODY]
    speaker = ranked[0] if ranked else None
    evidence = "player" if is_ruled else _evidence(speech, speaker, clues)
    most = 1 if is_ruled else _OF_A_TAG if evidence == "tag" else _MOST_WITHOUT
    # A guess at whom the narration means is less often right than its odds say.
    told = speech.cue.speaker
    is_a_guess = evidence in ("pronoun", "beat") and told and told.kind not in ("name", "narrator")
    caution = 3 if is_a_guess else 1
    confidence = round(min(most, share.speakers[speaker] ** caution), 3) if speaker else float(is_ruled)
    doubt = "" if clues.ruled is not None else _doubt(speaker, confidence, share, clues)
    partner = share.partner if clues.presence.get(share.partner or SOMEBODY, 0) > _PLAINLY_THERE else None
    others = [who for who in (*weigher.addressees(speech), partner) if who and who != speaker]
    about = [who for who in (*ranked, *clues.presence) if who and clues.presence.get(who, 0) > _ABOUT]
    is_unnamed = told is not None and told.kind == "description"
    suited = [who for who in usual if weigher.suits(who, told) == 1] if told and is_unnamed else []
    likely = ranked[: confidence > _ABOUT]
    candidates = tuple(dict.fromkeys([*likely, *about, *suited, *ranked]))[:_MOST_OFFERED]
    manner = speech.cue.manner
    for (start, end, _), paragraph, cue in speech.parts:
        own = cue.manner if cue.link == "tag" else manner
        manner = "said" if own == "unspoken" else own
        addressee = others[0] if others and manner == "said" else None
        yield Line(
            start,
            end,
            paragraph,
            manner,
            speaker,
            addressee,
            confidence,
            evidence,
            doubt,
            candidates,
            speech.start,
        )


def _evidence(speech: Speech, speaker: str | None, clues: Clues) -> Evidence:
    if speaker is None:
        return "none"
    if clues.ruled:
        return "tag"
    if speaker == clues.suggested:
        return "model"
    return "pronoun" if speech.cue.link == "tag" else "beat" if speech.cue.link == "beat" else "turns"


def _doubt(
    speaker: str | None, confidence: float, share: Share, clues: Clues
) -> Literal["unsure", "fingerprint", ""]:
    if speaker is None or confidence < RELEASED_AT:
        return "unsure"
    own = clues.likeness.get(speaker, 0)
    rivals = (clues.likeness.get(who, 0) for who, odds in share.speakers.items() if odds > 0.001)
    is_unlike = own < 0 and max(rivals) - own > _AGAINST_THE_FINGERPRINT
    return "fingerprint" if is_unlike and speaker != clues.suggested else ""


def _settled(speeches: Sequence[Speech], lines: Mapping[int, Line]) -> Iterator[tuple[Mention, Reference]]:
    """The "she" of "she said" is whoever said it."""
    for speech in speeches:
        line = lines[speech.start]
        for cue in (part.cue for part in speech.parts if part.cue.link == "tag"):
            is_open = cue.speaker and (cue.speaker.kind != "name" or line.evidence != "player")
            if cue.speaker and line.speaker and is_open:
                yield cue.speaker, Reference(cue.speaker, line.speaker, line.is_released)
