"""The standing body in uniform, drawn upright."""

import numpy as np

from assets.art.kit.curves import EVEN, oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, rect
from assets.art.nana import hair
from assets.art.nana.cloth import GOLD, KNIT, KNIT_INK, KNIT_SHADE, cloth
from assets.art.nana.coat import coat
from assets.art.nana.scarf import scarf


def neck(layer: Layer) -> None:
    shape = "416,330! 420,380 417,425! 482,425! 478,380 484,320!"
    layer.fill(shape, "#FBDDD0")
    with layer.clip(shape):
        layer.fill("400,320! 500,320! 500,372! 466,395 440,402 400,384!", "#E3A4A4", 1, 0.8)
    layer.contour(shape, 2, "#96504F")


def skirt(layer: Layer) -> None:
    shape = "352,800! 522,800! 590,1000 620,1410! 300,1410! 312,1000"

    def pleats() -> None:
        for x in range(-3, 5):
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

    cloth(
        layer,
        shape,
        linear(0, 820, 0, 1400, "#7A5060", "#553650"),
        "#3E2438",
        "#2A1626",
        light="#A87880",
        pattern=pleats,
    )


def sweater(layer: Layer) -> None:
    shape = "400,430! 330,480 318,620 346,720 356,796! 436,806 524,794! 548,700 570,500 500,430!"

    def ribs() -> None:
        for x in (*np.arange(-7.6, -1), *np.arange(0.6, 9)):
            layer.line(
                f"{440 + x * 11},470 {422 + x * 14.5},620 {428 + x * 12.5},710 {434 + x * 10.5},806",
                1.5,
                "#D2B4A8",
                EVEN,
                alpha=0.55,
            )
        for phase in (0, np.pi):  # cable knit down the front
            ys = np.linspace(480, 806, 300)
            xs = np.interp(ys, (480, 620, 710, 806), (432, 414, 421, 428))
            layer.line(np.c_[xs + 6.5 * np.sin(ys / 7 + phase), ys], 1.7, "#CCAA9E", (1, 1), alpha=0.7)
        layer.fill(oval(430, 712, 120, 30), KNIT_SHADE, 0.5, 16)
        layer.fill(oval(430, 530, 120, 40), KNIT_SHADE, 0.6, 16)

    cloth(
        layer,
        shape,
        KNIT,
        KNIT_SHADE,
        KNIT_INK,
        light="#FFFFFF",
        pattern=ribs,
        shadows=[
            "440,686! 466,680 490,664! 490,810! 478,806! 476,750 464,712! 458,744! 454,706",
            "360,660! 380,678 404,686! 380,688 360,682!",
            "380,804! 378,768! 394,804!",
            "420,808! 428,774! 436,808!",
            "456,806! 474,764! 472,806!",
        ],
        folds=["381,800 376,766", "470,802 476,762", "424,804 426,782"],
    )
    belt = "354,792! 436,802 526,790! 530,820! 436,833 350,822!"
    cloth(
        layer, belt, "#5A3430", "#341C26", "#24121C", light="#A06A50", cast=(0, 7, "#2A1626", 0.5, 0), form=4
    )
    layer.stroke(rect(408, 799, 36, 36, 7), 7, "#4E2E1E")
    layer.stroke(rect(408, 799, 36, 36, 7), 4.4, linear(408, 799, 444, 835, "#FFF2BC", "#B87C34"))
    layer.stroke("410,817 432,817", 3.5, GOLD)
    collar = "417,395! 446,403 481,388! 486,396 488,416 498,440! 446,486 404,446! 411,422 413,402"

    def rib() -> None:
        for x in range(408, 500, 9):
            layer.line(f"{x},394 {x + (x - 446) * 0.1},470", 1.3, "#C8A8A0", EVEN, alpha=0.7)

    cloth(
        layer,
        collar,
        KNIT,
        KNIT_SHADE,
        KNIT_INK,
        light="#FFFFFF",
        pattern=rib,
        form=6,
        shadows=["410,390! 510,380! 510,460! 470,460! 468,420! 440,416 410,402!"],
    )


def draw(layer: Layer) -> None:
    neck(layer)
    skirt(layer)
    sweater(layer)
    coat(layer)
    scarf(layer)
    with layer.at(*hair.HEAD_AT):
        for lock in hair.sides():
            layer.cast(lock.shape, 7, 8, "#160E30", 0.3, 0.8)
    layer.fill(oval(290, 540, 150, 200), "#F0A0D0", 0.08, 60, "atop")
    layer.fill(rect(0, 900, 900, 600), linear(0, 900, 0, 1300, "#30245A00", "#30245A70"), mode="atop")
