"""The railway greatcoat, with both hands in its pockets."""

from functools import partial

from assets.art.kit.curves import EVEN, curve, oval, resample, shifted
from assets.art.kit.layer import Layer
from assets.art.kit.paint import Colour, linear, path, rect
from assets.art.nana.cloth import (
    GOLD,
    KNIT,
    KNIT_INK,
    KNIT_SHADE,
    NAVY,
    NAVY_INK,
    NAVY_SHADE,
    RIM,
    button,
    cloth,
)

SLEEVE_L = (
    "300,478! 278,500 264,580 244,690 224,762 218,786! 220,812 236,884 254,956! 290,946 "
    "318,920! 302,858 290,812! 293,800 289,788! 312,700 336,600 326,520"
)
SLEEVE_R = (
    "592,470! 616,492 632,574 654,684 676,754 682,778! 682,804 668,878 652,952! 616,942 "
    "588,916! 602,852 612,804! 608,794 612,782! 588,690 566,590 570,510"
)
COAT_L = (
    "396,432! 346,456 300,478! 306,560 302,640 322,760 314,840 280,980 246,1200 226,1410! "
    "356,1410! 366,1150 378,930 382,800 366,640 380,520"
)
COAT_R = (
    "500,424! 548,448 592,470! 590,560 592,640 574,750 588,830 634,980 682,1200 712,1410! "
    "560,1410! 530,1150 498,930 486,800 496,640 496,520"
)


def navy() -> Colour:
    return linear(0, 450, 0, 1400, "#3A4680", NAVY, "#282C5A")


def arm(layer: Layer, side: int) -> None:
    if side == 0:
        cloth(
            layer,
            SLEEVE_L,
            navy(),
            NAVY_SHADE,
            NAVY_INK,
            [
                "308,530! 294,630 262,730! 280,712! 272,750 238,780! 272,772! 232,806! 266,800! 246,832! "
                "270,822! 276,890 294,960! 350,960! 350,540!",
                "268,560! 284,600 292,650! 278,612",
            ],
            [
                "284,502! 270,590 248,700! 274,630 292,540",
                "224,782! 250,750 260,724! 240,750",
                "226,822! 248,900! 248,858",
            ],
            ["290,790 264,790 236,802", "290,788 280,764 282,730", "290,810 268,818 248,834"],
            pattern=lambda: cuff(layer, "240,922 278,912 312,886"),
        )
        return
    cloth(
        layer,
        SLEEVE_R,
        navy(),
        NAVY_SHADE,
        NAVY_INK,
        [
            "590,520! 602,620 638,722! 620,704! 630,744 664,772! 630,764! 670,798! 636,792! 658,826! "
            "634,816! 628,886 612,960! 550,960! 550,520!",
            "628,560! 616,600 610,646! 622,610",
        ],
        ["602,492! 618,580 644,690! 632,590 616,514", "676,774! 652,742 642,718! 662,742"],
        ["612,782 638,782 666,794", "612,780 622,756 620,724", "612,804 636,812 656,828"],
        pattern=lambda: cuff(layer, "592,882 628,908 666,918"),
    )
    layer.edge(SLEEVE_R, -6, 1, RIM, alpha=0.6, blur=0.7)
    layer.contour(SLEEVE_R, 2.7, NAVY_INK)


def pocket(layer: Layer) -> None:
    """Knit cuff and the back of a hand slipping into a slanted pocket, on the left of the picture."""
    layer.fill("334,928! 296,962 280,1014! 312,980", NAVY_INK)
    cloth(
        layer,
        "272,950! 304,930! 312,948 325,961! 293,1004! 282,984 278,966",
        "#FFE6D8",
        "#E8B0A8",
        "#96504F",
        ["260,950! 310,924! 324,954! 300,958 274,978!"],
        light="#FFF4EC",
        form=3,
    )
    cloth(
        layer,
        "260,946! 308,916! 316,938! 294,954 268,964!",
        KNIT,
        KNIT_SHADE,
        KNIT_INK,
        ["250,940! 310,910! 316,930! 262,960!"],
        light="#FFFFFF",
        form=3,
    )
    layer.line("304,958 310,968 313,978", 1.2, "#C08078")
    layer.fill("338,950! 344,1000 318,1066! 322,1020 300,1020!", NAVY_SHADE, 0.7, 1.5)
    cloth(
        layer,
        "334,926! 314,974 281,1012! 291,1023! 326,983 347,932!",
        "#3A4680",
        NAVY_SHADE,
        NAVY_INK,
        cast=(2, 5, NAVY_INK, 0.45, 1),
        form=3,
    )


