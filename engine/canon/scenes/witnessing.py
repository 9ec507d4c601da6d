"""As much of each scene as one person lived through."""

import hashlib
import json
import re
from bisect import bisect_right

from engine.canon.people import Line
from engine.canon.record import Claim, Record, Scene, Witnessed
from engine.canon.scenes.presence import within
from engine.language.writing import fold

_PLAIN_TO_SEE = ("eyes", "hair", "youth", "death")
MOURNING = re.compile(r"\b(?:funeral|burial|grave)\b|葬礼|下葬|出殡")


def is_there(scene: Scene, who: str, at: int) -> bool:
    stretches = scene.present.get(who, ())
    place = bisect_right(stretches, at, key=lambda each: each.start)
    return place > 0 and at < stretches[place - 1].end


def reaches(scene: Scene, line: Line, who: str) -> bool:
    if not line.is_released or line.manner == "unspoken":
        return False
    return (line.manner == "said" or line.speaker == who) and _can_know(scene, who, line.start)


def witnessed_by(record: Record, who: str) -> list[Witnessed]:
    return [_view(record.text, scene, who) for scene in record.scenes if who in scene.present]


def _can_know(scene: Scene, who: str, at: int) -> bool:
    return is_there(scene, who, at) and who in scene.audiences.get(at, (who,))


def _view(text: str, scene: Scene, who: str) -> Witnessed:
    company = tuple(
        other
        for other, theirs in scene.present.items()
        if other != who and any(within(stretch, theirs) for stretch in scene.present[who])
    )
    lines = tuple(line for line in scene.lines if reaches(scene, line, who))
    deeds = tuple(
        deed
        for deed in scene.deeds
        if _can_know(scene, who, deed.start) and is_there(scene, deed.who, deed.start)
    )
    thoughts = tuple(thought for thought in scene.thoughts if thought.who == who)
    interactions = tuple(each for each in scene.interactions if _can_know(scene, who, each.start))
    facts = tuple(claim for claim in scene.facts if _learns(scene, who, claim, lines))
    lived = [
        [(each.start, each.speaker, each.manner, text[each.start : each.end]) for each in lines],
        *(
            [(each.start, each.who, text[each.start : each.end]) for each in told]
            for told in (deeds, thoughts, facts)
        ),
    ]
    digest = hashlib.sha256(json.dumps([who, scene.start, sorted(company), lived]).encode()).hexdigest()
    return Witnessed(who, scene, company, lines, deeds, thoughts, interactions, facts, digest)


def _learns(scene: Scene, who: str, claim: Claim, heard: tuple[Line, ...]) -> bool:
    if claim.said_by:
        place = bisect_right(heard, claim.start, key=lambda line: line.start)
        return place > 0 and claim.start < heard[place - 1].end
    if who in (claim.who, claim.other):
        return who in scene.audiences.get(claim.start, (who,))
    is_in_sight = claim.attribute in _PLAIN_TO_SEE and is_there(scene, claim.who, claim.start)
    is_mourned = claim.attribute == "death" and MOURNING.fullmatch(fold(claim.value)) is not None
    return (is_in_sight or is_mourned) and _can_know(scene, who, claim.start)
