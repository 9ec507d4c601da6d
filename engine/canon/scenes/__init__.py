"""Who was there, and what they witnessed."""

from collections.abc import Mapping

from engine.canon.people import Attributed, Roster
from engine.canon.record import Interaction, Scene
from engine.canon.scenes.standing import standings_of
from engine.canon.scenes.witnessing import witnessed_by
from engine.canon.text import Span

__all__ = ["scenes_of", "standings_of", "witnessed_by"]


def scenes_of(
    text: str, chapter: Attributed, roster: Roster, presence: Mapping[int, Mapping[str, bool]]
) -> tuple[Scene, ...]:
    if chapter.kind != "novel" or not chapter.paragraphs:
        return ()
    whole = Span(chapter.paragraphs[0].start, chapter.paragraphs[-1].end)
    said = [line for line in chapter.lines if line.is_released and line.manner == "said"]
    present = {line.speaker: (whole,) for line in said if line.speaker}
    interactions = tuple(
        Interaction(line.start, line.end, line.speaker, line.addressee, 0)
        for line in said
        if line.speaker and line.addressee
    )
    return (Scene(*whole, chapter.number, present, chapter.lines, (), (), interactions, 0.5),)
