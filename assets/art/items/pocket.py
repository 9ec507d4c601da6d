"""Items that fit a coat pocket."""

from numpy.random import Generator

from assets.art.kit.curves import HEAD, oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, radial, rect
from assets.art.props import stationery
from assets.art.props import watch as timepiece

_INK = "#4C2C3C"


def watch(layer: Layer, rng: Generator) -> None:
    with layer.at(50, 30, 14, 1.7):
        timepiece.chain(layer, "22,-150 70,-150 104,-100 116,-20 116,50 80,104 30,122")
        timepiece.watch(layer)


def ticket(layer: Layer, rng: Generator) -> None:
    with layer.at(0, 0, -22, 1.9):
        stationery.ticket(layer, rng)


def page(layer: Layer, rng: Generator) -> None:
    with layer.at(0, 0, 9, 2):
        stationery.logbook_page(layer, rng)


def exercise_book(layer: Layer, rng: Generator) -> None:
    with layer.at(0, 0, -9, 1.9):
        stationery.exercise_book(layer, rng)


def matches(layer: Layer, rng: Generator) -> None:
    with layer.at(-30, 0, -20, 1.75):
        layer.fill(rect(40, -54, 106, 132, 2), "#C09868")
        layer.fill(rect(40, -49, 100, 100), "#5C3828")
        layer.stroke(rect(40, -54, 106, 132, 2), 2, _INK)
        for y in range(-40, 50, 14):
            with layer.at(rng.uniform(116, 128), y, rng.normal(0, 2)):
                _match(layer, 80)
        layer.fill(rect(72, -54, 14, 132), linear(72, 0, 86, 0, "#30142090", "#30142000"))
        layer.fill(rect(-110, -60, 184, 144, 3), "#E8C890")
        layer.fill(rect(-110, 58, 184, 26), "#B88C60")
        layer.fill(rect(-102, 62, 168, 18), "#6C3830")
        for x, y in rng.uniform((-100, 64), (64, 78), (150, 2)):
            layer.fill(oval(x, y, 0.8), "#C89078")
        layer.line("-80,74 -20,69 40,70", 2.4, "#E8C0A0")
        layer.fill(rect(-102, -52, 168, 103), linear(-100, -50, 60, 50, "#F05858", "#B82C44"))
        layer.stroke(rect(-96, -46, 156, 91), 2, "#FFE4A0")
        layer.fill("-62,32! -84,10 -74,-14! -70,-4! -58,-38! -44,-10 -40,14", "#FFD878")
        layer.fill("-62,31! -71,17 -61,-4! -53,16", "#FFFAE8")
        layer.text("火柴", 12, 8, 39, "#FFF0C8", serif=True, tracking=2, centred=True)
        layer.text("安全火柴", 12, 32, 14, "#FFE4A0", serif=True, tracking=4, centred=True)
        layer.stroke(rect(-110, -60, 184, 144, 3), 2.4, _INK)
        with layer.at(92, 122, 7):
            _match(layer, 150)


def sweets(layer: Layer, rng: Generator) -> None:
    for x, y, tilt, colour in (
        (-50, -120, -24, "#5C88D8"),
        (90, 0, 48, "#F0708C"),
        (-60, 120, 10, "#5C88D8"),
    ):
        with layer.at(x, y, tilt, 1.5):
            _sweet(layer, colour)


def _match(layer: Layer, length: float) -> None:
    layer.fill(rect(-length, -4.5, length, 9), linear(0, -4, 0, 5, "#FFF0C8", "#D0A468"))
    layer.stroke(rect(-length, -4.5, length, 9), 1, _INK)
    layer.fill(oval(0, 0, 11, 7), radial(-2, -3, 12, "#FF8C78", "#C02838", "#80182C"))


def _sweet(layer: Layer, colour: str) -> None:
    twist = "62,-9! 92,-26 118,-44! 124,-22! 119,-8! 127,8! 120,22! 121,40! 92,26 62,9!"
    for hand in (-1, 1):
        with layer.at(0, 0, hand * 5, hand):
            layer.fill(twist, linear(62, 0, 124, 0, "#B8ACD0", "#FFF8F0", "#FFFFFF"))
            layer.edge(twist, -10, 0, colour, alpha=0.9)
            for y in (-28, -8, 10, 27):
                layer.line([(66, y / 6), (116, y)], 3.4, "#8878A8", HEAD, alpha=0.7)
            layer.contour(twist, 2, "#584470")
    body = "-68,-8! -52,-30 0,-33 52,-30 68,-8! 68,8! 52,30 0,33 -52,30 -68,8!"
    layer.cast(body, 3, 9, "#302048", 0.4, 4)
    layer.fill(body, "#FFFAF0")
    with layer.clip(body):
        for hand in (-1, 1):
            with layer.at(scale=hand):
                layer.stroke("38,-36 42,0 38,36", 13, colour)
                layer.stroke("26,-36 30,0 26,36", 2, colour)
                for y in (-20, 2, 20):
                    layer.line([(68, y / 5), (48, y)], 2.6, "#8878A8", HEAD)
        layer.text("奶糖", 0, 8, 23, "#C83850", serif=True, centred=True)
        layer.fill(body, linear(0, -33, 0, 33, "#FFFFFF00", (0.55, "#6C589800"), "#6C589880"))
        layer.line("-48,-20 0,-24 48,-20", 6, "#FFFFFF", alpha=0.7)
    layer.contour(body, 2.2, "#584470")
