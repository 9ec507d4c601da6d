"""Hair, in head space. The locks share one gradient and one highlight ring, so they read as a mass."""

from functools import cache

import numpy as np
from numpy.random import Generator

from assets.art.figure.lock import BANG, SAMPLES, LockShape
from assets.art.kit.curves import Array, curve, oval, ribbon
from assets.art.kit.layer import Layer
from assets.art.kit.paint import Colour, linear, radial

HEAD_AT = (453, 275, 5, 1.02)  # head space -> drawing space: x, y, tilt, scale
INK, DARK, LIGHT = "#28102C", "#33183E", "#C48CB0"
LONG = (0.15, 0.75, 0.9, 1, 1, 0.85, 0.45, 0)


def tone() -> Colour:
    return linear(
        0,
        -190,
        0,
        720,
        "#5E3662",
        (0.07, "#6E3E6A"),
        (0.17, "#60335E"),
        (0.32, "#4A2650"),
        (0.5, "#643664"),
        "#8C4C7A",
    )


def halo(x: Array) -> Array:
    """The height of the highlight ring."""
    return np.asarray(-108 + (x - 4) ** 2 / 700)


class Lock(LockShape):
    def draw(self, layer: Layer, rng: Generator, colour: Colour | None = None, ring: bool = True) -> None:
        root_y, tip_y = self.spine[0, 1], self.spine[-1, 1]
        root = min(1, 220 / self.length)
        layer.cast(self.shape, 3, 3, linear(0, root_y + 30, 0, root_y + 150, DARK + "00", DARK), 0.6, 0.5)
        layer.fill(self.shape, colour or tone())
        with layer.clip(self.shape):
            layer.line(
                self.along(0.9, 0.35 * root), self.width * 0.45, DARK, (0, 0.6, 1, 0.7, 0.2), alpha=0.42
            )
            if ring:
                layer.fill(self.band(rng, lambda x: halo(x) + 30, 24, 50, 0.1), DARK, 0.22, 0.4)
                layer.fill(self.band(rng, halo, 26, 26), "#955C8C", 0.55, 2)
                layer.fill(
                    self.band(rng, halo, 14, 16, 0.24),
                    linear(-130, 0, 130, 0, "#B47CA4", (0.3, "#E8B6C8"), (0.7, "#BC88B2"), "#9478B8"),
                    0.62,
                    0.7,
                )
                for strand in rng.uniform(-0.7, 0.7, int(self.width / 12)):
                    points = self.along(strand)
                    position = np.argmax(points[:, 1] > halo(points[:, 0])) / SAMPLES
                    spread = rng.uniform(7, 16) / self.length
                    layer.line(
                        self.along(strand, position - spread, position + spread),
                        2.2,
                        "#FFE0E4",
                        (0, 0.5, 1, 0.5, 0),
                        alpha=0.6 if points[-1, 0] < 30 else 0.25,
                    )
            if tip_y > 330 and not colour:
                y = rng.uniform(280, 320)
                layer.line(
                    self.along(0),
                    self.width * 1.2,
                    linear(0, y - 90, 0, y + 110, "#A8689800", "#A86898", "#A8689800"),
                    (1, 1),
                    alpha=0.5,
                )
                for strand in rng.uniform(-0.8, 0.6, int(self.width / 9) + 1):
                    position = np.argmax(self.spine[:, 1] > y) / SAMPLES
                    spread = rng.uniform(0.03, 0.09)
                    layer.line(
                        self.along(strand, position - spread, position + spread),
                        rng.uniform(2, 5),
                        LIGHT,
                        (0, 0.4, 1, 0.4, 0),
                        alpha=0.55,
                    )
                layer.line(self.along(rng.uniform(-0.4, 0.4), 0.2, 0.62), self.width * 0.4, DARK, alpha=0.4)
            if self.width > 18:
                layer.line(self.along(-0.55, 0.5, 0.97), self.width * 0.22, "#9A6090", alpha=0.3, blur=0.8)
                for strand in rng.uniform(-0.6, 0.7, 2):
                    layer.line(
                        self.along(strand, rng.uniform(0.4, 0.6), rng.uniform(0.85, 1)), 0.9, INK, alpha=0.45
                    )
        for strand, width in ((-1, 1), (1, 1.45)):
            layer.line(
                self.along(strand, rng.uniform(0.06, 0.3) * root),
                width,
                INK,
                (0, 0.45, 0.85, 1, 0.8, 0.05),
                alpha=0.8,
            )


