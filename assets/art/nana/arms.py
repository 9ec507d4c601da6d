"""Sleeves and cuffs. One drawing of an arm serves every outfit."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from assets.art.figure.canvas import Placement
from assets.art.figure.cloth import Tube
from assets.art.figure.hand import Hand, draw_hand
from assets.art.kit.camera import unit
from assets.art.kit.curves import profile
from assets.art.kit.layer import Layer
from assets.art.kit.paint import rect
from assets.art.nana import cardigan, hands, sweater
from assets.art.nana.coat import pocket
from assets.art.nana.wardrobe import GOLD, KNIT, MARIGOLD, NAVY, POPLIN, Outfit

LEFT: Placement = (0, 0, 0, 1)
RIGHT: Placement = (896, -6, 0, -1)
"""The sides of the picture. What can be on either is drawn for the left."""

HANGING = Tube(
    "316,472 283,502 266,580 254,680 240,756 238,790 244,830 248,890 256,952",
    "330,500 338,600 322,700 310,770 313,792 310,812 314,860 318,920",
    [
        "312,530! 302,630 278,726! 296,706! 286,750 254,782! 290,772! 252,812! 286,802! 266,838! "
        "290,826! 290,890 298,960! 350,960! 350,540!",
    ],
    [
        "286,502! 272,590 260,696! 280,630 294,540",
        "244,780! 266,750 274,724! 258,750",
        "250,826! 260,900! 264,858",
    ],
    ["311,790 284,792 256,808", "310,784 300,762 300,730", "310,812 288,820 268,838"],
)
HANGING_CUFF = Tube("266,936 269,956 273,978", "312,920 313,942 314,966")


class Forearm(NamedTuple):
    sleeve: Tube
    """From the elbow to the wrist, outer edge first."""
    cuff: Tube
    hand: Hand


def upper_arm(layer: Layer, sleeve: Tube, outfit: Outfit) -> None:
    if outfit == "coat":
        sleeve.draw(layer, NAVY)
    elif outfit == "day":
        loose = _loosened(sleeve)
        loose.draw(layer, MARIGOLD, partial(cardigan.stitches, layer, loose))
    else:
        sleeve.draw(layer, KNIT, partial(sweater.sleeve_stitches, layer, sleeve))


def forearm(layer: Layer, arm: Forearm, outfit: Outfit) -> None:
    draw_hand(layer, arm.hand, hands.SKIN)
    _cuff(layer, arm.cuff, outfit)
    if outfit == "coat":
        arm.sleeve.draw(layer, NAVY, partial(_braid, layer, arm.sleeve), open_start=True)
    elif outfit == "day":
        sleeve = _loosened(_gathered(arm.sleeve, arm.cuff))
        sleeve.draw(layer, MARIGOLD, partial(cardigan.stitches, layer, sleeve), open_start=True)
    else:
        sleeve = _gathered(arm.sleeve, arm.cuff)
        sleeve.draw(layer, KNIT, partial(sweater.sleeve_stitches, layer, sleeve), open_start=True)


def hanging(layer: Layer, outfit: Outfit) -> None:
    if outfit != "coat":
        draw_hand(layer, hands.RELAXED, hands.SKIN)
        _cuff(layer, HANGING_CUFF, outfit)
    upper_arm(layer, HANGING if outfit == "coat" else _gathered(HANGING, HANGING_CUFF), outfit)


def pocketed(layer: Layer) -> None:
    """Below the elbow a hanging arm comes forward again, over the coat."""
    pocket(layer)
    with layer.clip(rect(0, 780, 900, 300)):
        HANGING.draw(layer, NAVY, partial(_braid, layer, HANGING))


def _gathered(sleeve: Tube, cuff: Tube) -> Tube:
    """A coat's sleeve ends square, but knitting is drawn in at the cuff."""

    def edge(knots: str, side: int) -> str:
        ending = (*sleeve.at(side, 1 - 20 / sleeve.length), *cuff.at(side, 0.3))
        return " ".join([*knots.split()[:-1], *(f"{x},{y}" for x, y in ending)])

    return replace(sleeve, first=edge(sleeve.first, -1), second=edge(sleeve.second, 1))


def _loosened(sleeve: Tube) -> Tube:
    """The cardigan is a size too big: its sleeves bag outwards between their ends."""
    along = np.linspace(0, 1, 16)
    outer = sleeve.at(-1, along)
    outward = unit(outer - sleeve.at(1, along))
    bagged = outer + outward * profile((0, 7, 8, 10, 11, 0), len(along))[:, None]
    return replace(sleeve, first=" ".join(f"{x},{y}" for x, y in bagged))


def _cuff(layer: Layer, cuff: Tube, outfit: Outfit) -> None:
    layer.cast(cuff.outline, 0, 2, "#C88890", 0.6, 2)
    if outfit == "day":
        # The blouse's cuff shows beyond the cardigan's.
        with layer.at(*unit(cuff.at(0, 1) - cuff.at(0, 0))[0] * 11):
            cuff.draw(layer, POPLIN, form=4)
        cardigan.ribbed(layer, cuff, 8)
    else:
        cuff.draw(layer, KNIT, partial(sweater.ribs, layer, cuff, 8), form=4)


def _braid(layer: Layer, sleeve: Tube) -> None:
    for from_end in (20, 32):
        layer.stroke(sleeve.ring(1 - from_end / sleeve.length), 4.2, GOLD, alpha=0.9)
