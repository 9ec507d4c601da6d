"""As much of each scene as one person lived through."""

import hashlib

from engine.canon.record import Record, Scene, Witnessed


def is_there(scene: Scene, who: str, at: int) -> bool:
    return any(start <= at < end for start, end in scene.present.get(who, ()))


def witnessed_by(record: Record, who: str) -> list[Witnessed]:
    return [_view(record, scene, who) for scene in record.scenes if who in scene.present]


def _view(record: Record, scene: Scene, who: str) -> Witnessed:
    lines = tuple(
        line
        for line in scene.lines
        if line.is_released and (line.manner == "said" or (line.manner == "thought" and line.speaker == who))
    )
    told = repr([(line.start, line.speaker, record.text[line.start : line.end]) for line in lines])
    company = tuple(other for other in scene.present if other != who)
    digest = hashlib.sha256(f"{who}{scene.start}{told}".encode()).hexdigest()
    return Witnessed(who, scene, company, lines, scene.deeds, (), scene.interactions, (), digest)