def _lock(spec: str, width: float, *splits: tuple[float, ...]) -> list[Lock]:
    """A lock, on top of the thin locks that split from it."""
    lock = Lock(spec, width, LONG if curve(spec)[-1, 1] > 200 else BANG)
    return [*(lock.split(*split) for split in splits), lock]


@cache
def fringe() -> list[Lock]:
    return [
        *_lock("30,-156 82,-116 96,-45 88,25 73,76 54,114", 15),
        *_lock("18,-160 -62,-132 -103,-50 -105,30 -90,88 -62,126", 31, (-0.4, -15, 0.92)),
        *_lock("30,-154 68,-116 89,-64 91,-20 83,22", 30, (-0.5, -8, 0.8)),
        *_lock("20,-156 -46,-126 -82,-66 -93,-10 -84,42", 35, (0.5, 8, 0.82)),
        *_lock("22,-154 -36,-124 -68,-80 -82,-42 -84,-12", 26),
        *_lock("28,-154 52,-118 68,-74 71,-44 68,-16", 31, (-0.5, -13, 0.92), (0.6, 7, 1, 0.4)),
        *_lock("24,-154 -20,-128 -46,-90 -57,-58 -58,-27", 37, (0.6, 11, 0.92), (-0.5, -8, 0.95)),
        *_lock("30,-154 20,-114 10,-72 11,-42 19,-15", 31, (0.5, 13, 0.86), (-0.5, -5, 0.98)),
        *_lock("26,-154 -4,-122 -24,-68 -25,-20 -10,20", 37, (-0.7, -11, 0.88), (0.7, 8, 0.9, 0.42)),
    ]


@cache
def sides() -> list[Lock]:
    return [
        *_lock("32,-162 86,-142 121,-74 130,-10 120,56", 23),
        *_lock(
            "22,-166 -62,-154 -118,-70 -126,40 -113,140 -106,240 -120,340 -112,440 -86,510",
            33,
            (-0.5, -30, 0.9),
            (0.5, 18, 0.8),
        ),
        *_lock("32,-160 80,-130 107,-70 116,-30 126,4", 25),
        *_lock("20,-164 -62,-142 -111,-56 -114,40 -99,140 -91,230 -102,320 -94,400", 22, (0.3, 16, 0.85)),
    ]


CROWN = "-134,0 -135,-56 -112,-126 -56,-172 0,-181 30,-174! 66,-170 112,-128 134,-60 130,0"


def front(layer: Layer) -> None:
    rng = np.random.default_rng(7)
    layer.fill(CROWN + "! 118,-6! 98,-20! 84,-76 52,-96! 36,-118! 20,-84! -88,-60 -104,0!", tone())
    layer.line(CROWN, 2.2, INK, (0, 0.9, 1, 0.7, 1, 0.9, 0))
    for lock in sides() + fringe():
        lock.draw(layer, rng)
    layer.line("-128,-66 -84,-102 8,-118 96,-100 134,-66", 30, "#F0A0B8", alpha=0.16, blur=10, mode="atop")
    layer.line("-60,-168 30,-174 104,-132 132,-50", 22, "#9C8CE0", alpha=0.35, blur=7, mode="atop")
    layer.fill(oval(-6, 0, 78, 46), "#D47884", 0.5, 16, "atop")  # skin glow through the tips
    for spec in (
        "26,-158 4,-169 -36,-168",
        "28,-146 27,-162 31,-175",
        "30,-158 52,-161 80,-149",
        "26,-151 -12,-150 -56,-128",
        "31,-151 52,-143 74,-122",
        "26,-147 4,-134 -12,-116",
    ):
        layer.line(spec, 1.6, INK, alpha=0.6)
    for spec in (
        "28,-174 -14,-186 -64,-176 -104,-142",
        "-120,-112 -144,-30 -140,60 -146,150",
        "84,-160 124,-114 142,-50 140,20",
        "22,-140 -24,-90 -42,-30 -38,6",
        "30,-140 32,-90 27,-54 32,-26",
        "-100,-50 -98,20 -82,66 -60,86",
    ):
        layer.line(spec, 1.3, "#5E3360")
    for spec in (
        "0,-150 -60,-106 -90,-30 -98,40",
        "40,-146 80,-100 100,-20 96,60",
        "-124,20 -110,140 -104,260 -120,380",
    ):
        layer.line(spec, 0.9, "#DDB0CE", alpha=0.5)
    layer.line("70,-167 110,-127 131,-64 134,-14", 5, "#B8B4FF", alpha=0.6, blur=0.8, mode="atop")
    layer.line(
        "-20,-179 -60,-169 -111,-127 -135,-62 -143,20", 5, "#FFBCB0", alpha=0.55, blur=0.8, mode="atop"
    )
    _pin(layer)


