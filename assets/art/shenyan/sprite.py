"""Shen Yan's layers."""

from functools import partial

from PIL import Image, ImageChops, ImageFilter

from assets.art.figure.canvas import Drawing, painted, placed, reduced, swayed
from assets.art.kit.layer import Layer
from assets.art.shenyan import arms, clothes, effects, eyes, face, hair, spectacles, things
from assets.art.shenyan.wardrobe import OUTFITS, Outfit

STANCE = (0, 0, 0, -2, 4, 14, 14, 6), (0, 0.01, 0.035, 0.03, 0, -0.035, -0.02, 0)
"""His weight is on one leg."""
MUG_AT = (399, 592, 0, 1)
# the arm that is raised, its hand, and what that holds
POSES = {
    "stand": None,
    "prop": (arms.LEFT, arms.SPREAD, placed(things.notebook, (492, 572, 5, 1))),
    "gesture": (arms.RIGHT, arms.HOOKED, placed(things.mug, MUG_AT)),
}
BODIES = {f"body_{pose}_{outfit}": (pose, outfit) for pose in POSES for outfit in OUTFITS}
HEAD_PARTS: dict[str, Drawing] = {
    "face": face.base,
    "hair": hair.front,
    **{f"eyes_{kind}": partial(eyes.eyes, kind=kind) for kind in (*eyes.OPEN, *eyes.SHUT)},
    **{f"brows_{kind}": partial(eyes.brows, kind=kind) for kind in eyes.BROWS},
    **{f"mouth_{kind}": partial(face.mouth, kind=kind) for kind in (*face.LIPS, *face.OPEN_MOUTHS)},
    **{f"spectacles_{kind}": partial(spectacles.spectacles, kind=kind) for kind in spectacles.KINDS},
    **{f"fx_{kind}": drawing for kind, drawing in effects.ON_SKIN.items()},
}
LAYERS = (*BODIES, *HEAD_PARTS)


def render(name: str, scale: float) -> Image.Image:
    if name in HEAD_PARTS:
        return reduced(painted(placed(HEAD_PARTS[name], face.HEAD_AT), scale))
    pose, outfit = BODIES[name]
    body = painted(partial(_body, pose=pose, outfit=outfit), scale)
    # The forearm has a sheet of its own, on which its elbow can fade out.
    front = painted(partial(_front, pose=pose, outfit=outfit), scale)
    cover = ImageChops.offset(front.getchannel("A"), round(4 * scale), round(10 * scale))
    cover = ImageChops.multiply(cover.filter(ImageFilter.GaussianBlur(1.5 * scale)), body.getchannel("A"))
    shadow = Image.new("RGBA", front.size, "#281C48")
    shadow.putalpha(cover.point(lambda alpha: alpha * 0.27))
    body.alpha_composite(shadow)
    body.alpha_composite(front)
    if pose == "gesture":
        body.alpha_composite(painted(placed(things.steam, MUG_AT), scale))
    return reduced(swayed(body, scale, *STANCE))


def _body(layer: Layer, pose: str, outfit: Outfit) -> None:
    raised = POSES[pose]
    clothes.trousers(layer, outfit)
    for side in (arms.LEFT, arms.RIGHT):
        with layer.at(*side):
            (arms.upper_arm if raised and raised[0] == side else arms.hanging)(layer, outfit)
    (clothes.work if outfit == "work" else clothes.summer)(layer, notebook=pose != "prop")


def _front(layer: Layer, pose: str, outfit: Outfit) -> None:
    if raised := POSES[pose]:
        side, hand, held = raised
        held(layer)
        with layer.at(*side):
            arms.forearm(layer, hand, outfit)
