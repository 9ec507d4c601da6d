"""His trunk and legs: the padded jacket over a roll-neck, or shirtsleeves."""

from functools import partial

import numpy as np

from assets.art.figure.cloth import Fabric, Tube, cloth
from assets.art.kit.curves import EVEN, oval, shifted
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, rect
from assets.art.shenyan import things
from assets.art.shenyan.face import DEEP, LINE, SKIN
from assets.art.shenyan.wardrobe import CORDUROY, DRILL, LEATHER, PADDING, POPLIN, SERGE, WOOL, Outfit

JERSEY = Tube("392,368 360,600 360,880", "520,360 540,600 540,880")
ROLL = Tube(
    "406,334 401,350 401,368 398,384",
    "502,320 508,338 509,358 513,376",
    ["390,320! 520,300! 520,400! 490,400! 490,356! 450,364 410,344!"],
    folds=["404,362 428,374 462,374", "470,364 492,356 506,346"],
)
PANELS = (
    "396,372! 340,398 286,422! 296,520 308,620 310,760 300,880 298,948! 350,960 408,962! "
    "410,780 406,600 402,470",
    "514,364! 570,392 622,418! 612,520 600,620 598,760 608,880 610,946! 550,960 484,962! "
    "480,780 484,600 496,470",
)
SHIRT_FRONT = Tube("284,380 312,620 322,840", "624,376 596,620 586,840")
QUILTING = Tube("280,390 300,640 292,960", "628,386 606,640 616,958")


def quilt(layer: Layer, tube: Tube, pitch: float = 62) -> None:
    """Rings of stitching, with the wadding swelling between them."""
    for along in np.arange(pitch, tube.length - 12, pitch) / tube.length:
        seam = tube.ring(along)
        layer.line(shifted(seam, 0, -7), 16, PADDING.shade, EVEN, alpha=0.5, blur=4)
        layer.line(shifted(seam[:15], 0, 13), 14, PADDING.light, alpha=0.42, blur=4)
        layer.line(seam, 1.5, PADDING.ink, EVEN, alpha=0.7)


def ribs(layer: Layer, tube: Tube, count: int) -> None:
    for around in np.linspace(-0.92, 0.92, count):
        layer.line(tube.seam(around), 1.4, WOOL.shade, EVEN, alpha=0.6)


def stripes(layer: Layer, tube: Tube, count: int) -> None:
    for around in np.linspace(-0.94, 0.94, count):
        layer.stroke(tube.seam(around), 1.3, "#6C90C0", alpha=0.36)


def _neck(layer: Layer) -> None:
    shape = "406,280! 410,336 406,372 384,396! 446,480! 526,390! 504,362 499,320 504,260!"
    layer.fill(shape, SKIN.base)
    with layer.clip(shape):
        layer.fill("390,260! 530,260! 540,400! 494,392! 486,340! 450,362 408,340!", SKIN.shade, 0.95, 0.8)
        layer.fill("437,370! 443,379 441,390! 447,379", DEEP, 0.4, 0.8)
    for spec in ("406,290 410,336 406,372 390,392", "504,280 499,320 504,362 520,386"):
        layer.line(spec, 2.1, LINE, EVEN)
    for spec in ("486,346 472,384 456,412", "408,412 426,414 438,422", "454,422 470,412 494,408"):
        layer.line(spec, 1.3, LINE, alpha=0.5)


def trousers(layer: Layer, outfit: Outfit) -> None:
    cloth(
        layer,
        "326,826! 580,826! 596,930 600,1050 588,1330! 470,1330! 460,1140 452,1040! 442,1140 428,1330! "
        "310,1330! 304,1050 310,930",
        SERGE if outfit == "work" else DRILL,
        [
            "566,830! 572,980 556,1330! 620,1330! 620,830!",
            "452,1020! 432,1120 412,1330! 440,1330!",
        ],
        ["364,980! 359,1140 360,1330! 365,1140", "524,980! 522,1140 522,1330! 528,1140"],
        [
            "444,860 446,960 452,1040",
            "466,862 468,960 452,990",
            "350,862 336,910 312,944",
            "556,862 570,910 596,944",
            "382,862 378,920 368,1000",
            "514,862 518,920 526,1000",
        ],
    )
    layer.fill(rect(0, 900, 900, 600), linear(0, 900, 0, 1300, "#30245A00", "#30245A70"), mode="atop")
    cloth(layer, "324,826! 450,836 582,824! 585,850! 450,863 321,852!", LEATHER, form=4)
    for width, colour in ((6.5, LEATHER.ink), (3.8, "#C4C8D4")):
        layer.stroke(rect(428, 833, 36, 32, 4), width, colour)
        layer.stroke("430,849 450,849", width * 0.8, colour)


def _button(layer: Layer, x: float, y: float, radius: float, fabric: Fabric) -> None:
    layer.fill(oval(x + 1, y + 2, radius), fabric.ink, 0.4, 1)
    layer.fill(
        oval(x, y, radius), linear(x - radius, y - radius, x + radius, y + radius, fabric.light, fabric.shade)
    )
    layer.stroke(oval(x, y, radius), 1.2, fabric.ink)
    layer.stroke(oval(x, y, radius * 0.55), 0.8, fabric.ink, alpha=0.5)


