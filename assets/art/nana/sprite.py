"""Nana's layers."""

from functools import partial

from PIL import Image, ImageChops, ImageFilter

from assets.art.figure.canvas import Drawing, painted, placed, reduced, swayed
from assets.art.nana import body, effects, eyes, face, hair, poses
from assets.art.nana.wardrobe import OUTFITS

FIGURES = {f"{name}_{outfit}": (pose, outfit) for name, pose in poses.POSES.items() for outfit in OUTFITS}
HEAD_PARTS: dict[str, Drawing] = {
    "hair_back": hair.back,
    "face": face.base,
    "hair_front": hair.front,
    **{f"eyes_{kind}": partial(eyes.eyes, kind=kind) for kind in (*eyes.OPEN, *eyes.SHUT)},
    **{f"brows_{kind}": partial(eyes.brows, kind=kind) for kind in eyes.BROWS},
    **{f"mouth_{kind}": partial(face.mouth, kind=kind) for kind in (*face.LIPS, *face.OPEN_MOUTHS)},
    **{f"fx_{kind}": drawing for kind, drawing in effects.ON_SKIN.items()},
    **{f"mark_{kind}": drawing for kind, drawing in effects.MARKS.items()},
}
LAYERS = (*(f"{part}_{figure}" for part in ("body", "front") for figure in FIGURES), *HEAD_PARTS)


def render(name: str, scale: float) -> Image.Image:
    if name in HEAD_PARTS:
        return reduced(painted(placed(HEAD_PARTS[name], hair.HEAD_AT), scale))
    part, figure = name.split("_", 1)
    pose, outfit = FIGURES[figure]
    image = painted(partial(body.draw, pose=pose, outfit=outfit), scale)
    if part == "front":
        front = painted(partial(poses.front, pose=pose, outfit=outfit), scale)
        image = _with_shadow(front, image, scale)
    return reduced(swayed(image, scale, (0, 0, 0, 4, -8, -24, -22, -8), (0, 0, 0, -0.035, 0, 0.06, 0.04, 0)))


def _with_shadow(front: Image.Image, beneath: Image.Image, scale: float) -> Image.Image:
    """The front layer carries its own shadow, so that it falls on the hair as well as the clothes."""
    cover = ImageChops.offset(front.getchannel("A"), round(4 * scale), round(10 * scale))
    cover.paste(0, (0, 0, cover.width, round(10 * scale)))  # the offset wraps round
    cover = ImageChops.multiply(cover.filter(ImageFilter.GaussianBlur(1.5 * scale)), beneath.getchannel("A"))
    shadow = Image.new("RGBA", front.size, "#381840")
    shadow.putalpha(cover.point(lambda alpha: alpha * 0.27))
    return Image.alpha_composite(shadow, front)
