"""A scene told in a few lines."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, islice

from engine.canon.projecting.memories import Memory
from engine.canon.projecting.subjects import sayable
from engine.canon.projecting.viewpoint import Viewpoint
from engine.canon.projecting.wording import may_be_said

_LATELY, _GREATEST, _MOST_NAMED = 5, 5, 3
_OF_A_SCENE, _STRETCH, _WORTH_TELLING = 3, 6, 24
_ALONE, _A_SCENE_AGO = 0.6, 0.96
_BROKEN_OFF, _UNANSWERED, _AMONG_OTHERS = 0.4, 0.6, 0.6
_FRAME = re.compile("[^“「]*[:：] ?(?=[“「])")
_THEIR_OWN = re.compile(r"[^“「]*(?:\b(?:I|me|[Mm]y)\b|我)")


class Recounting:
    """Nothing is told twice while the scene has more to tell."""

    def __init__(self, view: Viewpoint, memories: Sequence[Memory]) -> None:
        self._view, self._words, self._told = view, view.words, set[Memory]()
        self._by_scene = {scene: list(some) for scene, some in groupby(memories, lambda each: each.scene)}
        self._scenes = list(self._by_scene)

    def lately(self) -> list[list[str]]:
        """The weightiest of the last few scenes and a word of what came after, and then backwards from it."""
        recent = self._scenes[len(self._scenes) // 2 :][::-1][:_LATELY]
        if not recent:
            return []
        main = max(recent, key=lambda scene: self._weight(scene) * _A_SCENE_AGO ** recent.index(scene))
        first = self._recounted(main, "lately" if main == recent[0] else "lately_most", 0)
        # With the same people, it is the same talk going on.
        company = [set(self._view.company(scene)) for scene in (main, *recent)]
        if since := [
            scene
            for scene, there in zip(recent, company[1:], strict=True)
            if scene > main and there != company[0]
        ]:
            first += self._recounted(max(since, key=self._weight), "since", 1, most=1)
        earlier = [scene for scene in reversed(self._scenes) if scene < main][: _LATELY - 1]
        return [first, *(self._recounted(scene, "before", turn) for turn, scene in enumerate(earlier))]

    def greatest(self) -> list[list[str]]:
        scenes = sorted(self._scenes[:-_LATELY] or self._scenes, key=self._weight, reverse=True)
        return [self._recounted(scene, "once", turn) for turn, scene in enumerate(scenes[:_GREATEST])]

    def beginning(self) -> list[list[str]]:
        return [self._recounted(scene, "at_first", 0) for scene in self._scenes[:1]]

    def _weight(self, scene: int) -> float:
        witnessed = self._view.scenes[scene]
        fullness = min(1, len(self._by_scene[scene]) / _STRETCH)
        return witnessed.scene.weight * fullness * (1 if witnessed.company else _ALONE)

    def _tellable(self, scene: int) -> list[Memory]:
        return [each for each in self._by_scene[scene] if each.rank < _WORTH_TELLING]

    def _recounted(self, scene: int, key: str, turn: int, most: int = _OF_A_SCENE) -> list[str]:
        """The best of one stretch, since lines from all over a scene do not follow from each other."""
        words, offered = self._words, self._tellable(scene)
        fresh = [each for each in offered if each not in self._told] or offered
        stretches = (sorted(fresh[at : at + _STRETCH], key=_merit, reverse=True) for at in range(len(fresh)))
        best = sorted(stretches, key=lambda some: -sum(map(_merit, some[:most])))
        proper = (sorted(islice((each for each in some if may_be_said(each.text)), most)) for some in best)
        told = next(filter(None, proper), [])
        self._told.update(told)
        company = [self._view.called(who) for who in self._view.company(scene)[:_MOST_NAMED]]
        where = words.one("with_others", turn, others=words.listed(company)) if company else ""
        opening = words.space.join(sayable(filter(None, (words.one(key, turn), where))))
        return [opening, *_run_on([each.text for each in told])] if told else []


def _merit(memory: Memory) -> float:
    end = memory.text.rstrip("”」")[-1:]
    whole = _BROKEN_OFF if end == "…" else _UNANSWERED if end in "?？" else 1
    return whole * (1 if _THEIR_OWN.match(memory.text) else _AMONG_OTHERS) / (_WORTH_TELLING + memory.rank)


def _run_on(lines: list[str]) -> Iterator[str]:
    """Who told whom is said once, while it stays the same."""
    before = ""
    for line in lines:
        frame = found[0] if (found := _FRAME.match(line)) else ""
        yield line.removeprefix(frame) if frame == before else line
        before = frame
