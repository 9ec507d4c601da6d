"""Household cloth, in centimetres: chintz, an indigo door curtain, and what hangs on a peg."""

import numpy as np
from numpy.random import Generator

from assets.art.kit.curves import EVEN, oval, shifted
from assets.art.kit.layer import Layer
from assets.art.kit.paint import rect
from assets.art.props.woollens import scarf

INDIGO, _RESIST = "#3C5C98", "#E4E8EC"


def blossom(layer: Layer, x: float, y: float, radius: float, colour: str, petals: int = 5) -> None:
    for petal in range(petals):
        with layer.at(x, y, petal * 360 / petals):
            layer.fill(oval(0, -radius * 0.6, radius * 1.5 / petals, radius * 0.4), colour)


def flowers(
    layer: Layer, rng: Generator, area: tuple[float, float, float, float], petal: str, leaf: str
) -> None:
    """A small print over the rectangle x, y, width, height."""
    left, top, width, height = area
    for row, y in enumerate(np.arange(top, top + height, 7)):
        for x in np.arange(left + row % 2 * 4.5, left + width, 9):
            with layer.at(x + rng.normal(0, 0.6), y, rng.uniform(0, 360)):
                layer.fill(oval(2.4, 0.6, 1.3, 0.55, 25), leaf)
                blossom(layer, 0, 0, 1.8, petal)


def door_curtain(layer: Layer, rng: Generator, width: float, height: float) -> None:
    """The print and the folds, over indigo cloth that hangs from the origin."""
    for y in (8, 20, height - 22, height - 10):
        layer.stroke([(0, y), (width, y)], 0.9, _RESIST)
    for x in np.arange(4, width, 8).tolist():
        for y in (14, height - 16):
            blossom(layer, x, y, 3.6, _RESIST, 4)
    middle = np.array([width / 2, 68])
    for row, y in enumerate(np.arange(28, height - 26, 9).tolist()):
        for x in np.arange(4 + row % 2 * 6, width, 12).tolist():
            if np.hypot(*(middle - (x, y))) > 30:
                blossom(layer, x, y + np.sin(x / 3) * 0.7, 2.1, _RESIST)
    with layer.at(*middle):
        layer.stroke(oval(0, 0, 25), 0.9, _RESIST)
        blossom(layer, 0, 0, 10, _RESIST, 8)
        for turn in range(40):
            with layer.at(degrees=turn * 9):
                layer.fill(oval(0, -22.4, 0.8), _RESIST)
                if turn % 4 == 0:
                    blossom(layer, 0, -15.6, 4.2, _RESIST)
    for x in np.linspace(5, width - 5, 7):
        fold = f"{x},-2 {x + rng.normal(0, 1.4)},{height / 2} {x + rng.normal(0, 3)},{height + 4}"
        layer.line(fold, rng.uniform(4, 8), "#141C48", (0.9, 0.4, 0.7, 1), alpha=0.5, blur=1)
        layer.line(shifted(fold, -4, 0), 2.6, "#A8C0F0", EVEN, alpha=0.24, blur=0.8)


def hung_coat(layer: Layer, rng: Generator) -> None:
    """The railway greatcoat and the red scarf, from a peg at the origin."""
    body = "-4,0! 4,0! 15,10 20,24 21,70 25,116! 10,120 -6,117 -22,119! -19,70 -19,24 -14,10"
    sleeves = (
        "-14,11! -21,22 -24,50 -23,78! -12,79! -11,50 -10,24",
        "15,11! 22,23 25,50 24,76! 13,78! 12,50 11,24",
    )
    lapels = "-4,0! -11,10! -8,14! -11,17! 1,42! -1,16", "4,0! 12,10! 9,14! 12,17! 1,42! 2,16"
    layer.cast(body, 4, 3, "#241838", 0.45, 2.4)
    for part in (body, *sleeves, *lapels):
        layer.cast(part, 0.8, 1, "#101030", 0.5, 0.8)
        layer.fill(part, "#48568F")
        layer.edge(part, -3, -1, "#1D2148", alpha=0.7, blur=1.6)
        layer.edge(part, 1.2, 0.6, "#8490C8", alpha=0.7, blur=0.6)
        layer.contour(part, 0.6, "#E8BC68" if part in lapels else "#141533")
    for fold in ("-7,56 -10,90 -13,118", "9,60 12,90 16,118", "-18,30 -19,50 -16,66", "18,30 20,48 18,62"):
        layer.line(fold, 2.8, "#1D2148", alpha=0.7, blur=0.4)
    layer.line("1,42 2,80 1,118", 0.7, "#141533", EVEN)
    for y in (70, 73):
        for cuff in ([(-23.4, y), (-12, y + 1)], [(13, y), (24.2, y - 1.4)]):
            layer.stroke(cuff, 0.9, "#E8BC68")
    for row, column in np.ndindex(3, 2):
        layer.fill(oval(column * 11 - 4, 48 + row * 12, 1.3), "#F8D488")
    scarf(layer, rng, "1,-1 7,20 9,46", 8)
    scarf(layer, rng, "0,-2 -4,26 -5,62", 9)


def satchel(layer: Layer) -> None:
    """Of green canvas, from a peg at the origin."""
    bag = "-14,36! 0,37.5 14,36! 15,52 12,62! 0,63 -12,62! -15,52"
    flap = "-14,36! 0,37.5 14,36! 13.6,48 10,53! -10,53! -13.6,48"
    layer.cast(bag, 3, 2, "#382840", 0.4, 1.6)
    layer.stroke("-13,37 -6,16 0,0! 7,17 13,37", 2, "#606C44")
    for part in (bag, flap):
        layer.cast(part, 0, 1.4, "#242818", 0.5, 0.6)
        layer.fill(part, "#849058")
        layer.edge(part, -2.4, -1.6, "#485034", alpha=0.6, blur=1.4)
        layer.contour(part, 0.5, "#343824")
    for x in (-8, 6):
        layer.fill(rect(x, 47, 2, 12), "#585C38")
        layer.stroke(rect(x - 0.3, 54, 2.6, 2), 0.5, "#E8DCB8")
    blossom(layer, 0, 44, 3.4, "#F4E4C0")
