"""Things to eat and drink from, in millimetres around the middle of their foot."""

import numpy as np
from numpy.random import Generator

from assets.art.kit.curves import Array, oval
from assets.art.kit.lathe import Lathe
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, mix, radial


def steam(layer: Layer, rng: Generator, y: float, width: float, height: float, alpha: float = 0.2) -> None:
    for root in np.linspace(-width, width, 5) / 2:
        rise = np.linspace(0, 1, 40)
        sway = np.sin(rise * rng.uniform(6, 10) + rng.uniform(0, 6)) * (0.06 + rise * 0.22) * width
        wisp = np.column_stack([root * (1 - rise * 0.6) + sway, y - rise * height * rng.uniform(0.6, 1)])
        layer.line(wisp, width * 0.26, "#FFF0E8", (0, 0.7, 1, 0.7, 0), alpha=alpha * 0.6, blur=width * 0.08)
        layer.line(wisp, width * 0.05, "#FFF0E8", alpha=alpha * 0.7, blur=width * 0.03)


def tea_jar(layer: Layer, rng: Generator, lathe: Lathe, wool: str = "#D63C4C") -> None:
    """A canned-peach jar in a knitted sleeve, 135 tall."""
    pitch = lathe.pitch
    lathe.turn(layer, "38,0! 45,-7! 45,-102! 43,-111 37,-118! 37,-134", "#90A8C0", 1.5)
    lathe.turn(layer, "37,-5! 42,-10! 42,-103!", "#D8841C", 1.6)
    layer.fill(oval(0, -103, 42, 42 * pitch), lathe.tone("#F0B048"))
    for x, y in rng.uniform((-32, -98), (32, -72), (9, 2)):
        layer.fill(oval(x, y, 5, 1.6, rng.uniform(0, 180)), "#54401C", 0.7)
    layer.fill(oval(12, -84, 12, 11), radial(8, -88, 18, lathe.tone("#FFE0A0"), lathe.tone("#F07860")))
    layer.line("12,-94 8,-85 11,-75", 1.2, "#B84C40")
    layer.fill(oval(21, -94, 7, 3, -25), lathe.tone("#589858"))
    for y in (-122, -128, -134):
        layer.stroke(_front(38, y, pitch), 2.4, lathe.tone("#E8F0FF"), alpha=0.85)
    layer.stroke(oval(0, -134, 37, 37 * pitch), 2.6, lathe.tone("#F4F8FF"))
    layer.line("-30,-112 -36,-98 -36,-68", 5, "#FFFFFF", alpha=0.7)
    sleeve = np.vstack([_front(47, -72, pitch), _front(47, -10, pitch)[::-1]])
    layer.fill(sleeve, lathe.tone(mix(wool, "#200C20", 0.55)))
    for row in range(9):
        for column, angle in enumerate(np.linspace(-1.42, 1.42, 15)):
            cream = row in (2, 6) or (row == 4 and column % 2)
            yarn = lathe.tone("#FFF0DC" if cream else wool, (np.sin(angle), 0.2, np.cos(angle)))
            x, y = 47 * np.sin(angle), -12 - row * 7.3 + 47 * pitch * np.cos(angle)
            for hand in (-1, 1):
                half = 2.3 * np.cos(angle) ** 0.7
                layer.fill(oval(x + hand * half, y, half, 4.8, hand * 20 * np.cos(angle)), yarn)


