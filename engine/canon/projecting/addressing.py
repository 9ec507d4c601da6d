"""Whom a speech was to, where the scene leaves no doubt of it."""

import re
from collections.abc import Sequence

from engine.canon.people import Line
from engine.canon.projecting.viewpoint import Viewpoint
from engine.canon.record import Scene
from engine.canon.scenes.witnessing import is_there

_TO = re.compile(r"(?:\b(?:to|at|told)\s+|[对對向跟朝冲衝问問]|告[诉訴])$")
_TAG, _PREPOSITION = 40, 8


class Addressing:
    def __init__(self, view: Viewpoint, scene: Scene) -> None:
        self._view, self._scene = view, scene
        # To be called by name is not to be there: people talk to the absent, and mistake one for another.
        self._spoke = {line.speaker for line in scene.lines if line.is_released and line.manner == "said"}
        self._seen = self._spoke | {each.who for each in (*scene.deeds, *scene.thoughts)}
        turns = {line.speech: line.speaker for line in scene.lines if line.manner == "said"}
        speakers = [None, *turns.values(), None]
        self._beside = {speech: (speakers[at], speakers[at + 2]) for at, speech in enumerate(turns)}

    def hearer_of(self, speech: Sequence[Line]) -> str | None:
        scene, first = self._scene, speech[0]
        hearer, audience = first.addressee, scene.audiences.get(first.start)
        if not hearer or hearer not in self._seen or not is_there(scene, hearer, first.start):
            return None
        if audience is not None:
            return hearer if hearer in audience else None
        named = (each for line in speech for each in self._view.references_in(line.start, line.end))
        if called := {each.who for each in named if each.mention.role == "vocative"}:
            return hearer if called == {hearer} else None
        if sum(is_there(scene, who, first.start) for who in scene.present) <= 2:
            is_an_exchange = hearer in self._spoke
        else:
            is_an_exchange = self._beside.get(first.speech) == (hearer, hearer)
        return hearer if is_an_exchange or self._is_in_the_tag(hearer, first) else None

    def _is_in_the_tag(self, hearer: str, line: Line) -> bool:
        text = self._view.record.text
        return any(
            who == hearer
            and not mention.quoted
            and _TO.search(text, max(0, mention.start - _PREPOSITION), mention.start)
            and "\n" not in text[min(mention.end, line.end) : max(mention.start, line.start)]
            for mention, who, _ in self._view.references_in(line.start - _TAG, line.end + _TAG)
        )
