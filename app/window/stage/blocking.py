"""Where the figures stand, and how tall, in a window of any shape."""

from dataclasses import dataclass

from PySide6.QtCore import QPoint

from app.window.stage.pictures import Size

FACE = 0.21
"""How far down a sprite its face is."""
CHIN = 0.33
"""How far down it the lowest chin is."""
CROWD = 3
_NARROW = 1.1
_LOWEST_CHIN = 0.48
"""In a crowd, as a part of the window's height. The suggestions come up to there."""
_WORTH_A_SECOND_ROW = 1.15


@dataclass(frozen=True)
class Blocking:
    height: int
    marks: tuple[QPoint, ...]
    """The middle of each sprite's top edge."""
    room: float = 0
    """In a crowd, from one to the next in a row."""
    staggered: bool = False
    """Every other one stands lower and in front, as in a group photograph."""


def is_column(size: Size) -> bool:
    return size[0] < _NARROW * size[1]


def blocking(count: int, size: Size) -> Blocking:
    if count >= CROWD:
        return _crowd(count, size)
    width, height = size
    narrow = is_column(size)
    share = width / (count + 0.2)
    # A head is about a quarter as wide as its sprite is tall. Shoulders may overlap, and heads may not.
    tall = min(height * (1.1 if narrow else 1.22), share / (0.27 if narrow else 0.32))
    if narrow and count == 1:
        tall = min(height * 1.1, width * 2.3)
    # Figures run off the bottom, unless that would sink their faces toward the dialogue.
    top = max(height * (0.06 if narrow else 0.01), min(height - 0.96 * tall, 0.42 * height - FACE * tall))
    spacing = min(0.456 * tall, share)
    middle = width / 2 + (0.04 * tall if count == 1 and not narrow else 0)
    marks = (
        QPoint(round(middle + spacing * (index - (count - 1) / 2)), round(top)) for index in range(count)
    )
    return Blocking(max(2, round(tall)), tuple(marks))


def lowest_chin(count: int, size: Size) -> float:
    """Below this, nothing covers a face."""
    plan = blocking(count, size)
    return max(mark.y() for mark in plan.marks) + CHIN * plan.height


def _crowd(count: int, size: Size) -> Blocking:
    """A crowd reaches the corners, so it stands further back, with its faces under the clock and the goal."""
    width, height = size
    headroom, elbows = 0.1 * height, 0.3 if is_column(size) else 0.35
    step, half_step = width / (count + 0.2), width / (count + 1)
    tall = min(0.95 * height, step / elbows)
    tall_in_two_rows = min((_LOWEST_CHIN * height - headroom) / (2 * CHIN), 2 * half_step / elbows)
    if staggered := tall_in_two_rows > _WORTH_A_SECOND_ROW * tall:
        tall, step = tall_in_two_rows, half_step
    step, drop = min(step, 0.456 * tall), CHIN * tall * staggered
    top = max(headroom, min(height - 0.96 * tall, _LOWEST_CHIN * height - CHIN * tall) - drop)
    marks = (
        QPoint(round(width / 2 + step * (index - (count - 1) / 2)), round(top + drop * (index % 2)))
        for index in range(count)
    )
    return Blocking(max(2, round(tall)), tuple(marks), step * (1 + staggered), staggered)


@dataclass(frozen=True)
class Spot:
    """The part of the window that a loose picture may take."""

    window: Size
    middle: int
    width: float
    among: tuple[int, int] | None = None
    """In a crowd, the top and the height that a sprite would have there."""
    staggered: bool = False


def spot(plan: Blocking, index: int, size: Size) -> Spot:
    count, mark = len(plan.marks), plan.marks[index]
    if count >= CROWD:
        return Spot(size, mark.x(), plan.room, (mark.y(), plan.height), plan.staggered)
    share = size[0] / count if is_column(size) or count == 1 else min(size[0] / count, 0.7 * size[1])
    return Spot(size, round(size[0] / 2 + share * (index - (count - 1) / 2)), share)
