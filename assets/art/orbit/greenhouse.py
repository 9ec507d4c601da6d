"""The growing ring, whose floor climbs away under a glass vault. Distances are in centimetres."""

import numpy as np
from numpy.random import Generator
from PIL import Image

from assets.art.kit.camera import Camera, X, Y, unit
from assets.art.kit.curves import Array, oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, mix, radial, rect
from assets.art.kit.pixels import halo, linear_rgb, sheet
from assets.art.orbit import plants
from assets.art.orbit.finishes import Finish, rod
from assets.art.orbit.space import earth, expose, motes

_CAMERA = Camera(150, 610, yaw=21, focal=1000)
_RADIUS, _BAY = 3400, 60
_RIB = Finish("#8CCCD0", "#3C7484", "#1C3850", "#101C34")
_VAULT = [(25 + 265 * np.cos(turn), 170 + 215 * np.sin(turn)) for turn in np.linspace(-0.9, 4.05, 118)]


def _world(x: float, y: float, along: float) -> Array:
    turn = along / _RADIUS
    return np.array([x, _RADIUS - (_RADIUS - y) * np.cos(turn), (_RADIUS - y) * np.sin(turn)])


class _Bay:
    """One short length of the ring."""

    def __init__(self, layer: Layer, rng: Generator, number: int) -> None:
        self.layer, self.rng, self.number = layer, rng, number
        self.near, self.far = number * _BAY, (number + 1) * _BAY + 1

    def strip(self, start: tuple[float, float], end: tuple[float, float], *colours: str) -> None:
        """A surface that runs the length of the bay, shaded from one edge to the other."""
        corners = _CAMERA.trace(
            [
                _world(*start, self.near),
                _world(*start, self.far),
                _world(*end, self.far),
                _world(*end, self.near),
            ]
        )
        run = corners[1] - corners[0]
        across = np.array([-run[1], run[0]]) / np.hypot(*run)
        reached = corners[0] + across * ((corners[3] - corners[0]) @ across)
        self.layer.fill(corners, linear(*corners[0], *reached, *colours, colours[-1]))

    def tube(self, section: list[tuple[float, float]], width: float) -> None:
        size = _CAMERA.magnification(_world(*section[0], self.far))
        rod(self.layer, _CAMERA.trace([_world(x, y, self.far) for x, y in section]), width * size, _RIB)

    def shell(self) -> None:
        if self.number % 3 == 0:
            self.tube(_VAULT, 11)
        for x, y in _VAULT[42:72:15]:
            self.strip((x, y), (x + 4, y - 3), "#58909C", "#1C3850")
        self.strip((-230, 0), (-230, 345), "#0C242C", "#1C3444", "#502858")
        self.strip((-230, 345), (-150, 345), "#502858", "#8C4484")
        self.strip((270, 0), (270, 84), "#10242C", "#306070")
        self.strip((-230, 0), (270, 0), "#101C2C", "#3C2C54", "#3C5468", "#204858", "#101C2C")
        for x in (-72, 104):
            self.strip((x - 9, 0), (x + 11, 0), "#40E0D000", "#40E0D050", "#40E0D000")
            self.strip((x, 0), (x + 2, 0), "#90FCE8")
        for along in range(self.near, self.far, 10):
            slat = _CAMERA.trace([_world(-58, 0, along), _world(90, 0, along)])
            self.layer.stroke(slat, _CAMERA.magnification(_world(0, 0, along)), "#0C1428", alpha=0.45)

        if self.number % 3 == 0:
            spot = _world(16, 0, self.near)
            with _CAMERA.plane(self.layer, spot, X, unit(_world(16, 0, self.far + 60) - spot)):
                self.layer.fill(oval(0, 95, 95), radial(0, 95, 95, "#FFA8D8A0", "#F070C838", "#F070C800"))

    def trough(self, x: float, back: float, y: float) -> None:
        self.strip((back, y - 16), (x, y - 16), "#241C3C", "#6C3470")
        self.strip((back, y), (x, y), "#0C1C20")
        self.crop((x + back) / 2, y + 4, 0)
        self.strip((x, y), (x, y - 16), "#D8B8D8", "#74849C", "#405870")
        self.strip((x, y), (x, y - 1.5), "#F4D4F0")

    def crop(self, x: float, y: float, fruit: int) -> None:
        for along in (self.far - 15, self.near + 15):
            spot = _world(x, y, along + self.rng.uniform(-5, 5))
            with _CAMERA.card(self.layer, spot, 0.135):
                plants.plant(self.layer, self.rng, close=along < 480, fruit=fruit)

    def lamp(self, x: float, y: float) -> None:
        self.strip((x, y), (x, y - 42), "#FF48C088", "#FF48C030", "#FF48C000")
        self.strip((x, y + 3), (x, y - 3), "#FF50C8", "#FFF0FF", "#FF78D8")

    def racks(self) -> None:
        if self.number % 3 == 0:
            self.tube([(-140, 0), (-140, 330)], 5)
        for y in (318, 34, 246, 104, 174):
            self.trough(-135, -195, y)
            self.lamp(-134, y - 18)
            self.crop(-136, y, 3)

    def beds(self) -> None:
        for x, y in ((215, 78), (150, 36)):
            self.trough(x, x + 50, y)
            self.lamp(x, y - 19)
            self.crop(x + 2, y, 3)

    def pendant(self) -> Array:
        """Hang a lamp from the roof, and return its glow."""
        spot = _world(_VAULT[42][0], _VAULT[42][1] - 50, self.near)
        with _CAMERA.card(self.layer, spot):
            self.layer.stroke([(0, -50), (0, 0)], 1.4, _RIB.body)
            shade = linear(-23, 0, 23, 0, _RIB.light, _RIB.body, _RIB.shade)
            self.layer.fill("-23,9! -14,-4 0,-8 14,-4 23,9!", shade)
            self.layer.fill(oval(0, 9, 22, 5), "#FF78D8")
            self.layer.fill(oval(0, 9, 17, 3.4), "#FFF0FF")
        return halo(*_CAMERA.project(spot - Y * 14), 20 * _CAMERA.magnification(spot), 1)


def render(scale: float) -> Image.Image:
    rng, layer = np.random.default_rng(3), sheet(scale)
    lamps = np.zeros((1080, 1920, 1), np.float32)
    for number in range(66, 1, -1):
        bay = _Bay(layer, rng, number)
        bay.shell()
        bay.racks()
        bay.beds()
        if number % 3 == 1 and 5 < number < 26:
            lamps += bay.pendant()
        if number > 5:
            layer.fill(rect(0, 0, 1920, 1080), mix("#386C84", "#8458A4", number / 30), 0.024, mode="atop")
    # The nearest bay's racks would lie behind the camera.
    _Bay(layer, rng, 1).beds()
    for x, width in ((1330, 70), (1430, 22), (1760, 46)):
        layer.line(f"{x - 170},0 {x},330 {x - 10},680", width, "#B8E8FF", alpha=0.07, blur=5)
    motes(layer, rng, "#FFD0F0", 90)
    pink = halo(180, 330, 520, 1) * linear_rgb("#FF70C8")
    light = linear_rgb("#D0E0DC") + pink * 0.6 + halo(1600, 620, 500, 1) * linear_rgb("#A0E8FF") * 0.4
    glare = pink * 0.025 + lamps * linear_rgb("#FF58C8") * 0.3
    return expose(earth(1620, 470, 350, (0.75, -0.55, 0.35)), layer, rng, light, glare)
