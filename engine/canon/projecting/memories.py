"""Which moments someone keeps."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from engine.canon.projecting.moments import Moment
from engine.canon.projecting.viewpoint import Viewpoint
from engine.canon.projecting.wording import inert
from engine.canon.refining import memories_for
from engine.language.decency import allure_in, breaks_all_ages

MOST_MEMORIES = 3000
_OF_ANY_SCENE, _BY_WEIGHT = 10, 70
_LEAST_SALIENCE, _SALIENCE_BY_WEIGHT = 40, 55


class Memory(NamedTuple):
    scene: int
    start: int
    rank: int
    """Within its scene, from 0 for the most telling."""
    text: str
    salience: int


def memories_of(view: Viewpoint, moments: Sequence[Sequence[Moment]]) -> list[Memory]:
    """In the order of the book. Every scene has one before any has two, and then each its share."""
    is_adult = view.age.verdict == "adult"
    offered: list[tuple[float, float, Memory]] = []
    for scene, witnessed in enumerate(view.scenes):
        weight = witnessed.scene.weight
        share = round(_OF_ANY_SCENE + _BY_WEIGHT * weight)
        # A model's few come first, and do not cost them the details.
        told = list(enumerate(map(inert, memories_for(view.work.notes, witnessed) or ())))
        told += [(each.start, each.text) for each in moments[scene][:share] if each.worth]
        for rank, (start, text) in enumerate(told):
            salience = _LEAST_SALIENCE + round(_SALIENCE_BY_WEIGHT * weight * (1 - rank / (2 * share)))
            offered.append((rank / share, -weight, Memory(scene, start, rank, text, max(0, salience))))
    distinct: dict[str, Memory] = {}
    for *_, memory in sorted(offered):
        distinct.setdefault(memory.text, memory)
    decent = (
        each
        for text, each in distinct.items()
        if text and not breaks_all_ages(text) and (is_adult or not any(allure_in(text)))
    )
    return sorted(islice(decent, MOST_MEMORIES))
