"""The railway greatcoat, without its sleeves."""

from functools import partial

from assets.art.figure.cloth import Fabric, cloth
from assets.art.kit.curves import EVEN, curve, oval, resample
from assets.art.kit.layer import Layer
from assets.art.kit.paint import path, rect
from assets.art.nana.wardrobe import FACING, GOLD, KNIT, NAVY, RIM, button

COAT_L = (
    "396,432! 346,456 300,478! 306,560 302,640 322,760 314,840 280,980 246,1200 226,1410! "
    "356,1410! 366,1150 378,930 382,800 366,640 380,520"
)
COAT_R = (
    "500,424! 548,448 592,470! 590,560 592,640 574,750 588,830 634,980 682,1200 712,1410! "
    "560,1410! 530,1150 498,930 486,800 496,640 496,520"
)


def pocket(layer: Layer) -> None:
    """Knit cuff and the back of a hand slipping into a slanted pocket, on the left of the picture."""
    layer.fill("334,928! 296,962 280,1014! 312,980", NAVY.ink)
    cloth(
        layer,
        "272,950! 304,930! 312,948 325,961! 293,1004! 282,984 278,966",
        Fabric("#FFE6D8", "#E8B0A8", "#FFF4EC", "#96504F"),
        ["260,950! 310,924! 324,954! 300,958 274,978!"],
        form=3,
    )
    cloth(
        layer,
        "260,946! 308,916! 316,938! 294,954 268,964!",
        KNIT,
        ["250,940! 310,910! 316,930! 262,960!"],
        form=3,
    )
    layer.line("304,958 310,968 313,978", 1.2, "#C08078")
    welt(layer)


def welt(layer: Layer) -> None:
    layer.fill("338,950! 344,1000 318,1066! 322,1020 300,1020!", NAVY.shade, 0.7, 1.5)
    cloth(
        layer,
        "334,926! 314,974 281,1012! 291,1023! 326,983 347,932!",
        FACING,
        cast=(2, 5, NAVY.ink, 0.45, 1),
        form=3,
    )


def coat(layer: Layer) -> None:
    cloth(
        layer,
        COAT_L,
        NAVY,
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
        NAVY,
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
        layer.contour(COAT_R, 2.7, NAVY.ink)
    for shape in ("375,800 371,930 359,1150 349,1410", "493,800 505,930 537,1150 567,1410"):
        layer.line(shape, 2.2, GOLD, EVEN, alpha=0.8)
    for lapel in (
        "392,440! 350,470 322,530! 346,546! 322,570! 346,670 382,780! 378,640 388,530",
        "502,432! 546,460 574,522! 548,538! 572,562! 534,664 486,778! 488,640 490,530",
    ):
        cloth(
            layer,
            lapel,
            FACING,
            cast=(3, 9, NAVY.ink, 0.5, 0.8),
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
            FACING,
            form=3,
            cast=(0, 4, NAVY.ink, 0.5, 0),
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
