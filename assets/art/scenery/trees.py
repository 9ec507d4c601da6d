"""Firs and larches, green or under snow, and the dry stalks that poke through it."""

from functools import partial

import numpy as np
from numpy.random import Generator

from assets.art.kit.camera import X, Y, unit
from assets.art.kit.curves import HEAD, Array, oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import mix
from assets.art.scenery.landscape import Landscape
from assets.art.scenery.terrain import SNOW
from assets.art.scenery.verdure import Verdure

_FIR = ("#1C4440", "#5C9454")


def fir(land: Landscape, x: float, z: float, height: float) -> None:
    foot = land.ground.spot(x, z)
    column, pixels = land.camera.project(foot)[0], height * land.camera.magnification(foot)
    draw = partial(_green_fir, land, land.verdure) if land.verdure else partial(_fir, land)
    land.add(z, partial(draw, foot, height), (column - pixels * 0.4, column + pixels * 0.4))
    if land.verdure:
        fir_shadow(land, foot, height)
    elif z < 60 and abs(foot[1]) < 2:
        tiers = np.linspace(0, 1, 15)
        side = np.outer((1 - tiers) * height * np.resize([0.22, 0.1], 15), X)
        axis = foot + np.outer(tiers * height, Y)
        land.shadow(np.vstack([axis + side, (axis - side)[::-1]]), 50 / z)


def fir_shadow(land: Landscape, foot: Array, height: float) -> None:
    """Bough by bough, with light between them."""
    across = unit(np.cross(land.air.towards_key, Y))
    # Its own dice, so that trees stand in the same places whether or not they cast these.
    rng = np.random.default_rng(int(abs(foot[0] * foot[2]) * 100))
    land.post_shadow(foot, height * 0.9, height * 0.03)
    twigs = np.linspace(0, 1, 19)[:, None]
    for level in rng.uniform(0.08, 0.97, 110 if foot[2] < 50 else 24):
        reach = height * (1.04 - level) * rng.uniform(0.1, 0.3)
        spine = (
            foot
            + Y * height * level
            + (across * rng.choice([-1, 1]) - Y * (0.6 - twigs * 0.3)) * reach * twigs
        )
        fringe = Y * reach * np.sin(twigs * np.pi) * rng.uniform(0.01, 0.2, (19, 1))
        land.shadow(
            np.vstack([spine + fringe[::-1], (spine - fringe)[::-1]]), min(24 / foot[2], 2.5), 0.7, foot[1]
        )


