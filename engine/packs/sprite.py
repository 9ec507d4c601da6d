"""A layered sprite, whose picture names follow from a few patterns."""

from string import Formatter
from typing import Literal, Self

from pydantic import Field, model_validator

from engine.packs.fields import Authored, Id

Parts = dict[Id, Id]


class Sprite(Authored):
    """`layers` are paths with `{part}` in them, bottom first. A layer whose part is not set is left out."""

    layers: tuple[str, ...] = Field(min_length=1)
    expressions: dict[Id, Parts] = Field(min_length=1)
    poses: tuple[Id, ...] = Field(("default",), min_length=1)
    outfits: tuple[Id, ...] = Field(("default",), min_length=1)
    """The first expression, pose and outfit are the defaults."""
    framing: Literal["figure", "loose"] = "figure"
    """A `figure` is drawn to the stage's proportions. A `loose` one, such as a card's, is fitted."""
    blink: Parts = {}
    talk: Parts = {}
    eyes_shut: tuple[Id, ...] = ()
    """Expressions that do not blink."""

    @model_validator(mode="after")
    def _patterns_use_known_parts(self) -> Self:
        if len(self.expressions) * len(self.poses) * len(self.outfits) * len(self.layers) > 100_000:
            raise ValueError("its expressions × poses × outfits × layers may be 100,000 at most")
        known = {"pose", "outfit"}.union(self.blink, self.talk, *self.expressions.values())
        for layer in self.layers:
            for _, part, spec, conversion in Formatter().parse(layer):
                if part is not None and (part not in known or spec or conversion):
                    raise ValueError(f"'{layer}' may only use the parts {', '.join(sorted(known))}")
        return self

    @property
    def portrait(self) -> str | None:
        """The bottom layer of the default look."""
        return self.pictures(next(iter(self.expressions)), self.poses[0], self.outfits[0], {})[0]

    def pictures(self, expression: str, pose: str, outfit: str, instead: Parts) -> list[str | None]:
        """One path for each layer."""
        parts = {"pose": pose, "outfit": outfit, **self.expressions[expression], **instead}
        paths: list[str | None] = []
        for layer in self.layers:
            try:
                paths.append(layer.format_map(parts))
            except KeyError:
                paths.append(None)
        return paths

    def every_picture(self) -> set[str]:
        return {
            path
            for expression in self.expressions
            for pose in self.poses
            for outfit in self.outfits
            for instead in ({}, self.blink, self.talk)
            for path in self.pictures(expression, pose, outfit, instead)
            if path
        }