def coat(layer: Layer) -> None:
    arm(layer, 0)
    arm(layer, 1)
    cloth(
        layer,
        COAT_L,
        navy(),
        NAVY_SHADE,
        NAVY_INK,
        [
            "298,640! 326,684 372,700! 378,764! 348,738! 350,800! 334,772! 330,850 300,940! 270,940!",
            "300,1030! 270,1200 252,1410! 300,1410! 294,1220 310,1090! 300,1110!",
            "352,960! 338,1100 316,1240 312,1410! 340,1410! 338,1200",
        ],
        [
            "284,1020! 256,1200 238,1410! 250,1410! 266,1200",
            "326,1040! 302,1200 300,1410! 310,1410! 312,1200",
            "312,590! 316,640 336,668! 324,630",
        ],
        [
            "300,1034 272,1190 254,1380",
            "346,1030 324,1190 314,1380",
            "326,770 340,790 344,826",
            "322,836 338,850 340,880",
            "318,700 334,790 316,900",
        ],
        cast=(11, 6, "#4A2C50", 0.42, 0.6),
    )
    cloth(
        layer,
        COAT_R,
        navy(),
        NAVY_SHADE,
        NAVY_INK,
        [
            "600,520! 572,600 560,670 500,706! 500,750! 540,734! 534,800! 556,770! 560,860 600,960! 660,960!",
            "596,1020! 600,1110! 586,1080! 606,1220 614,1410! 672,1410! 640,1200",
            "626,1000! 664,1220 684,1410! 730,1410! 680,1000!",
            "536,940! 560,1160 580,1410! 600,1410! 578,1160",
        ],
        [
            "566,1020! 590,1200 602,1410! 612,1410! 598,1200",
            "612,1040! 650,1200 676,1410! 682,1410! 656,1200",
        ],
        [
            "598,1024 636,1190 666,1380",
            "550,1000 580,1170 598,1380",
            "570,760 552,786 546,820",
            "580,832 560,846 552,876",
        ],
        cast=(-7, 4, "#4A2C50", 0.4, 0.6),
    )
    with layer.clip(rect(600, 980, 200, 420)):
        layer.edge(COAT_R, -6, 0, RIM, alpha=0.55, blur=0.7)
        layer.contour(COAT_R, 2.7, NAVY_INK)
    for shape in ("375,800 371,930 359,1150 349,1410", "493,800 505,930 537,1150 567,1410"):
        layer.line(shape, 2.2, GOLD, EVEN, alpha=0.8)
    for side, place in enumerate(((0, 0, 0, 1), (906, -4, 0, -1))):
        with layer.at(*place):
            pocket(layer)
        with layer.clip(rect(0, 780, 900, 300)):  # the forearm comes forward again, over the coat
            arm(layer, side)
    for lapel in (
        "392,440! 350,470 322,530! 346,546! 322,570! 346,670 382,780! 378,640 388,530",
        "502,432! 546,460 574,522! 548,538! 572,562! 534,664 486,778! 488,640 490,530",
    ):
        cloth(
            layer,
            lapel,
            "#3E4A86",
            NAVY_SHADE,
            NAVY_INK,
            cast=(3, 9, NAVY_INK, 0.5, 0.8),
            form=6,
            pattern=partial(piping, layer, lapel),
        )
    for x, y in ((356, 796), (355, 872), (346, 720), (518, 800), (526, 872)):
        button(layer, x, y)
    for shape, x, y in (
        ("348,455! 308,474! 310,486! 353,468!", 340, 466),
        ("548,447! 596,470! 592,483! 542,460!", 554, 458),
    ):
        cloth(
            layer,
            shape,
            "#3E4A86",
            NAVY_SHADE,
            NAVY_INK,
            form=3,
            cast=(0, 4, NAVY_INK, 0.5, 0),
            pattern=partial(layer.stroke, path(shape), 6, GOLD),
        )
        button(layer, x, y, 4.5)
    chain = resample(curve("446,826 456,880 486,902 514,890 526,874"), 30)
    for x, y in chain:
        layer.fill(oval(x, y, 2.8), "#4E2E1E")
        layer.fill(oval(x - 0.3, y - 0.3, 1.9), "#F6D488")


def piping(layer: Layer, shape: str) -> None:
    layer.stroke(path(shape), 12, GOLD)
    layer.stroke(path(shape), 8.5, "#3A4680")


def cuff(layer: Layer, spec: str) -> None:
    for dy in (0, 12):
        layer.stroke(
            shifted(spec, 0, dy),
            4.5,
            linear(230, 0, 670, 0, "#FFE09A", (0.18, "#A87A44"), (0.8, "#A87A44"), "#F0CE8A"),
        )
