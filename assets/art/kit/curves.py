"""Curves through a few knots. A curve is written "x,y x,y! x,y", where ! marks a corner."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.interpolate import PchipInterpolator

Array = NDArray[Any]
Curve = str | Array | Sequence[Sequence[float] | Array]
"""Knots to be joined smoothly when a string; otherwise points to be joined by straight lines."""
Pressure = Sequence[float]
"""The width of a stroke from start to end, as fractions of its full width."""

TAPER: Pressure = (0, 0.8, 1, 0.7, 0)
HEAD: Pressure = (1, 1, 0.7, 0.35, 0)
EVEN: Pressure = (0.5, 1, 0.8, 1, 0.5)


def curve(spec: Curve, closed: bool = False) -> Array:
    """The curve as rows of x, y."""
    if not isinstance(spec, str):
        return np.asarray(spec, float)
    tokens = spec.split()
    corners = [i for i, token in enumerate(tokens) if token.endswith("!")]
    if closed and corners:
        return curve(" ".join(tokens[corners[0] :] + tokens[: corners[0] + 1]))
    knots = np.array([complex(*map(float, token.rstrip("!").split(","))) for token in tokens])
    if closed:
        return _hobby_spline(np.append(knots, knots[0]), closed=True)
    cuts = sorted({0, *corners, len(knots) - 1})
    runs = [_hobby_spline(knots[start : end + 1])[int(start > 0) :] for start, end in pairwise(cuts)]
    return np.vstack(runs)


def _hobby_spline(knots: Array, closed: bool = False) -> Array:
    """Sample the spline of METAFONT through complex knots."""
    chords = np.diff(knots)
    count, lengths = len(chords), abs(chords)
    turns = np.append(np.angle(chords / np.roll(chords, 1)), 0)
    system, target = np.eye(count + 1), np.zeros(count + 1)
    if closed:
        turns[count] = turns[0]
        system[count, 0] = -1
    elif count > 1:
        system[0, :2], target[0] = (2.4, 1.8), -1.8 * turns[1]
        system[count, -2:] = 1.8, 2.4
    for i in range(0 if closed else 1, count):
        before, after = 1 / lengths[i - 1], 1 / lengths[i]
        system[i, i] = 2 * (before + after)
        system[i, (i - 1) % count] += before
        system[i, i + 1] += after
        target[i] = -2 * before * turns[i] - after * turns[i + 1]
    departures = np.linalg.solve(system, target)
    segments = []
    for i in range(count):
        leave, arrive = departures[i], -turns[i + 1] - departures[i + 1]
        start, end = knots[i], knots[i + 1]
        first = start + chords[i] * np.exp(1j * leave) * _handle_length(leave, arrive)
        second = end - chords[i] * np.exp(-1j * arrive) * _handle_length(arrive, leave)
        t = np.linspace(0, 1, int(np.clip(lengths[i] / 2, 8, 40)), endpoint=False)
        segments.append((1 - t) ** 3 * start + 3 * t * (1 - t) * ((1 - t) * first + t * second) + t**3 * end)
    samples = np.append(np.concatenate(segments), knots[-1])
    return np.column_stack([samples.real, samples.imag])


def _handle_length(near: float, far: float) -> float:
    bend = (
        (np.sin(near) - np.sin(far) / 16) * (np.sin(far) - np.sin(near) / 16) * (np.cos(near) - np.cos(far))
    )
    return float((2 + 2**0.5 * bend) / (3 + 1.854 * np.cos(near) + 1.146 * np.cos(far)))


def shifted(spec: Curve, dx: float, dy: float) -> Array:
    return np.asarray(curve(spec) + np.array([dx, dy]))


def resample(points: Array, count: int = 90) -> Array:
    """Evenly spaced points along the same line."""
    travelled = np.r_[0, np.cumsum(np.hypot(*np.diff(points, axis=0).T))]
    stops = np.linspace(0, travelled[-1], count)
    return np.column_stack([np.interp(stops, travelled, axis) for axis in points.T])


def normals(points: Array) -> Array:
    dx, dy = np.gradient(points, axis=0).T
    return np.asarray(np.column_stack([dy, -dx]) / (np.hypot(dx, dy)[:, None] + 1e-9))


def profile(keys: Sequence[float], count: int) -> Array:
    """Evenly spaced keys, eased into `count` values without overshoot."""
    return np.asarray(PchipInterpolator(np.linspace(0, 1, len(keys)), keys)(np.linspace(0, 1, count)))


def ribbon(spec: Curve, width: float, pressure: Pressure = TAPER) -> Array:
    """The outline of a brush stroke along the curve."""
    spine = resample(curve(spec), 110)
    offset = normals(spine) * (profile(pressure, len(spine)) * width / 2)[:, None]
    return np.vstack([spine + offset, (spine - offset)[::-1]])


def oval(x: float, y: float, rx: float, ry: float | None = None, degrees: float = 0) -> Array:
    angles = np.linspace(0, 2 * np.pi, 64)
    rim = (rx * np.cos(angles) + 1j * (ry or rx) * np.sin(angles)) * np.exp(1j * np.radians(degrees))
    return np.column_stack([x + rim.real, y + rim.imag])
