"""Paper that matters to the story, in millimetres around its middle."""

import numpy as np
from numpy.random import Generator

from assets.art.kit.curves import EVEN, oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, rect
from assets.art.props.paper import characters

_PRINT, _RED = "#3C2838", "#B03444"


def ticket(layer: Layer, rng: Generator) -> None:
    """Pasteboard, trimmed to fit a watch lid. Drawn five times life size: 290 by 140."""
    card = "-128,-70! -4,-66! 126,-72! 145,-52! 145,54! 130,69! -2,72! -130,70! -146,55! -145,-52!"
    with layer.at(2, 5):
        layer.fill(card, "#9C7468")
    layer.fill(card, "#FFD0D4")
    with layer.clip(card):
        for y in range(-70, 76, 7):
            xs = np.arange(-146, 147, 2)
            layer.stroke(np.column_stack([xs, y + 3 * np.sin(xs / 5 + y)]), 1, "#F08C98", alpha=0.45)
        layer.fill(rect(-150, -76, 300, 32), "#E0647C", 0.9)
        layer.text("硬座普通客票", 0, -50, 15, "#FFF4E8", serif=True, tracking=7, centred=True)
        layer.text("望雪台", -80, 4, 35, _PRINT, serif=True, centred=True)
        layer.text("海滨", 88, 4, 40, _PRINT, serif=True, tracking=3, centred=True)
        layer.stroke("-16,-9 34,-9! 24,-17", 3.4, _PRINT)
        layer.text("WANGXUETAI", -80, 21, 11, _PRINT, serif=True, tracking=1, centred=True)
        layer.text("HAIBIN", 88, 21, 11, _PRINT, serif=True, tracking=1, centred=True)
        layer.stroke("-132,32 132,32", 1, _PRINT)
        layer.text("全价 9.60 元", -126, 55, 16, _PRINT, serif=True)
        layer.text("0417", 70, 57, 21, _RED, serif=True, tracking=2)
        layer.fill(rect(-3, -80, 80, 160), linear(-3, 0, 70, 0, "#6C406050", "#6C406000"))
        layer.line("-5,-68 -3,-10! -6,14! -3,72", 3, "#FFFAF0", EVEN)
        layer.line("104,70 122,52! 145,38", 2, "#FFFAF0", EVEN)
        for x, y in rng.uniform((-145, -70), (145, 70), (14, 2)):
            layer.fill(oval(x, y, rng.uniform(2, 9)), "#B88050", 0.14, 2)
    layer.edge(card, 0, -3, "#A87050", alpha=0.4, blur=3)
    layer.contour(card, 1.8, "#7C4C50")


def exercise_book(layer: Layer, rng: Generator, *, tied: bool = False) -> None:
    """Shut: 190 by 260, swollen with what has been pasted in."""
    for x, y, tilt, colour in ((60, -112, 8, "#F8C8C8"), (84, 50, 96, "#C8D4F4")):
        with layer.at(x, y, tilt):
            layer.fill(rect(-20, -34, 40, 60), colour)
            layer.stroke(rect(-20, -34, 40, 60), 1, "#7C5860")
    layer.fill(rect(-90, -122, 197, 262, 5), "#7C5038")
    for step in (8, 6, 4, 2):
        leaf = rect(-93 + step, -128 + step, 188, 256, 4)
        layer.fill(leaf, "#FFF4E0")
        layer.stroke(leaf, 0.6, "#9C7C70")
    cover = "-95,-130! 91,-130! 95,-126! 95,106! 73,130! -95,130!"
    layer.fill(cover, linear(-95, -130, 95, 130, "#F0D098", "#DCB078", "#C08C60"))
    with layer.clip(cover):
        for x, y in rng.uniform((-95, -130), (95, 130), (240, 2)):
            layer.fill(oval(x, y, rng.uniform(1, 4), 0.4, rng.uniform(0, 180)), "#845030", 0.2)
        layer.stroke(oval(50, 78, 29), 3, "#8C5428", alpha=0.25, blur=0.8)
        layer.edge(cover, -4, -4, "#845030", alpha=0.4, blur=6)
    layer.stroke(rect(-62, -112, 142, 222, 2), 1.8, _RED, alpha=0.85)
    layer.text("练习本", 9, -62, 36, _RED, serif=True, tracking=4, centred=True)
    layer.text("LIANXIBEN", 9, -44, 10, _RED, serif=True, tracking=3, centred=True)
    layer.stroke("-38,22 -14,-14! 0,6! 18,-24! 56,22! -38,22", 2.4, _RED)
    layer.stroke("8,-7 15,-2! 20,-9! 29,-9", 1.6, _RED)
    for y, label, entry in ((62, "科目", "故事"), (90, "姓名", "娜娜")):
        layer.text(label, -46, y, 13, _RED, serif=True)
        layer.stroke([(-14, y + 2), (64, y + 2)], 1, _RED)
        layer.text(entry, 2, y - 2, 18, "#303868", tracking=5)
    layer.fill(rect(-96, -131, 21, 262, 2), linear(-96, 0, -75, 0, "#344474", "#6078B0", "#3C4C80"))
    layer.fill("95,106! 73,130! 74,109!", "#FFECC8")
    layer.contour(cover, 2, "#5C3430")
    if tied:
        _wool(layer)


