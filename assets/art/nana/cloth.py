"""The wardrobe's colours, and how any garment is shaded. The key light is at the upper left."""

from collections.abc import Callable, Sequence

from assets.art.kit.curves import oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import Colour, linear

NAVY, NAVY_SHADE, NAVY_LIGHT, NAVY_INK = "#323C70", "#1D2148", "#59649C", "#141533"
KNIT, KNIT_SHADE, KNIT_INK = "#FFF4E4", "#E0C8C2", "#9A6868"
RED, RED_SHADE, RED_LIGHT, RED_INK = "#D63C4C", "#962244", "#F4726C", "#5C1430"
GOLD, RIM = "#E8BC68", "#A9C0FF"


Shadow = tuple[float, float, str, float, float]
"""A cast shadow: dx, dy, colour, alpha, blur."""


def cloth(
    layer: Layer,
    shape: str,
    base: Colour,
    shade: str,
    ink: str,
    shadows: Sequence[str] = (),
    lights: Sequence[str] = (),
    folds: Sequence[str] = (),
    *,
    light: str = NAVY_LIGHT,
    cast: Shadow | None = None,
    form: float = 12,
    pattern: Callable[[], None] | None = None,
) -> None:
    """One garment piece: flat, soft form, hard cel shapes, rim, ink."""
    if cast:
        layer.cast(shape, *cast)
    layer.fill(shape, base)
    with layer.clip(shape):
        layer.edge(shape, -form * 2, -form * 0.5, shade, alpha=0.6, blur=form)
        layer.edge(shape, form * 0.9, form * 0.7, light, alpha=0.45, blur=form * 0.7)
        if pattern:
            pattern()
        for spec in lights:
            layer.fill(spec, light, 0.62, 1)
        for spec in shadows:
            layer.fill(spec, shade, 0.3, 6)
            layer.fill(spec, shade, 0.7, 0.5)
        for spec in folds:
            layer.line(spec, 1.9, ink, alpha=0.85)
    layer.contour(shape, 2.5 if ink == NAVY_INK else 1.9, ink)


def button(layer: Layer, x: float, y: float, radius: float = 10) -> None:
    layer.fill(oval(x + 2, y + 3.5, radius), NAVY_INK, 0.55, 1)
    layer.fill(
        oval(x, y, radius * 0.94, radius),
        linear(x - radius, y - radius, x + radius, y + radius, "#FFF2BC", "#DDA64C", "#8A5426"),
    )
    layer.stroke(oval(x, y, radius * 0.94, radius), 1.3, "#4E2E1E")
    layer.stroke(oval(x, y, radius * 0.58, radius * 0.62), 1, "#8A5426", alpha=0.8)
    layer.fill(oval(x - radius * 0.35, y - radius * 0.42, radius * 0.26, radius * 0.17, -35), "#FFFFFF")