def noodles(layer: Layer, rng: Generator, lathe: Lathe) -> None:
    """Birthday noodles under a poached egg, in a bowl 200 across."""
    pitch = lathe.pitch
    lathe.turn(layer, "42,0! 42,-9!", "#A89490")
    lathe.turn(layer, "42,-9! 74,-32 94,-68 100,-92", "#F4ECD8", 0.9)
    for girth, level, width in ((97, -80, 5), (94, -70, 1.6)):
        layer.stroke(_front(girth, level, pitch), width, lathe.tone("#3C58A8"))
    for angle in np.linspace(-1, 1, 5):
        with layer.at(84 * np.sin(angle), -50 + 84 * pitch * np.cos(angle), 0, np.cos(angle), 1):
            for petal in range(5):
                with layer.at(degrees=petal * 72):
                    layer.fill(oval(0, -5, 2.4, 4), lathe.tone("#3C58A8"), 0.85)
    mouth = oval(0, -92, 100, 100 * pitch)
    layer.fill(mouth, linear(-100, 0, 100, 0, lathe.tone("#F8E8D0"), lathe.tone("#B8A4A0")))
    with layer.clip(mouth), layer.at(0, -84, 0, 1, pitch):
        layer.fill(oval(0, 0, 90), radial(0, 0, 90, lathe.tone("#E0A048"), lathe.tone("#A86428")))
        for lift in np.linspace(10, -16, 46):
            turn = rng.uniform(0, 6.3) + np.linspace(0, rng.uniform(1.6, 3), 24)
            radius, (x, y) = rng.uniform(24, 62), rng.normal(0, 10, 2)
            strand = np.column_stack([x + radius * np.cos(turn), y + lift + radius * np.sin(turn)])
            layer.stroke(strand, 8, lathe.tone("#B87C40"))
            layer.stroke(strand, 5, lathe.tone("#FFECB8"))
        for x, y, tilt in ((-54, 8, 50), (-42, 26, 20), (-60, -12, 80)):
            layer.fill(oval(x, y, 26, 11, tilt), lathe.tone(mix("#3C8438", "#78B850", rng.random())))
            layer.fill(oval(x, y, 22, 1.5, tilt), lathe.tone("#D0E8A0"))
        egg = "-8,-24 16,-52 52,-40 64,-6 40,24 2,14"
        layer.cast(egg, 0, 7, "#6C3818", 0.5, 2)
        layer.fill(egg, lathe.tone("#FFFFFF"))
        layer.fill(oval(28, -20, 17, 24), radial(24, -30, 28, "#FFD058", lathe.tone("#F08818")))
        for x, y in rng.normal((-6, 16), 26, (18, 2)):
            layer.stroke(oval(x, y, 2.6, 4), 2, lathe.tone("#58A038"))
    layer.stroke(mouth, 4.6, lathe.tone("#786478"))
    layer.stroke(mouth, 3, lathe.tone("#FFFCE8"))


def chopsticks(layer: Layer, lathe: Lathe) -> None:
    """Lying level, from their tips at the origin."""
    for gap in (0, 11):
        stick = [(0, gap * 0.4), (225, gap + 14)]
        layer.line(np.add(stick, (0, 4)), 7, "#200C18", (0.5, 1), alpha=0.4, blur=2)
        layer.line(stick, 6.5, lathe.tone("#A83430"), (0.5, 1))
        layer.line(np.add(stick, (0, -1.4)), 1.6, lathe.tone("#FFC8A0"), (0.4, 1), alpha=0.7)


def enamel_cup(layer: Layer, lathe: Lathe) -> None:
    handle = "42,-76 72,-72 72,-36 42,-22"
    layer.stroke(handle, 10, lathe.tone("#9CA4C0"))
    layer.stroke(handle, 5, lathe.tone("#F4F4F8"))
    lathe.turn(layer, "38,0! 44,-8! 44,-92!", "#F0F0F4", 0.8)
    mouth = oval(0, -92, 45, 45 * lathe.pitch)
    layer.fill(mouth, linear(-45, 0, 45, 0, lathe.tone("#8C90AC"), lathe.tone("#F0F0F4")))
    with layer.clip(mouth):
        layer.fill(oval(0, -85, 43, 43 * lathe.pitch), linear(-40, 0, 40, 0, "#40302C", "#8C8498", "#40302C"))
    layer.stroke(mouth, 4, lathe.tone("#304480"))
    layer.text("望雪台", -2, -38, 19, lathe.tone("#B83848"), serif=True, tracking=1, centred=True)
    layer.fill("-31,-5! -27,-10! -22,-7! -17,-6! -19,0! -26,-1!", "#282844")


def _front(radius: float, y: float, pitch: float) -> Array:
    """The near half of a level circle."""
    angles = np.linspace(0, np.pi, 40)
    return np.column_stack([radius * np.cos(angles), y + radius * pitch * np.sin(angles)])
