"""Lao Zhou's layers."""

from functools import partial

from PIL import Image

from assets.art.figure.canvas import Drawing, painted, placed, reduced
from assets.art.kit.layer import Layer
from assets.art.zhou import body, eyes, face, hat


def _figure(layer: Layer) -> None:
    body.draw(layer)
    with layer.at(*face.HEAD_AT):
        face.base(layer)
        hat.hat(layer)


FEATURES: dict[str, Drawing] = {
    **{f"eyes_{kind}": partial(eyes.eyes, kind=kind) for kind in (*eyes.OPEN, *eyes.SHUT)},
    **{f"brows_{kind}": partial(eyes.brows, kind=kind) for kind in eyes.BROWS},
    **{f"mouth_{kind}": partial(face.mouth, kind=kind) for kind in (*face.LIPS, *face.OPEN_MOUTHS)},
}
LAYERS = ("figure", *FEATURES)


def render(name: str, scale: float) -> Image.Image:
    return reduced(painted(placed(FEATURES[name], face.HEAD_AT) if name in FEATURES else _figure, scale))
