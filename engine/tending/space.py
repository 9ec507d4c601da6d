"""One model's vectors on a scale that suits it: some give any two lines a cosine of 0.1, and some of 0.8.

What all its vectors have in common is taken out, and the rest is measured against the yardsticks.
"""

import math
from array import array
from collections.abc import Sequence
from itertools import combinations, product, starmap
from statistics import fmean, pstdev
from typing import Self

from pydantic import BaseModel

from engine.models.embedding import Vector

MOST_DIMENSIONS = 1024
_SAME_MODEL = 0.95
# In deviations of the unrelated pairs: where likeness starts, and how far above them the related must lie.
_CHANCE, _LEAST_GAP = 3.0, 2.0
_LEAST_SPAN = 0.25


class Space(BaseModel, frozen=True):
    centre: Vector
    first_yardstick: Vector
    """It goes with every request, since a server may give another model the same name."""
    dimensions: int
    unrelated: float
    deviation: float
    related: float

    @classmethod
    def measured(cls, yardsticks: Sequence[Vector]) -> Self:
        units = [_unit(each) for each in yardsticks]
        centre = list(map(fmean, zip(*units, strict=True)))
        pairs = list(zip(units[::2], units[1::2], strict=True))
        related: list[float] = []
        unrelated: list[float] = []
        # The centre is worked out anew without those compared, as a story's lines have no part in it either.
        for pair in pairs:
            middle = _without(centre, len(units), pair)
            related.append(_cosine(*(_less(each, middle) for each in pair)))
        for two in combinations(pairs, 2):
            middle = _without(centre, len(units), (*two[0], *two[1]))
            ones, others = ([_less(each, middle) for each in pair] for pair in two)
            unrelated += starmap(_cosine, product(ones, others))
        return cls(
            centre=centre,
            first_yardstick=units[0],
            dimensions=len(yardsticks[0]),
            unrelated=fmean(unrelated),
            deviation=pstdev(unrelated),
            related=fmean(related),
        )

    @property
    def understands(self) -> bool:
        """Whether it tells the related from the unrelated in this language."""
        return self.related - self.unrelated > _LEAST_GAP * max(self.deviation, 0.01)

    @property
    def sign_bytes(self) -> int:
        return -(-len(self.centre) // 8)

    def gave(self, vectors: Sequence[Vector]) -> bool:
        """`vectors` begin with the first yardstick's."""
        lengths = {len(vectors[0]), *map(len, filter(None, vectors))}
        return lengths == {self.dimensions} and self._has_first(_unit(vectors[0]))

    def is_same_model(self, other: Self) -> bool:
        return self.dimensions == other.dimensions and self._has_first(other.first_yardstick)

    def _has_first(self, unit: Vector) -> bool:
        return _cosine(_less(unit, self.centre), _less(self.first_yardstick, self.centre)) >= _SAME_MODEL

    def packed(self, vector: Vector) -> bytes:
        """Each dimension's sign, to sift many by, and then a byte for each, to rank the few."""
        if not vector:
            return b""
        centred = _less(_unit(vector), self.centre)
        scale = 127 / (max(map(abs, centred)) or 1)
        signs = int("".join("01"[each > 0] for each in centred), 2).to_bytes(self.sign_bytes)
        return signs + array("b", [round(each * scale) for each in centred]).tobytes()

    def likeness(self, one: bytes, other: bytes) -> float:
        """Of two packed vectors: 0 for what chance could give, and 1 for a line about the same thing."""
        if len(one) != len(other):
            return 0
        cosine = _cosine(array("b", one[self.sign_bytes :]), array("b", other[self.sign_bytes :]))
        chance = self.unrelated + _CHANCE * self.deviation
        return max(0, min(1, (cosine - chance) / max(self.related - chance, _LEAST_SPAN)))


def _unit(vector: Vector) -> Vector:
    length = math.hypot(*(kept := vector[:MOST_DIMENSIONS])) or 1
    return [each / length for each in kept]


def _less(vector: Vector, centre: Vector) -> Vector:
    return [each - middle for each, middle in zip(vector, centre, strict=True)]


def _without(mean: Vector, count: int, some: Sequence[Vector]) -> Vector:
    return [(whole * count - sum(its)) / (count - len(some)) for whole, *its in zip(mean, *some, strict=True)]


def _cosine(one: Sequence[float], other: Sequence[float]) -> float:
    # By the law of cosines, since `math` has lengths and distances in C but no dot product.
    a, b = math.hypot(*one), math.hypot(*other)
    return (a * a + b * b - math.dist(one, other) ** 2) / (2 * a * b) if a and b else 0
