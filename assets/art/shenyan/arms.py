"""Arms and hands, drawn for the left of the picture and mirrored for the right."""

from functools import partial

from assets.art.figure.canvas import Placement
from assets.art.figure.cloth import Tube
from assets.art.figure.hand import Finger, Hand, draw_hand
from assets.art.kit.layer import Layer
from assets.art.shenyan.clothes import quilt, ribs, stripes
from assets.art.shenyan.face import SKIN
from assets.art.shenyan.wardrobe import PADDING, POPLIN, WOOL, Outfit

LEFT: Placement = (0, 0, 0, 1)
RIGHT: Placement = (908, -4, 0, -1)

_ARMPIT = "300,490! 292,590 278,690 252,756! 284,746! 284,960! 350,960! 350,490!"
PADDED_HANGING = Tube(
    "290,420 260,446 243,510 234,610 226,700 224,736 229,758 227,790 236,860 252,912",
    "316,450 328,560 320,680 312,746 313,800 316,860 316,902",
    [_ARMPIT],
    folds=["310,734 282,742 252,762", "312,770 290,774 268,788"],
)
PADDED_UPPER = Tube(
    "290,420 256,446 236,514 222,610 212,700 212,750", "316,450 326,560 316,660 298,760", [_ARMPIT]
)
PADDED_FOREARM = Tube(
    "212,700 211,752 232,788 278,784 326,742 374,684",
    "242,684 260,674 276,656 298,636 320,618",
    ["380,660! 318,722 274,750! 270,728! 250,766! 200,750! 200,810! 390,810!"],
    lights=["270,672! 296,646 320,628! 302,652"],
    folds=["248,682 256,704 252,732"],
)
HANGING_CUFF = Tube("259,902 261,918 264,934", "312,894 312,910 312,928")
RAISED_CUFF = Tube("362,688 372,674 381,662", "318,634 329,625 341,616")

SHIRT_HANGING = Tube(
    "294,424 266,446 250,506 242,600 236,690 234,740",
    "316,460 326,560 320,660 314,740",
    [_ARMPIT],
    folds=["312,560 300,610 280,660", "312,700 284,708 256,724"],
)
SHIRT_UPPER = Tube(
    "294,424 264,446 246,510 232,610 222,700 221,746",
    "316,460 324,560 312,660 296,756",
    [_ARMPIT],
    folds=["312,560 296,610 272,656"],
)
SHIRT_ELBOW = Tube(
    "222,700 220,748 238,777 270,776 298,756",
    "240,692 248,686 258,678",
    ["300,730! 268,752! 262,730! 246,760! 210,744! 210,800! 310,800!"],
    folds=["244,696 250,720 246,746"],
)
HANGING_ROLL = Tube("232,728 230,746 234,766", "315,728 317,746 313,766", folds=["234,744 270,754 312,742"])
RAISED_ROLL = Tube("290,766 304,756 314,741", "246,690 256,678 271,670", folds=["258,682 284,712 302,752"])

RELAXED = Hand(
    "266,922! 266,952 262,980 265,1004! 318,1002! 317,970 311,946 309,920!",
    ["266,926 266,952 262,980 263,1002", "309,924 311,946 318,966"],
    [
        Finger("272,997 273,1024 280,1039 289,1047", 18, parted=0),
        Finger("283,1001 286,1033 295,1051 306,1059", 20),
        Finger("296,1001 300,1035 310,1053 321,1061", 21),
        Finger("309,996 317,1028 325,1044 333,1052", 20.5, parted=0.05),
    ],
    [Finger("304,956 325,984 335,1016", 23, nail=True)],
    ["250,916! 330,916! 330,942! 290,946 250,954!"],
    ["283,964 281,978 282,990", "297,962 297,976 297,990"],
)
BARE_RELAXED = RELAXED._replace(
    back="241,750! 242,800 254,870 266,932 262,980 265,1004! 318,1002! 317,970 308,930 308,800 308,750!",
    edges=["241,750 242,800 254,870 266,932 262,980 263,1002", "308,750 308,800 306,900 310,940 318,966"],
    shadows=["230,750! 320,750! 320,970! 298,930 292,860 286,790! 234,782!"],
)
_BACK = "336,623! 356,602 374,576 400,560! 418,590 420,634! 398,645 373,667!"
_EDGES = ("338,621 356,602 374,576 401,559", "375,665 398,646 418,638")
_HEEL = ("330,630! 372,644 396,628 424,622! 424,680! 360,680!",)
_TENDONS = ("372,606 384,592 396,584", "380,618 392,610 404,604")
HOOKED = Hand(
    _BACK,
    _EDGES,
    [
        Finger("409,628 428,630 433,639", 18, parted=0.1),
        Finger("411,610 438,608 444,620", 20.5),
        Finger("409,591 442,586 452,598", 21.5),
        Finger("403,571 437,564 452,576", 21.5, parted=0),
    ],
    [Finger("380,594 402,560 422,546 436,544", 23, nail=True)],
    _HEEL,
    _TENDONS,
)
SPREAD = Hand(
    _BACK,
    _EDGES,
    [
        Finger("411,629 440,624 457,620 468,619", 18, nail=True, parted=0.1),
        Finger("412,610 448,600 470,596 485,595", 20.5, nail=True),
        Finger("409,590 448,577 472,573 489,573", 21.5, nail=True),
        Finger("403,570 438,553 460,548 476,548", 21.5, nail=True, parted=0),
    ],
    shadows=_HEEL,
    creases=_TENDONS,
)


def _bared(hand: Hand) -> Hand:
    """A raised hand in one piece with its forearm, so that the wrist has no seam."""
    return hand._replace(
        back="262,682! 304,653 344,625 374,579 400,560! 418,590 420,636! 394,645 370,660 336,703 298,750!",
        edges=("262,682 304,653 344,625 374,579 400,560", "420,636 394,645 370,660 336,703 298,750"),
        shadows=["290,760! 254,690! 274,672! 302,712! 340,674 372,644 424,624! 424,680!"],
    )


def hanging(layer: Layer, outfit: Outfit) -> None:
    if outfit == "work":
        draw_hand(layer, RELAXED, SKIN)
        HANGING_CUFF.draw(layer, WOOL, partial(ribs, layer, HANGING_CUFF, 8), form=4)
        PADDED_HANGING.draw(layer, PADDING, partial(quilt, layer, PADDED_HANGING))
    else:
        draw_hand(layer, BARE_RELAXED, SKIN)
        SHIRT_HANGING.draw(layer, POPLIN, partial(stripes, layer, SHIRT_HANGING, 8))
        HANGING_ROLL.draw(layer, POPLIN, form=5)


def upper_arm(layer: Layer, outfit: Outfit) -> None:
    if outfit == "work":
        PADDED_UPPER.draw(layer, PADDING, partial(quilt, layer, PADDED_UPPER))
    else:
        SHIRT_UPPER.draw(layer, POPLIN, partial(stripes, layer, SHIRT_UPPER, 8))


def forearm(layer: Layer, hand: Hand, outfit: Outfit) -> None:
    if outfit == "work":
        draw_hand(layer, hand, SKIN)
        RAISED_CUFF.draw(layer, WOOL, partial(ribs, layer, RAISED_CUFF, 8), form=4)
        PADDED_FOREARM.draw(layer, PADDING, partial(quilt, layer, PADDED_FOREARM, 46), open_start=True)
    else:
        draw_hand(layer, _bared(hand), SKIN)
        SHIRT_ELBOW.draw(layer, POPLIN, open_start=True)
        RAISED_ROLL.draw(layer, POPLIN, form=5)