def ruled(layer: Layer, rng: Generator, width: float, height: float, written: float = 1) -> None:
    """Rules and writing over a page at the origin, filled to the given share."""
    for y in np.arange(38, height - 12, 21).tolist():
        layer.stroke([(8, y + 3), (width - 8, y + 3)], 0.9, "#7890B8", alpha=0.7)
        if y < height * written:
            characters(layer, rng, 16, y, (width - 26) * rng.uniform(0.7, 1), 12)


def logbook_page(layer: Layer, rng: Generator) -> None:
    """Torn from its binding. The last entry trails off."""
    tear = np.column_stack([-92 + np.cumsum(rng.normal(0, 2.6, 44)), np.linspace(130, -130, 44)])
    tear[:, 0] += rng.uniform(-3, 3, 44)
    page = np.vstack([tear, [(96, -132), (99, 0), (97, 102), (70, 131)]])
    layer.fill(page - (4, 0), "#FFFDF4")
    layer.fill(page, linear(-90, -130, 90, 130, "#FCF0D4", "#F0DCB8", "#D8BC9C"))
    with layer.clip(page):
        layer.text("值班日志", 6, -100, 22, "#943038", serif=True, tracking=5, centred=True)
        for y in range(-88, 126, 23):
            layer.stroke([(-110, y), (100, y)], 1, "#6C84B0", alpha=0.8)
        layer.stroke("-42,-88 -42,132", 1.4, "#C04850")
        for row, hour in enumerate(("1:00", "2:10", "3:05", "3:50", "4:40", "5:20")):
            with layer.at(0, row * 23 - 70, row * 0.6):
                layer.text(hour, -74, 0, 13, "#3C3458")
                characters(layer, rng, -36, 0, rng.uniform(95, 130) - row * 6, 13)
        layer.line("-34,66 -26,58 -22,70 -10,62 6,74 34,84 48,104", 2.6, "#3C3458", (1, 0.9, 0.6, 0))
        layer.fill(oval(58, 44, 24, 19, 30), "#A87030", 0.22, 2)
        layer.fill(rect(-110, 2, 220, 40), linear(0, 2, 0, 40, "#6C486040", "#6C486000"))
        layer.stroke("-110,1 100,1", 1.2, "#FFFFFF", alpha=0.8)
        layer.edge(page, -3, -3, "#986840", alpha=0.4, blur=5)
    layer.fill("97,102! 70,131! 72,106!", "#FFF8E4")
    layer.stroke("97,102 72,106! 70,131", 1.2, "#8C6458")


def _wool(layer: Layer) -> None:
    for strand in (
        "-97,30 10,32 96,28! 107,38",
        "-97,35 10,33 96,35! 107,44",
        "-30,-131 -28,32 -31,130! -22,140",
        "-28,32 -62,2 -76,18 -28,32! 6,4 24,18 -28,32",
        "-28,32 -46,64 -44,96",
        "-28,32 -6,58 -2,80 10,104",
    ):
        with layer.at(2, 3):
            layer.stroke(strand, 5, "#3C2030", alpha=0.4, blur=1.6)
        layer.stroke(strand, 5, "#8C1C38")
        layer.stroke(strand, 2.8, "#E04858")
    layer.fill(oval(-28, 32, 6.5), "#B82C44")
