"""A stooped figure in a quilted greatcoat, holding up his lantern."""

from functools import partial

import numpy as np

from assets.art.figure.cloth import Fabric, Tube, cloth
from assets.art.figure.fur import fur
from assets.art.figure.hand import Finger, Hand, Skin, draw_hand
from assets.art.kit.curves import EVEN, curve, normals, oval, resample, shifted
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, path, rect
from assets.art.zhou import face
from assets.art.zhou.hat import DRILL, PELT
from assets.art.zhou.lantern import FLAME, lantern

COTTON = DRILL._replace(base=linear(0, 420, 0, 1300, "#687258", "#58624E", "#404A48"))
FADED = COTTON._replace(base="#747C60")
CANVAS = Fabric("#B09C74", "#74604E", "#E0CC9C", "#3A2A28")
LEATHER = PELT._replace(base="#54382C")
WOOL = Fabric("#4E5674", "#2C2E4C", "#7C84A0", "#1A1A30")
SKIN = Skin(face.SKIN, face.SHADE, "#E4786A", face.LINE, (1, 0.94, 1.04, 0.9, 0.92, 0.8))
LANTERN_AT, LANTERN_SIZE = (362, 516), 0.92

TORSO = (
    "400,400! 330,436 278,478! 290,600 280,740 280,810 298,850! 268,980 244,1200 232,1410! "
    "700,1410! 686,1200 "
    "654,980 620,850! 636,810 636,740 628,600 634,470! 580,428 510,396!"
)
QUILTING = Tube("280,440 284,720 296,850 262,1040 232,1410", "634,430 636,720 622,850 664,1040 700,1410")
RAISED_ARM = Tube(
    "290,468 246,498 214,570 186,660 166,740",
    "320,520 312,620 284,710 240,770",
    ["280,520! 244,600 200,680! 200,800! 340,800! 340,520!"],
    ["252,504! 224,566 206,620! 238,562"],
)
FOREARM = Tube(
    "254,780 212,808 168,792 160,738 176,690 192,672 206,628 242,566",
    "256,776 268,742 268,722 284,696 298,660 316,620",
    [
        "300,600! 272,660 226,668! 258,684! 240,712 192,712! 232,730! 212,758 172,760! 200,776! "
        "180,830! 330,800! 330,600!"
    ],
    ["220,614! 200,664! 230,640", "184,692! 168,738! 198,706"],
    [
        "268,722 236,724 196,710",
        "266,744 236,762 198,766",
        "284,694 250,686 212,664",
        "192,672 204,684 222,690",
    ],
)
CUFF = Tube("224,580 235,560 250,541", "312,642 318,618 322,594")
HANGING_ARM = Tube(
    "628,464 672,496 696,580 714,690 724,770 720,800 718,880 704,962",
    "600,520 604,620 616,720 620,772 624,796 620,816 618,880 612,944",
    [
        "606,480! 630,550 642,630 676,730! 652,712! 668,756 704,782! 660,774! "
        "700,816! 654,804! 682,846! 650,836! 646,970! 590,970! 590,480!"
    ],
    ["660,500! 684,580 702,690! 690,590 672,516"],
    ["621,790 660,790 700,808", "620,780 640,756 642,724", "620,816 650,824 680,846"],
)
FIST = Hand(
    "256,562! 272,528 292,496 322,474 352,469! 366,500! 330,548! 316,568 308,592!",
    ["256,562 272,528 292,496 322,474 353,468", "322,556 314,572 308,592"],
    [
        Finger("352,480 388,494 392,516 380,526", 24, parted=0),
        Finger("341,491 374,511 373,533 360,539", 25),
        Finger("328,504 356,525 353,544 341,548", 24),
        Finger("315,519 337,538 333,552 323,553", 21),
    ],
    shadows=["256,548! 286,552 304,530! 330,560! 310,600! 250,570!", "250,560! 280,516 312,482! 280,490!"],
    creases=["292,522 308,500 330,486", "286,540 300,520 316,506", "343,476 350,476 355,480"],
)
LOOSE_HAND = Hand(
    "634,940! 632,975 630,1014! 688,1018! 690,984 684,940!",
    ["634,940 633,966 626,984", "684,940 690,984 690,1018"],
    [
        Finger("680,1012 681,1040 672,1054 663,1058", 20, parted=0),
        Finger("668,1015 667,1047 656,1064 645,1068", 22),
        Finger("654,1015 651,1048 641,1065 631,1070", 22),
        Finger("640,1012 634,1042 627,1057 620,1064", 22, parted=0.05),
    ],
    [Finger("642,970 622,996 614,1018 613,1034", 26, nail=True)],
    ["610,930! 710,930! 710,984! 610,972!"],
)
SLACK_CUFF = Tube("714,924 712,948 708,972", "610,908 608,932 610,956")


