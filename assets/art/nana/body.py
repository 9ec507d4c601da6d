"""The body in each pose and outfit, drawn upright."""

from assets.art.figure.cloth import cloth
from assets.art.kit.curves import oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, rect
from assets.art.nana import arms, blouse, hair, sweater
from assets.art.nana.cardigan import cardigan
from assets.art.nana.coat import coat, welt
from assets.art.nana.poses import Pose
from assets.art.nana.scarf import scarf
from assets.art.nana.wardrobe import GOLD, LEATHER, PLUM, Outfit


def neck(layer: Layer) -> None:
    shape = "416,330! 420,380 417,425! 482,425! 478,380 484,320!"
    layer.fill(shape, "#FBDDD0")
    with layer.clip(shape):
        layer.fill("400,320! 500,320! 500,372! 466,395 440,402 400,384!", "#E3A4A4", 1, 0.8)
    layer.contour(shape, 2, "#96504F")


def skirt(layer: Layer) -> None:
    shape = "354,806! 524,806! 562,880 590,1000 630,1410! 280,1410! 304,1000 324,884"

    def pleats() -> None:
        for x in range(-4, 5):
            layer.line(
                f"{428 + x * 26},820 {430 + x * 37},1000 {438 + x * 47},1420",
                30,
                "#3E2438",
                (0, 0.4, 0.75, 1),
                alpha=0.6,
            )
            layer.line(
                f"{423 + x * 26},820 {421 + x * 37},1000 {423 + x * 47},1420", 2, "#2A1626", (0.2, 1, 0.8, 1)
            )
            layer.line(
                f"{419 + x * 26},850 {415 + x * 37},1000 {416 + x * 47},1420",
                6,
                "#A87880",
                alpha=0.35,
                blur=1.5,
            )

    cloth(layer, shape, PLUM, pattern=pleats)


def belt(layer: Layer) -> None:
    strap = "354,792! 436,802 526,790! 530,820! 436,833 350,822!"
    cloth(layer, strap, LEATHER, cast=(0, 7, "#2A1626", 0.5, 0), form=4)
    layer.stroke(rect(408, 799, 36, 36, 7), 7, "#4E2E1E")
    layer.stroke(rect(408, 799, 36, 36, 7), 4.4, linear(408, 799, 444, 835, "#FFF2BC", "#B87C34"))
    layer.stroke("410,817 432,817", 3.5, GOLD)


def draw(layer: Layer, pose: Pose, outfit: Outfit) -> None:
    neck(layer)
    if outfit == "day":
        blouse.skirt(layer)
    else:
        skirt(layer)
    for upper_arm in pose.upper_arms:
        arms.upper_arm(layer, upper_arm, outfit)
    if pose.hanging:
        with layer.at(*pose.hanging):
            arms.hanging(layer, outfit)
    if outfit == "day":
        blouse.blouse(layer)
        cardigan(layer)
        blouse.collar(layer)
    else:
        belt(layer)
        sweater.torso(layer)
        sweater.collar(layer)
    if outfit == "coat":
        coat(layer)
        for side in (arms.LEFT, arms.RIGHT):
            with layer.at(*side):
                if side == pose.hanging:
                    arms.pocketed(layer)
                else:
                    welt(layer)
        scarf(layer)
    with layer.at(*hair.HEAD_AT):
        for lock in hair.sides():
            layer.cast(lock.shape, 7, 8, "#160E30" if outfit == "coat" else "#7A4468", 0.3, 0.8)
    layer.fill(oval(290, 540, 150, 200), "#F0A0D0", 0.08, 60, "atop")
    layer.fill(rect(0, 900, 900, 600), linear(0, 900, 0, 1300, "#30245A00", "#30245A70"), mode="atop")
