"""A stooped figure in a quilted greatcoat, holding up his lantern."""

from functools import partial

import numpy as np

from assets.art.figure.cloth import Fabric, Tube, cloth
from assets.art.figure.fur import fur
from assets.art.figure.hand import Finger, Hand, Skin, draw_hand
from assets.art.kit.curves import EVEN, oval, shifted
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, path, rect
from assets.art.zhou import face
from assets.art.zhou.hat import DRILL, PELT
from assets.art.zhou.lantern import FLAME, lantern

COTTON = DRILL._replace(base=linear(0, 420, 0, 1300, "#667250", "#566246", "#404A40"))
CANVAS = Fabric("#B09C74", "#74604E", "#E0CC9C", "#3A2A28")
WOOL = Fabric("#4E5674", "#2C2E4C", "#7C84A0", "#1A1A30")
SKIN = Skin(face.SKIN, face.SHADE, "#E4786A", face.LINE, (1, 0.94, 1.04, 0.9, 0.92, 0.8))
LANTERN_AT = (318, 512)

TORSO = (
    "400,400! 330,436 278,478! 290,600 286,740 298,850! 268,980 244,1200 232,1410! 700,1410! 686,1200 "
    "654,980 620,850! 634,740 628,600 634,470! 580,428 510,396!"
)
QUILTING = Tube("280,440 284,720 296,850 262,1040 232,1410", "634,430 636,720 622,850 664,1040 700,1410")
RAISED_ARM = Tube(
    "284,472 244,500 208,580 170,670 146,740",
    "320,520 312,620 280,720 240,790",
    ["290,540! 262,630 220,720! 240,800! 340,800! 340,540!"],
    ["250,506! 218,576 196,630! 232,570"],
)
FOREARM = Tube(
    "240,790 196,812 150,792 138,730 164,630 208,528",
    "244,782 254,744 256,716 266,684 276,630 284,572",
    ["270,560! 250,640 226,690! 236,690! 210,740 170,752! 206,762! 160,790! 180,830! 300,800! 300,560!"],
    ["190,590! 166,650 152,716! 178,652"],
    ["256,716 226,730 190,728", "252,748 226,768 196,772", "266,676 244,688 216,686"],
)
CUFF = Tube("192,556 203,530 218,502", "284,602 290,578 292,552")
HANGING_ARM = Tube(
    "628,464 672,496 696,580 714,690 724,770 720,800 718,880 704,962",
    "600,520 604,620 616,720 620,772 624,796 620,816 618,880 612,944",
    [
        "630,520! 640,630 676,730! 652,712! 668,756 704,782! 660,774! 700,816! 654,804! 682,846! 650,836! "
        "646,970! 590,970! 590,520!"
    ],
    ["660,500! 684,580 702,690! 690,590 672,516"],
    ["621,790 660,790 700,808", "620,780 640,756 642,724", "620,816 650,824 680,846"],
)
FIST = Hand(
    "226,520! 248,494 272,474 300,466 340,468! 350,500! 300,530 282,556! 250,560!",
    ["226,520 248,494 272,474 298,466 322,464 346,469", "290,534 284,546 280,560"],
    [
        Finger("284,492 286,516 292,532", 20, parted=0.15),
        Finger("303,484 306,514 311,536", 22),
        Finger("323,480 328,512 331,537", 23),
        Finger("343,481 351,508 351,532", 22.5, parted=0),
    ],
    [Finger("346,486 370,502 370,526", 24, nail=True, parted=0)],
    ["226,540! 262,524 276,510! 290,560! 240,570!"],
    [
        "258,500 272,486 290,479",
        "266,510 270,500 278,494",
        "296,476 302,473 309,475",
        "317,472 324,469 331,472",
    ],
)
LOOSE_HAND = Hand(
    "630,950! 628,990 626,1036! 690,1040! 694,1000 688,950!",
    ["630,950 628,980 622,1000", "688,950 694,1000 692,1040"],
    [
        Finger("682,1032 680,1064 666,1082", 20, parted=0),
        Finger("668,1036 665,1074 648,1094", 22),
        Finger("653,1036 648,1074 632,1094", 22),
        Finger("637,1032 631,1066 620,1086", 22, nail=True, parted=0.05),
    ],
    [Finger("638,986 616,1016 608,1050", 26, nail=True)],
    ["610,940! 710,940! 710,990! 610,980!"],
)


def _quilt(layer: Layer, tube: Tube, channels: int) -> None:
    """Rows of stitching, with the wadding swelling between them."""
    for around in np.linspace(-0.8, 0.8, channels):
        seam = tube.seam(around)
        layer.line(shifted(seam, -5, 0), 11, COTTON.shade, EVEN, alpha=0.4, blur=3)
        layer.line(shifted(seam, 8, 0), 9, COTTON.light, EVEN, alpha=0.28, blur=3)
        layer.line(seam, 1.3, COTTON.ink, EVEN, alpha=0.5)