def _quilt(layer: Layer, tube: Tube, channels: int) -> None:
    """Rows of stitching, with the wadding swelling between them."""
    for around in np.linspace(-0.8, 0.8, channels):
        seam = tube.seam(around)
        layer.line(shifted(seam, -5, 0), 11, COTTON.shade, EVEN, alpha=0.4, blur=3)
        layer.line(shifted(seam, 8, 0), 9, COTTON.light, EVEN, alpha=0.28, blur=3)
        layer.line(seam, 1.3, COTTON.ink, EVEN, alpha=0.5)


def _stitches(layer: Layer, spec: str, colour: str, *, across: bool = False) -> None:
    line = curve(spec)
    points = resample(line, int(np.hypot(*np.diff(line, axis=0).T).sum() / 9))
    for point, normal in zip(points, normals(points), strict=True):
        half = normal * 3.5 if across else normal[::-1] * (2.2, -2.2)
        layer.stroke([point - half, point + half], 1.2, colour, alpha=0.7)


def _patch(layer: Layer) -> None:
    shape = "516,716! 546,708 574,706! 579,732 580,758! 550,766 522,768! 517,744"
    cloth(
        layer,
        shape,
        COTTON._replace(base="#4C5A58", ink_width=1.2),
        form=4,
        folds=["524,750 546,742 570,744"],
    )
    _stitches(layer, shape + " 516,716!", "#C8BC9C", across=True)


def _satchel(layer: Layer) -> None:
    strap = "574,430! 604,446! 520,610 420,750 300,900! 284,880! 400,722 496,590"
    cloth(layer, strap, CANVAS, form=4, cast=(3, 7, COTTON.ink, 0.45, 1))
    for seam in ("580,434 502,594 405,728 289,884", "598,444 514,606 415,744 296,895"):
        _stitches(layer, seam, CANVAS.shade)
    bag = "226,880! 350,892! 352,970 340,1030! 274,1036 212,1014! 212,950"
    cloth(layer, bag, CANVAS, folds=["226,976 232,1000 246,1018"], cast=(8, 8, COTTON.ink, 0.45, 2))
    flap = "224,878! 290,880 352,890! 350,950 330,968 274,968 222,952 216,930"
    cloth(layer, flap, CANVAS, form=6, cast=(1, 7, CANVAS.shade, 0.8, 1))
    cloth(layer, "274,936! 292,938! 288,998! 270,996!", LEATHER, form=2)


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
    _patch(layer)
    belt = "294,836! 456,852 624,834! 626,868! 456,888 292,870!"
    cloth(layer, belt, LEATHER, form=5, cast=(0, 8, COTTON.ink, 0.45, 1))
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
    _satchel(layer)
    draw_hand(layer, LOOSE_HAND, SKIN)
    layer.cast(HANGING_ARM.outline, -8, 6, COTTON.ink, 0.35, 2)
    HANGING_ARM.draw(layer, COTTON, partial(_quilt, layer, HANGING_ARM, 4))
    SLACK_CUFF.draw(layer, FADED, form=6)
    _collar(layer)
    with layer.at(*face.HEAD_AT):
        layer.cast(path(face.FACE), 4, 14, "#1A1430", 0.45, 2)
    layer.cast(FOREARM.outline, 2, -2, COTTON.ink, 0.6, 8)
    FOREARM.draw(layer, COTTON, partial(_quilt, layer, FOREARM, 4))
    flame_x, flame_y = np.add(LANTERN_AT, np.multiply(FLAME, LANTERN_SIZE))
    layer.fill(rect(0, 860, 900, 600), linear(0, 860, 0, 1300, "#20204000", "#20204080"), mode="atop")
    layer.glow(flame_x, flame_y, 330, "#FFB050", 0.85, "atop")
    with layer.at(*LANTERN_AT, scale=LANTERN_SIZE):
        lantern(layer)
    draw_hand(layer, FIST, SKIN)
    CUFF.draw(layer, FADED, form=6)
    layer.line(CUFF.seam(1), 12, "#FFC070", alpha=0.5, blur=4, mode="atop")
    layer.glow(flame_x, flame_y, 110, "#FFD890", 0.55, "atop")
