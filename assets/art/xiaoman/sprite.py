"""Xiaoman's layers. Her hands never cross her hair, so each body is one layer."""

from functools import partial

from PIL import Image

from assets.art.figure.canvas import Drawing, Placement, painted, placed, reduced, swayed
from assets.art.xiaoman import body, effects, eyes, face, hair
from assets.art.xiaoman.poses import POSES
from assets.art.xiaoman.wardrobe import OUTFITS

_STATURE: Placement = (12, 46, 0, 0.98)
"""She is shorter than Nana, so the dialogue panel hides her below y = 700 as drawn."""
_BODIES: dict[str, Drawing] = {
    f"body_{pose_name}_{outfit_name}": partial(body.draw, pose=pose, outfit=outfit)
    for pose_name, pose in POSES.items()
    for outfit_name, outfit in OUTFITS.items()
}
_HEAD_PARTS: dict[str, Drawing] = {
    "hair_back": hair.back,
    "face": face.base,
    "hair_front": hair.front,
    **{f"eyes_{kind}": partial(eyes.eyes, kind=kind) for kind in (*eyes.OPEN, *eyes.SHUT)},
    **{f"brows_{kind}": partial(eyes.brows, kind=kind) for kind in eyes.BROWS},
    **{f"mouth_{kind}": partial(face.mouth, kind=kind) for kind in (*face.LIPS, *face.OPEN_MOUTHS)},
    **{f"fx_{kind}": drawing for kind, drawing in effects.ON_SKIN.items()},
    **{f"mark_{kind}": drawing for kind, drawing in effects.MARKS.items()},
}
LAYERS = (*_BODIES, *_HEAD_PARTS)


def render(name: str, scale: float) -> Image.Image:
    if name in _HEAD_PARTS:
        return reduced(painted(placed(placed(_HEAD_PARTS[name], hair.HEAD_AT), _STATURE), scale))
    upright = painted(placed(_BODIES[name], _STATURE), scale)
    return reduced(
        swayed(upright, scale, (0, 0, 0, 0, 10, 26, 24, 12), (0, 0, 0, 0.045, 0.01, -0.06, -0.04, 0))
    )