def _breast_pocket(layer: Layer, fabric: Fabric, filled: bool) -> None:
    if filled:
        with layer.at(548, 548, 2):
            things.pocketed(layer)
    pocket = "514,546! 548,548 584,545! 583,612! 549,624! 515,614!"
    cloth(layer, pocket, fabric._replace(ink_width=1.5), form=4, cast=(2, 3, fabric.shade, 0.7, 1))
    layer.line("515,559 548,561 583,558", 1.1, fabric.ink, EVEN, alpha=0.6)


def work(layer: Layer, notebook: bool) -> None:
    _neck(layer)
    cloth(layer, "384,392! 396,346 450,330 514,340 528,384! 450,440", CORDUROY._replace(base="#503434"))
    cloth(
        layer,
        JERSEY.outline,
        WOOL,
        ["390,360! 524,356! 506,404! 450,410 410,398!", "400,780! 446,800 490,796! 446,812"],
        folds=["412,784 446,801 478,799", "400,842 450,850 500,842"],
        pattern=partial(ribs, layer, JERSEY, 17),
    )
    ROLL.draw(layer, WOOL, partial(ribs, layer, ROLL, 14), form=6)
    shadows = [
        "604,480! 580,580 576,720 566,800! 582,790! 580,970! 630,970! 630,480!",
        "296,540! 322,610 330,700! 318,680! 318,800! 290,800!",
    ]
    for panel in PANELS:
        pattern = partial(quilt, layer, QUILTING, 68)
        cloth(layer, panel, PADDING, shadows, pattern=pattern, cast=(7, 5, PADDING.ink, 0.38, 1.5), form=14)
    for placket in ("382,470 386,600 390,780 388,960", "516,470 504,600 500,780 504,960"):
        layer.line(placket, 1.4, PADDING.ink, EVEN, alpha=0.7)
    for y in range(520, 940, 96):
        _button(layer, 394 + min(y - 520, 200) / 40, y, 8, CORDUROY)
        layer.line([(489 + max(620 - y, 0) / 14, y), (499 + max(620 - y, 0) / 14, y)], 2.6, PADDING.ink)
    for welt in ("346,790! 358,794! 334,878! 322,874!", "562,790! 550,794! 574,878! 586,874!"):
        cloth(layer, welt, PADDING, form=2)
    _breast_pocket(layer, PADDING, notebook)
    _collar(layer, "396,346! 372,366 346,402 336,446! 374,452 404,474! 402,420 395,380", -0.3)
    _collar(layer, "510,338! 538,358 566,396 574,442! 530,450 494,474! 504,420 513,374", 0.3)


def _collar(layer: Layer, shape: str, lean: float) -> None:
    def wales() -> None:
        for x in range(280, 620, 6):
            layer.line([(x, 330), (x + lean * 150, 480)], 1.4, CORDUROY.shade, EVEN, alpha=0.4)

    cloth(layer, shape, CORDUROY, pattern=wales, form=7, cast=(3, 8, PADDING.ink, 0.5, 1.5))


def summer(layer: Layer, notebook: bool) -> None:
    cloth(layer, "402,384! 406,358! 450,340 503,350! 510,378! 450,420", POPLIN._replace(base=POPLIN.shade))
    _neck(layer)
    cloth(
        layer,
        "400,378! 418,420 444,462! 478,416 510,372! 566,398 618,422! 606,520 594,620 586,720 590,790 "
        "580,826! 520,834 450,836 380,834 326,828! 316,792 322,720 314,620 302,520 290,426! 344,402",
        POPLIN,
        [
            "604,470! 584,570 570,680 540,770! 562,748! 550,836! 630,836! 630,470!",
            "304,540! 334,620 352,716! 332,690! 340,770! 310,760!",
            "368,836! 356,764! 388,836!",
            "400,838! 408,786! 416,838!",
            "488,838! 516,752! 508,838!",
        ],
        folds=[
            "370,830 358,772",
            "404,832 408,796",
            "496,832 514,762",
            "556,826 570,776",
            "318,600 334,650 348,704",
        ],
        cast=(0, 6, DRILL.ink, 0.4, 1),
        pattern=partial(stripes, layer, SHIRT_FRONT, 26),
    )
    layer.line("459,450 457,640 460,834", 5, POPLIN.shade, EVEN, alpha=0.6)
    layer.line("456,446 454,640 457,834", 1.5, POPLIN.ink, EVEN)
    layer.line("434,450 432,640 435,834", 1, POPLIN.ink, EVEN, alpha=0.5)
    for y in range(492, 820, 76):
        _button(layer, 444, y, 4.6, POPLIN)
    for yoke in ("296,444 340,428 378,412", "612,440 570,424 536,408"):
        layer.line(yoke, 1.1, POPLIN.ink, alpha=0.5)
    _breast_pocket(layer, POPLIN, notebook)
    for wing in (
        "406,356! 390,374 378,402 378,440! 402,430 422,428! 410,396",
        "503,348! 522,368 534,398 530,438! 498,428 472,426! 494,390",
    ):
        cloth(layer, wing, POPLIN, form=4, cast=(3, 6, POPLIN.shade, 0.9, 0.8))
