"""Her hands. Each has its wrist at the origin and points right."""

from assets.art.figure.hand import Finger, Hand

_THUMB_SIDE, _HEEL = "0,-18 16,-21 42,-29 68,-30", "0,18 16,20 40,28 64,31"
_BACK = "-3,-18! 16,-21 42,-29 68,-30! 76,-2 66,31! 40,28 16,20 -3,18!"
_SHADE = ["4,20! 36,15 70,18! 70,40! 4,40!"]

GRIPPING = Hand(
    _BACK,
    [_THUMB_SIDE, _HEEL],
    [
        Finger("62,22 86,27 92,33", 16.5, parted=0.15),
        Finger("67,9 96,12 103,20", 18.5),
        Finger("69,-6 101,-5 108,4", 19.5),
        Finger("66,-21 97,-22 106,-13", 19, parted=0.05),
    ],
    [Finger("22,-8 48,-29 66,-39 84,-42", 21, nail=True, parted=0.25)],
    _SHADE,
    ["46,-13 54,-14 61,-14", "47,3 55,2 62,2"],
)

SPREAD = Hand(
    _BACK,
    [_THUMB_SIDE, _HEEL],
    [
        Finger("62,22 88,30 102,33 113,34", 16, nail=True, parted=0.1),
        Finger("67,9 101,12 120,14 133,17", 18, nail=True),
        Finger("69,-6 106,-6 126,-3 140,1", 19, nail=True),
        Finger("66,-21 100,-29 119,-30 133,-28", 18.5, nail=True, parted=0),
    ],
    [Finger("22,-10 46,-38 64,-50 80,-55", 23, nail=True, parted=0.25)],
    _SHADE,
    ["46,-13 54,-14 61,-14"],
)

CORNER_BACK = Hand(
    "-3,-18! 12,-24 26,-42! 50,-46! 56,-35 70,-31! 76,-2 66,31! 40,28 16,20 -3,18!",
    ["0,-18 12,-24 22,-38 28,-52", "51,-48 56,-35 72,-30.5", _HEEL],
    [
        Finger("61,22 78,25 82,30", 16.5, parted=0.2),
        Finger("66,10 87,12 91,18", 18.5, parted=0.25),
        Finger("69,-5 93,-4 97,3", 19, parted=0.25),
        Finger("66,-21 102,-23 125,-23 143,-22", 19, nail=True, parted=0.05),
    ],
    [Finger("32,-26 41,-56 43,-72 41,-88", 23, nail=True, parted=0.3)],
    _SHADE,
    ["44,-12 53,-14 61,-14"],
)
"""Half of a frame: the thumb up, and the back of the hand towards us."""

CORNER_PALM = Hand(
    "-3,18! 12,26 26,44! 50,46! 56,35 70,31! 78,0 68,-30! 40,-29 16,-22 -3,-18!",
    ["0,18 12,26 22,40 28,53", "51,48 56,35 72,30.5", "0,-18 16,-22 40,-29 68,-30"],
    [
        Finger("66,21 102,23 125,23 143,22", 19, parted=0.05),
        Finger("72,-22 61,-22 50,-18", 16, nail=True, parted=0),
        Finger("80,-9 63,-9 46,-5", 18, nail=True, parted=0),
        Finger("84,5 66,5 49,9", 18.5, nail=True, parted=0),
    ],
    [
        Finger("32,26 41,56 43,72 41,88", 23, parted=0.3),
        Finger("58,-20 67,-21 75,-22", 23, parted=0.3),
        Finger("62,-8 73,-9 83,-9", 27, parted=0.3),
        Finger("66,6 77,5 87,5", 27, parted=0.3),
    ],
    ["36,-20! 34,0 42,19! 70,18! 70,-30!"],
    ["14,2 30,10 42,26", "4,-9 6,0 4,9"],
)
"""The other half: the thumb down, and three fingers folded on the palm."""