def _pin(layer: Layer) -> None:
    """Brass snowflake pin with two slides."""
    for spec in ("88,-44 116,-58", "91,-34 119,-42"):
        layer.cast(ribbon(spec, 4, (1, 1)), 1, 3, INK, 0.6)
        layer.stroke(spec, 4.2, "#5A3220")
        layer.stroke(spec, 2.6, linear(82, 0, 120, 0, "#FFF0B8", "#D89A40"))
    with layer.at(114, -62, 12, 0.74, 0.88):
        coats: list[tuple[float, Colour]] = [
            (5.2, "#5A3220"),
            (2.8, linear(0, 0, 0, -18, "#D89A40", "#FFF0B8")),
        ]
        for width, colour in coats:
            for angle in range(0, 360, 60):
                with layer.at(degrees=angle):
                    layer.stroke("0,0 0,-19", width, colour)
                    layer.stroke("-4.5,-14.5 0,-10! 4.5,-14.5", width * 0.75, colour)
        layer.fill(oval(0, 0, 5.6), "#5A3220")
        layer.fill(oval(0, 0, 4.6), radial(-1, -1, 6, "#FFD0DC", "#F0507A"))


def back(layer: Layer) -> None:
    rng = np.random.default_rng(3)
    layer.fill(
        "0,-170 -96,-120 -126,0 -130,180 -150,380 -116,560 -80,680! "
        "110,680! 146,560 170,380 140,170 126,0 100,-120",
        linear(0, 0, 0, 600, "#22102C", (0.3, "#3A2658"), "#382450"),
    )
    under = linear(0, 20, 0, 640, "#2A1434", (0.26, "#54407E"), "#4A2E66")
    for x in (-150, 190, -118, 160):
        Lock(f"{x * 0.5},0 {x * 0.7},200 {x},420 {x * 1.05},560 {x * 0.8},720", 64, LONG).draw(
            layer, rng, under, False
        )
    for x in (-84, 84, -62, 64, -100, 102):
        Lock(f"{x * 0.95},-20 {x * 0.98},70 {x},160 {x * 1.3},340", 32).draw(layer, rng, under, False)
    for x in (-96, -74, 72, 92, 112):
        Lock(f"{x},0 {x * 0.96},70 {x * 0.88},140 {x * 1.1},260", 11).draw(layer, rng, ring=False)
    for lock in [
        *_lock("70,-130 120,-30 130,90 168,220 246,350 286,470 262,590", 44, (0.6, 36, 0.9)),
        *_lock("-60,-130 -116,-30 -122,110 -136,250 -176,400 -190,520 -166,620", 44, (-0.6, -30, 0.9)),
        *_lock("70,-130 116,-30 122,110 152,250 226,410 250,560 214,690", 50, (0.5, 24, 0.95)),
        *_lock("70,-130 116,-30 122,100 140,240 196,420 200,600", 38),
    ]:
        lock.draw(layer, rng, ring=False)
    layer.line("137,0 149,90 188,212 264,342 298,460", 8, "#A8A0F4", alpha=0.45, blur=1.5, mode="atop")
    for spec in ("134,20 164,140 240,270 306,400 306,510", "-132,60 -146,180 -180,300 -222,420 -224,500"):
        layer.line(spec, 1.6, "#6A3C6C")
