"""Track, trestle and telegraph line. A route is rows of x, y, z along the middle of the track."""

from functools import partial
from itertools import pairwise

import numpy as np

from assets.art.kit.camera import X, Y, unit
from assets.art.kit.curves import Array, curve, oval, resample
from assets.art.kit.paint import mix
from assets.art.scenery.landscape import Landscape
from assets.art.scenery.terrain import SNOW, Relief

TIMBER, TARRED, STEEL = "#A88068", "#644E50", "#3A3444"
_RUST = "#5C3C34"


def route(knots: str, step: float = 0.7) -> Array:
    """A level route through x,z knots, with a point at every sleeper."""
    plan = curve(knots)
    x, z = resample(plan, int(np.hypot(*np.diff(plan, axis=0).T).sum() / step)).T
    return np.column_stack([x, np.zeros_like(x), z])


def offset_from(line: Array) -> Relief:
    """Gives the sideways distance of any x, z from a route that leads away from the camera."""
    return lambda x, z: np.asarray(x - np.interp(z, line[:, 2], line[:, 0]), np.float32)


def track(land: Landscape, line: Array) -> None:
    sides = _sides(line)
    if land.snowy:
        for middle, side in zip(line, sides, strict=True):
            land.add(middle[2] - 0.1, partial(_sleeper, land, middle, side))
    else:
        _bed(land, line, sides)
    for hand in (-0.72, 0.72):
        for start, end in pairwise(line + sides * hand):
            land.add(start[2] - 0.8, partial(_rail, land, start, end))


