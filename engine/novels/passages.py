"""A record's speeches, scenes and claims: finding one by its id, and showing it in its context."""

from collections.abc import Iterable, Sequence

from engine.canon.people import Line, Person
from engine.canon.record import Claim, Record, Scene
from engine.errors import GameError
from engine.novels import naming
from engine.novels.excerpts import excerpt, passage
from engine.view.novels import ClaimView, ContradictionView, LinePage, LineView, SceneView

MOST_ON_A_PAGE = 1000
_AROUND_A_LINE, _AROUND_A_CLAIM = 600, 240
_MOST_CANDIDATES = 6


def speeches(record: Record) -> list[list[Line]]:
    return _speeches_of(line for chapter in record.chapters for line in chapter.lines)


def is_quarantined(speech: Sequence[Line]) -> bool:
    return any(line.quarantined for line in speech)


def speech_at(record: Record, line: int) -> list[Line]:
    """By the start of any of its quotations."""
    lines = [each for chapter in record.chapters for each in chapter.lines]
    if found := next((each for each in lines if each.start == line), None):
        return [each for each in lines if each.speech == found.speech]
    raise GameError("unknown_passage", "No line has that id, as far as the anchor.")


def scene_at(record: Record, scene: int) -> Scene:
    if found := next((each for each in record.scenes if each.start == scene), None):
        return found
    raise GameError("unknown_passage", "No scene has that id, as far as the anchor.")


def page(record: Record, quarantined: bool, speaker: Person | None, offset: int, limit: int) -> LinePage:
    if offset < 0 or not 0 <= limit <= MOST_ON_A_PAGE:
        message = f"The offset must be 0 or more, and the limit from 0 to {MOST_ON_A_PAGE:,}."
        raise GameError("bad_request", message)
    found = [
        speech
        for speech in speeches(record)
        if (is_quarantined(speech) or not quarantined)
        and (speaker is None or _telling(speech).speaker == speaker.id)
    ]
    shown = tuple(_line_view(record, speech) for speech in found[offset : offset + limit])
    return LinePage(total=len(found), lines=shown)


def scenes(record: Record, chapter: int) -> list[SceneView]:
    if not 1 <= chapter <= len(record.chapters):
        raise GameError("unknown_passage", "No chapter has that number, as far as the anchor.")
    return [
        SceneView(
            id=scene.start,
            chapter=chapter,
            text=passage(record, scene.start, scene.end).strip(),
            present=naming.all_named(record.roster, scene.present),
            lines=tuple(_line_view(record, speech) for speech in _speeches_of(scene.lines)),
        )
        for scene in record.scenes
        if scene.chapter == chapter
    ]


def contradictions(record: Record) -> list[ContradictionView]:
    return [
        ContradictionView(
            who=naming.named(record.roster.people[each.claims[0].who]),
            attribute=each.claims[0].attribute,
            claims=tuple(claim_view(record, claim) for claim in each.claims),
            upheld=each.upheld.id if each.upheld else None,
            by=each.by,
        )
        for each in record.facts.contradictions
    ]


def claim_view(record: Record, claim: Claim) -> ClaimView:
    return ClaimView(
        id=claim.id,
        attribute=claim.attribute,
        value=claim.value,
        source=claim.source,
        excerpt=excerpt(record, claim.start, claim.end, _AROUND_A_CLAIM),
    )


def _speeches_of(lines: Iterable[Line]) -> list[list[Line]]:
    found: dict[int, list[Line]] = {}
    for line in lines:
        if line.manner != "unspoken" or line.evidence == "player":
            found.setdefault(line.speech, []).append(line)
    return list(found.values())


def _telling(speech: Sequence[Line]) -> Line:
    """The quotation that stands for the speech."""
    return next((line for line in speech if line.quarantined), speech[0])


def _line_view(record: Record, speech: Sequence[Line]) -> LineView:
    line, roster = _telling(speech), record.roster
    return LineView(
        id=speech[0].start,
        excerpt=excerpt(record, speech[0].start, speech[-1].end, _AROUND_A_LINE),
        speaker=naming.named(roster.people[line.speaker]) if line.speaker else None,
        confidence=round(line.confidence, 3),
        evidence=line.evidence,
        doubt=line.doubt,
        candidates=naming.all_named(roster, line.candidates[:_MOST_CANDIDATES]),
    )
