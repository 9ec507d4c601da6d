"""Hands. A finger grows from a line through its joints, so a gesture is five short strings."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.ndimage import gaussian_filter1d

from assets.art.kit.curves import Array, curve, normals, oval, profile, resample
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, mix

SAMPLES = 60


class Skin(NamedTuple):
    base: str
    shade: str
    flush: str
    ink: str
    taper: Sequence[float] = (1.04, 0.97, 0.95, 0.85, 0.77, 0.62)
    """A finger's width from knuckle to tip."""


class Finger(NamedTuple):
    joints: str
    """From the knuckle to the tip."""
    width: float
    nail: bool = False
    parted: float = 0.16
    """How far along it the finger leaves its neighbours, and so where its ink begins."""


class Hand(NamedTuple):
    back: str
    """The outline from wrist to knuckles."""
    edges: Sequence[str]
    """The parts of that outline which take ink."""
    fingers: Sequence[Finger]
    """Farthest first."""
    behind: Sequence[Finger] = ()
    shadows: Sequence[str] = ()
    creases: Sequence[str] = ()


def draw_hand(layer: Layer, hand: Hand, skin: Skin) -> None:
    for finger in (*hand.behind, *hand.fingers):
        layer.cast(_outline(finger, skin), 2, 4, "#40183C", 0.35, 1)
    layer.cast(hand.back, 2, 4, "#40183C", 0.35, 1)
    for finger in hand.behind:
        _finger(layer, finger, skin)
    layer.fill(hand.back, skin.base)
    for finger in hand.fingers:
        _finger(layer, finger, skin)
    with layer.clip(hand.back):
        for spec in hand.shadows:
            layer.fill(spec, skin.shade, 0.4, 5)
            layer.fill(spec, skin.shade, 0.55, 0.6)
        for finger in hand.fingers:
            x, y = curve(finger.joints)[0]
            layer.fill(oval(x, y, finger.width * 0.4), skin.flush, 0.3, 4)
    for spec in hand.creases:
        layer.line(spec, 1.2, skin.ink, alpha=0.45)
    for spec in hand.edges:
        layer.line(spec, 1.8, skin.ink, (0.8, 1, 0.7, 1, 0.6))


def _spine(finger: Finger) -> Array:
    """Straight bones with rounded joints. One smooth curve would look like rubber."""
    bones = resample(curve(finger.joints.replace(" ", "! ")), SAMPLES)
    extended = np.pad(bones, ((SAMPLES, SAMPLES), (0, 0)), "reflect", reflect_type="odd")
    return np.asarray(gaussian_filter1d(extended, 4.5, axis=0)[SAMPLES:-SAMPLES])


def _outline(finger: Finger, skin: Skin, start: float = 0) -> Array:
    """Up one side, round the tip and down the other."""
    spine = _spine(finger)
    side = normals(spine) * (profile(skin.taper, SAMPLES) * finger.width / 2)[:, None]
    ahead = np.array([-side[-1, 1], side[-1, 0]]) * 1.15
    turn = np.linspace(0, np.pi, 14)[1:-1, None]
    tip = spine[-1] + side[-1] * np.cos(turn) + ahead * np.sin(turn)
    first = int(start * SAMPLES)
    return np.vstack([(spine + side)[first:], tip, (spine - side)[first:][::-1]])


def _finger(layer: Layer, finger: Finger, skin: Skin) -> None:
    spine, shape = _spine(finger), _outline(finger, skin)
    (root_x, root_y), (tip_x, tip_y), width = spine[0], spine[-1], finger.width
    layer.fill(oval(root_x, root_y, width * 0.48), skin.base)
    layer.fill(shape, skin.base)
    # Shading fades towards the knuckle, where the finger melts into the hand.
    shade = linear(root_x, root_y, tip_x, tip_y, (0.08, skin.shade + "00"), (0.45, skin.shade))
    layer.edge(shape, -width * 0.16, -width * 0.22, shade, alpha=0.75, blur=0.7)
    side = normals(spine) * width
    with layer.clip(shape):
        layer.fill(oval(tip_x, tip_y, width * 0.7), skin.flush, 0.42, 5)
        joint = int(SAMPLES * 0.48)
        layer.fill(oval(spine[joint, 0], spine[joint, 1], width * 0.3), skin.flush, 0.25, 3)
        layer.line(spine[joint] + side[joint] * [[-0.2], [0.2]], 1, skin.ink, alpha=0.3)
        if finger.nail:
            dx, dy = spine[-1] - spine[-4]
            with layer.at(tip_x, tip_y, np.degrees(np.arctan2(dy, dx)), width / 18):
                layer.fill(oval(-1.5, 0, 6, 3.8), mix(skin.flush, skin.base, 0.45))
                layer.stroke(oval(-1.5, 0, 6, 3.8), 0.6, skin.ink, alpha=0.4)
                layer.fill(oval(-2, -1.2, 2.8, 0.9), "#FFFFFF", 0.7)
    layer.line(_outline(finger, skin, finger.parted), 1.6, skin.ink, (0.4, 0.9, 1, 0.8, 1, 0.9, 0.4))
