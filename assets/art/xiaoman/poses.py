"""Where her arms go. She keeps her elbows out and takes up room."""

from typing import NamedTuple

from assets.art.figure.canvas import Drawing, placed
from assets.art.xiaoman import hands
from assets.art.xiaoman.arms import Arm
from assets.art.xiaoman.film import tin


class Pose(NamedTuple):
    arms: tuple[Arm, Arm]
    held: Drawing | None = None


POSES = {
    "stand": Pose(
        (
            Arm((240, 744), (334, 606), hands.GRIPPING, -54),
            Arm((236, 722), (340, 884), None, 54, mirrored=True),
        )
    ),
    "prop": Pose(
        (
            Arm((238, 746), (364, 700), hands.SPREAD, -16),
            Arm((214, 738), (288, 628), hands.GRIPPING, -44, mirrored=True),
        ),
        placed(tin, (474, 612, -8, 1)),
    ),
    "gesture": Pose(
        (
            Arm((200, 662), (342, 534), hands.CORNER_PALM, -14),
            Arm((196, 704), (330, 618), hands.CORNER_BACK, 6, mirrored=True),
        )
    ),
}