def trestle(land: Landscape, line: Array, every: int = 6) -> None:
    """Raked timber bents down to the ground, braced in storeys, under a deck with a handrail."""
    bents = list(zip(line[::every], _sides(line)[::every], strict=True))

    def joint(bent: tuple[Array, Array], hand: float, drop: float) -> Array:
        return np.asarray(bent[0] + bent[1] * hand * (1.3 + drop * 0.14) - Y * drop)

    for bent, following in pairwise(bents):
        floor = land.ground.spot(bent[0][0], bent[0][2])[1]
        for top, bottom in pairwise(np.arange(0.7, min(34, 6 - floor), 4)):
            land.beam(joint(bent, -1.15, top), joint(bent, 1.15, top), 0.3, TIMBER, snow=0.16)
            for hand in (-1, 1):
                land.beam(joint(bent, hand, top), joint(bent, hand, bottom), 0.36, TIMBER)
                land.beam(joint(bent, hand, top), joint(bent, -hand, bottom), 0.15, TARRED)
                land.beam(joint(bent, hand, bottom), joint(following, hand, bottom), 0.22, TIMBER, snow=0.15)
            for upper, lower in ((bent, following), (following, bent)):
                if land.rng.random() < 0.85:
                    land.beam(joint(upper, -1, top), joint(lower, -1, bottom), 0.15, TIMBER, snow=0.07)
        for hand in (-1, 1):
            land.beam(
                joint(bent, hand, 0.35), joint(following, hand, 0.35), 0.3, TARRED, height=0.55, snow=0.16
            )
            post, next_post = joint(bent, hand * 1.25, 0), joint(following, hand * 1.25, 0)
            land.beam(post - Y * 0.5, post + Y * 1.15, 0.12, TIMBER)
            # One span has lost its handrail: the short way should look like a risk.
            broken = hand < 0 and bent is bents[len(bents) // 3]
            land.beam(
                post + Y * 1.05,
                (post + next_post) / 2 - Y if broken else next_post + Y * 1.05,
                0.08,
                TIMBER,
                snow=0.07,
            )
        icicles(land, joint(bent, -1.25, 0.6), joint(following, -1.25, 0.6), 0.9)


def icicles(land: Landscape, start: Array, end: Array, longest: float) -> None:
    def draw() -> None:
        for t in land.rng.random(18):
            root, length = start + (end - start) * t, longest * land.rng.uniform(0.4, 1) ** 3
            half = X * (0.02 * longest + length * 0.04)
            spike = land.camera.trace([root - half, root + half, root - Y * length])
            land.layer.fill(spike, land.air.tone("#C8E0FF", root), 0.85)

    if land.snowy:
        land.add(min(start[2], end[2]) - 0.2, draw)


def telegraph(land: Landscape, spots: list[tuple[float, float]], height: float = 6) -> None:
    tops = []
    for x, z in spots:
        foot = land.ground.spot(x, z)
        top = foot + Y * height + X * land.rng.normal(0, 0.22)
        land.beam(foot - Y * 0.4, top + Y * 0.4, 0.18, TARRED)
        for drop in (0, 0.6):
            land.beam(top - (0.8, drop, 0.15), top - (-0.8, drop, 0.15), 0.09, TARRED, snow=0.08)
            for hand in (-0.7, 0.7):
                land.beam(top - (hand, drop, 0.2), top - (hand, drop - 0.22, 0.2), 0.07, SNOW)
        tops.append(top + Y * 0.2)
    for start, end in pairwise(tops):
        for shift in (X * 0.7, X * -0.7, X * 0.7 - Y * 0.6):
            wire(land, start + shift, end + shift, 0.8)


def wire(land: Landscape, start: Array, end: Array, sag: float, width: float = 1.1) -> None:
    t = np.linspace(0, 1, 30)[:, None]
    points = land.camera.trace(start + (end - start) * t - Y * sag * 4 * t * (1 - t))
    colour = land.air.tone(STEEL, (start + end) / 2)
    land.add(min(start[2], end[2]) + 0.1, lambda: land.layer.stroke(points, width, colour, alpha=0.85))


def _sides(line: Array) -> Array:
    return unit(np.cross(Y, np.gradient(line, axis=0)))


def _bed(land: Landscape, line: Array, sides: Array) -> None:
    """Ballast and whole sleepers."""
    # Its own dice, so that what is placed after it stands where it does in winter.
    layer, trace, rng = land.markings, land.camera.trace, np.random.default_rng(3)
    layer.fill(trace(np.vstack([line - sides * 2, (line + sides * 1.75)[::-1]])), "#8C8078", blur=1.5)
    for middle, side in zip(line[::-1], sides[::-1], strict=True):
        along, size = np.cross(side, Y), land.camera.magnification(middle)
        for across, ahead in rng.uniform((-2, -0.35), (1.9, 0.35), (int(min(size**2 / 22, 420)), 2)):
            x, y = land.camera.project(middle + side * across + along * ahead)
            stone = oval(x, y, size * rng.uniform(0.025, 0.06), size * 0.022, rng.normal(0, 25))[::12]
            layer.fill(stone, mix("#585058", "#C8BCAC", rng.random()))
        ends = middle + np.outer(rng.normal((-1.25, 1.25), 0.04), side)
        for rise, colour in ((-0.02, "#382C30"), (0.03, mix("#705444", "#A08468", rng.random()))):
            layer.fill(trace(np.vstack([ends - along * 0.13, ends[::-1] + along * 0.13]) + Y * rise), colour)


def _sleeper(land: Landscape, middle: Array, side: Array) -> None:
    """Only ragged patches of a sleeper show through the snow."""
    along, size = np.cross(side, Y), land.camera.magnification(middle)
    ends = land.camera.trace([middle - side * 1.25, middle + side * 1.25])
    land.layer.line(
        ends,
        size**2 / 1100 + 1.5,
        land.air.tone(SNOW, middle, Y, 0),
        (0.3, 1, 1, 1, 0.3),
        alpha=0.6,
        blur=size / 60,
    )
    for centre in land.rng.uniform(-0.95, 0.95, 3):
        t = np.linspace(-1, 1, 12)[:, None]
        spine = middle + side * (centre + t * land.rng.uniform(0.15, 0.5))
        bulge = along * (1 - t**4) * land.rng.uniform(0.07, 0.17, (12, 1))
        patch = land.camera.trace(np.vstack([spine + bulge, (spine - along * 0.03)[::-1]]))
        land.layer.fill(patch, land.air.tone(TARRED, middle), 0.8, size / 200)


def _rail(land: Landscape, start: Array, end: Array) -> None:
    size = land.camera.magnification(start)
    for rise, width, colour in (
        (0.06, 0.1, land.air.tone(STEEL if land.snowy else _RUST, start)),
        (0.115, 0.04, land.air.tone("#F4F8FF", start, land.air.towards_key)),
    ):
        # The bright head runs on past the joint, or the next length's dark end would dash it.
        run = (end - start) * (0.3 if width < 0.05 else 0)
        land.layer.stroke(land.camera.trace([start + Y * rise, end + run + Y * rise]), width * size, colour)