def forest(
    land: Landscape, xs: tuple[float, float], zs: tuple[float, float], count: int, height: float
) -> None:
    """Clumps of firs, wherever the slope lets them stand."""
    rng = land.rng
    for centre in rng.uniform((xs[0], zs[0]), (xs[1], zs[1]), (count // 5, 2)):
        for x, z in rng.normal(centre, height * 0.45, (5, 2)):
            if np.abs(land.ground.spot(x + 1, z + 1) - land.ground.spot(x, z))[1] < 1.4:
                fir(land, x, z, height * rng.uniform(0.55, 1.25))


def stalks(land: Landscape, x: float, z: float, *, lean: float = 0.2) -> None:
    foot = land.ground.spot(x, z)

    def draw() -> None:
        with land.camera.card(land.layer, foot, 0.01):
            land.layer.fill(oval(0, 3, 26, 5), land.air.tone(SNOW, foot, -Y, 0), 0.5, 3)
            for _ in range(19):
                root, height = land.rng.normal(0, 8), land.rng.uniform(12, 50)
                tip = root * 2 + height * (lean + land.rng.normal(0, 0.2))
                blade = f"{root},4 {root * 0.7 + tip * 0.3},{-height * 0.55} {tip},{-height}"
                land.layer.line(blade, 1.1, land.air.tone("#B08C70", foot, (0, 0.8, -1)), HEAD)
                land.layer.line(
                    [(tip, -height), (tip + 5, -height - 3)], 2.2, land.air.tone(SNOW, foot), alpha=0.7
                )

    land.add(z, draw)


def _fir(land: Landscape, foot: Array, height: float) -> None:
    layer, rng, middle = land.layer, land.rng, foot + Y * height / 2
    dark, green = land.air.tone("#16283C", middle, -Y, 0), land.air.tone("#3C6068", middle, Y, 0.4)
    shaded, lit = land.air.tone(SNOW, middle, (0, -0.4, -1), 0), land.air.tone(SNOW, middle)
    pixels = height * land.camera.magnification(foot)
    tiers, sunward = int(np.clip(pixels**0.5 * 0.95, 4, 24)), np.sign(land.air.towards_key[0])
    with land.camera.card(layer, foot, height / 100), layer.at(degrees=rng.normal(0, 1.5)):
        layer.fill([(-1.6, 6), (0, -101), (1.6, 6)], dark)
        layer.fill([(-13, -10), (0, -92), (13, -10)], dark)
        for level in np.linspace(1, 0.04, tiers):
            for turn in (-1, 1, *rng.uniform(-0.85, 0.85, 1 if pixels < 70 else 4)):
                reach = (2 + 24 * level) * rng.uniform(0.7, 1.15)
                root = np.array([turn * reach * 0.12, -99 + 84 * level + rng.uniform(-2, 2)])
                snow = mix(shaded, lit, 0.42 + turn * sunward * 0.5 + rng.normal(0, 0.15))
                colours = mix(dark, green, rng.random()), mix(dark, shaded, rng.uniform(0.7, 1)), snow
                _bough(layer, rng, root, reach, turn, colours)


def _green_fir(land: Landscape, verdure: Verdure, foot: Array, height: float) -> None:
    layer, rng, middle = land.layer, land.rng, foot + Y * height / 2
    # Larches keep together, and to the same places in every season.
    larch = np.sin(foot[0] * 0.31 + 2) + np.sin(foot[2] * 0.23) + np.sin(foot[0] * 7) > 0.1
    deep, bright = verdure.larch if larch else _FIR
    dark, shaded = land.air.tone(mix(deep, "#102028", 0.3), middle, Y, 0), land.air.tone(deep, middle, Y, 0.5)
    lit = land.air.tone(mix(bright, deep, rng.uniform(0, 0.3)), middle)
    pixels = height * land.camera.magnification(foot)
    tiers, sunward = int(np.clip(pixels**0.5 * 1.1, 5, 24)), np.sign(land.air.towards_key[0])
    with land.camera.card(layer, foot, height / 100), layer.at(degrees=rng.normal(0, 1.5)):
        layer.fill([(-1.6, 3), (0, -101), (1.6, 3)], land.air.tone("#584038", middle, Y, 0.2))
        layer.fill([(-13, -12), (0, -92), (13, -12)], dark)
        for level in np.linspace(1, 0.03, tiers):
            for turn in (-1, 1, *rng.uniform(-0.85, 0.85, 2 if pixels < 70 else 5)):
                reach = (2 + 24 * level) * rng.uniform(0.7, 1.15)
                root = np.array([turn * reach * 0.12, -99 + 80 * level + rng.uniform(-2, 2)])
                sunny = 0.55 + turn * sunward * 0.55 - level * 0.2 + rng.normal(0, 0.14)
                _frond(layer, rng, root, reach, turn, (mix(dark, shaded, sunny), mix(shaded, lit, sunny)))


def _frond(
    layer: Layer, rng: Generator, root: Array, reach: float, turn: float, colours: tuple[str, str]
) -> None:
    """A bough with no snow to weigh it down: a fringe of shade under a fringe of light."""
    t = np.linspace(0, 1, 31)
    spread = np.copysign(max(abs(turn), 0.3), turn)
    spine = root + np.column_stack([t * reach * spread, (t * 0.75 - t**3 * 0.36) * (reach * 0.7 + 2.5)])
    body = np.sin(t**1.3 * np.pi).clip(0) ** 0.6 * (1.2 + reach * 0.11)
    top = spine - np.outer(body * rng.uniform(0.1, 0.45, 31), (0, 1))
    for colour, hang in zip(colours, (1.2, 0.55), strict=True):
        needles = body * hang * np.resize([0.5, 1.4], 31) * rng.uniform(0.6, 1.4, 31)
        layer.fill(np.vstack([top, (spine + np.outer(needles, (spread * 0.4, 1)))[::-1]]), colour)


def _bough(
    layer: Layer, rng: Generator, root: Array, reach: float, turn: float, colours: tuple[str, str, str]
) -> None:
    """A drooping branch. `turn` is -1 when it points left, and 0 when it points at the viewer."""
    t = np.linspace(0, 1, 41)
    spread = np.copysign(max(abs(turn), 0.3), turn)
    spine = root + np.column_stack([t * reach * spread, (t * 0.85 - t**3 * 0.33) * (reach * 0.7 + 2.5)])
    body = np.sin(t**1.3 * np.pi).clip(0) ** 0.6 * (1 + reach * 0.1)
    needles = body * np.resize([0.75, 1.45], 41) * rng.uniform(0.6, 1.4, 41)
    layer.fill(np.vstack([spine, (spine + np.outer(needles, (spread * 0.35, 1)))[::-1]]), colours[0])
    if rng.random() < 0.82:
        top = spine - np.outer(body * (0.38 + 0.1 * np.sin(t * 11 + rng.uniform(0, 6))), (0, 1))
        sag = np.outer(body * (0.35 + 0.3 * abs(np.sin(t * 10 + rng.uniform(0, 6)))), (0, 1))
        layer.fill(np.vstack([top, (spine + sag)[::-1]]), colours[1])
        layer.fill(np.vstack([top, (spine + sag * 0.25)[::-1]]), colours[2])