def _patch(layer: Layer, shape: str) -> None:
    cloth(layer, shape, WOOL._replace(base="#5A6270", ink_width=1.3), form=3, cast=(1, 2, COTTON.ink, 0.4, 1))


def _coat(layer: Layer) -> None:
    cloth(
        layer,
        TORSO,
        COTTON,
        [
            "630,480! 596,600 592,740 556,800! 586,790! 570,850 610,1000 640,1410! 720,1410! 660,480!",
            "350,870! 322,1100 306,1410! 350,1410! 346,1100",
            "520,870! 548,1100 556,1410! 590,1410! 566,1100",
            "340,846! 326,780! 362,846!",
            "420,852! 414,790! 438,852!",
        ],
        folds=["342,842 328,786", "424,848 416,798", "560,842 580,786", "348,880 326,1060 310,1300"],
        pattern=partial(_quilt, layer, QUILTING, 9),
        form=18,
        cast=(8, 0, COTTON.ink, 0.35, 2),
    )
    opening = "470,540 486,700 484,860 490,1100 496,1410"
    layer.line(shifted(opening, 6, 0), 12, COTTON.shade, EVEN, alpha=0.7)
    layer.line(opening, 2.8, COTTON.ink, EVEN)
    for x, y in ((458, 610), (464, 700), (464, 790), (466, 940)):
        layer.fill(oval(x + 2, y + 3, 12), COTTON.ink, 0.5, 1)
        layer.fill(oval(x, y, 11), linear(x - 9, y - 9, x + 9, y + 9, "#A87C50", "#3E2624"))
        layer.stroke(oval(x, y, 11), 1.5, COTTON.ink)
        layer.stroke(oval(x, y, 6.5), 1, COTTON.ink, alpha=0.6)
    _patch(layer, "520,716! 578,708! 584,764! 524,772!")
    strap = "574,430! 604,446! 520,610 420,750 310,872! 296,846! 400,722 496,590"
    cloth(layer, strap, CANVAS, form=4, cast=(3, 7, COTTON.ink, 0.45, 1))
    belt = "294,836! 456,852 624,834! 626,868! 456,888 292,870!"
    cloth(layer, belt, PELT._replace(base="#54382C"), form=5, cast=(0, 8, COTTON.ink, 0.45, 1))
    layer.stroke(rect(424, 848, 44, 42, 5), 8, COTTON.ink)
    layer.stroke(rect(424, 848, 44, 42, 5), 4.5, "#A8A4A8")


def _collar(layer: Layer) -> None:
    rng = np.random.default_rng(4)
    fur(
        layer,
        rng,
        "350,420! 366,366 456,350 548,358 572,410! 456,460",
        PELT._replace(base="#5A3C30"),
        (456, 480),
    )
    muffler = "384,380! 528,376! 532,440 462,550! 388,450"
    folds = ["386,424 444,462 520,436", "406,466 450,488 506,470"]
    cloth(layer, muffler, WOOL, ["380,370! 540,370! 530,420! 460,456 386,420!"], folds=folds, form=6)
    fur(
        layer,
        rng,
        "540,372! 586,398 622,452 596,500 540,534! 500,548 462,556! 504,484 528,430",
        PELT,
        (480, 340),
    )
    fur(
        layer,
        rng,
        "372,378! 326,406 296,456 322,504 380,536! 430,552 472,556! 416,490 386,436",
        PELT,
        (430, 340),
    )


def draw(layer: Layer) -> None:
    RAISED_ARM.draw(layer, COTTON, partial(_quilt, layer, RAISED_ARM, 4))
    _coat(layer)
    draw_hand(layer, LOOSE_HAND, SKIN)
    layer.cast(HANGING_ARM.outline, -8, 6, COTTON.ink, 0.35, 2)
    HANGING_ARM.draw(layer, COTTON, partial(_quilt, layer, HANGING_ARM, 4))
    _collar(layer)
    with layer.at(*face.HEAD_AT):
        layer.cast(path(face.FACE), 4, 14, "#1A1430", 0.45, 2)
    layer.cast(FOREARM.outline, 6, 4, COTTON.ink, 0.35, 2)
    FOREARM.draw(layer, COTTON, partial(_quilt, layer, FOREARM, 4))
    flame_x, flame_y = np.add(LANTERN_AT, FLAME)
    layer.fill(rect(0, 860, 900, 600), linear(0, 860, 0, 1300, "#20204000", "#20204080"), mode="atop")
    layer.glow(flame_x, flame_y, 330, "#FFB050", 0.85, "atop")
    with layer.at(*LANTERN_AT):
        lantern(layer)
    draw_hand(layer, FIST, SKIN)
    CUFF.draw(layer, COTTON._replace(base="#7A8058"), form=6)
    layer.glow(flame_x, flame_y, 110, "#FFD890", 0.55, "atop")
