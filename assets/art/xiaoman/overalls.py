"""The bib overalls, and the tools of her trade in their pocket."""

from assets.art.figure.cloth import cloth
from assets.art.kit.curves import Curve, curve, oval, resample
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, rect
from assets.art.xiaoman.arms import MIRROR
from assets.art.xiaoman.wardrobe import Outfit

_SHAPE = (
    "368,562! 448,568 528,562! 541,630 532,700 538,748 560,778! 566,820 592,910 604,1020 600,1200 588,1420! "
    "462,1420! 456,1220 448,1090! 440,1220 432,1420! 306,1420! 296,1200 292,1020 304,910 330,820 336,778! "
    "358,748 364,700 355,630"
)
_STRAP = "356,447! 371,441 386,437! 394,490 404,548! 374,550! 366,496"
_MOUTH = "372,826 352,872 305,906"
INSIDE_POCKET = "372,826! 352,872 305,906! 305,960! 400,960! 400,826!"
"""What hides a hand in the left hip pocket."""
_POCKET = "398,612! 448,615 498,612! 498,684! 448,702! 398,684!"


def _stitch(layer: Layer, spec: Curve, thread: str) -> None:
    line = curve(spec)
    points = resample(line, round(float(abs(line[1:] - line[:-1]).sum()) / 4.5))
    for start, end in zip(points[::2], points[1::2], strict=False):
        layer.stroke([start, end], 1.3, thread, alpha=0.8)


def overalls(layer: Layer, outfit: Outfit) -> None:
    twill = outfit.overalls

    def wear() -> None:
        for x, y, width, height in ((400, 620, 44, 40), (360, 1090, 26, 150), (516, 1090, 24, 150)):
            layer.fill(oval(x, y, width, height), twill.light, 0.4, 16)
        layer.fill(oval(452, 722, 110, 30), twill.shade, 0.5, 14)

    cloth(
        layer,
        _SHAPE,
        twill,
        [
            "540,600! 520,660 508,716! 520,706! 524,770! "
            "540,830 562,930 568,1010 558,1120 540,1420! 620,1420! 620,600!",
            "448,1070! 476,1052 500,1030! 482,1070 474,1120! 486,1420! 400,1420! 420,1240 436,1120!",
            "358,690! 386,726 424,748! 386,742 356,728!",
            "340,900! 332,1040 344,1200! 342,1040",
        ],
        folds=[
            "450,1072 476,1054 498,1030",
            "448,812 447,950 448,1090",
            "366,706 384,728 408,742",
            "530,712 516,732 498,744",
            "310,1180 340,1230 384,1262",
            "590,1150 560,1210 520,1240",
        ],
        cast=(4, 4, "#50282C", 0.35, 1),
        pattern=wear,
    )
    band = "338,776! 448,786 558,776! 564,806! 448,817 332,806!"
    cloth(layer, band, twill, cast=(0, 4, twill.ink, 0.35, 1), form=5)
    for spec in ("370,574 448,579 526,574", "340,783 448,793 556,783", "470,822 468,930 452,956"):
        _stitch(layer, spec, outfit.thread)
    _tools(layer)
    cloth(layer, _POCKET, twill, cast=(2, 4, twill.ink, 0.4, 1), form=5)
    _stitch(layer, "404,622 448,625 492,622! 492,680! 448,695! 404,680! 404,622", outfit.thread)
    _stitch(layer, "434,626 434,688", outfit.thread)
    for side in ((), MIRROR):
        with layer.at(*side):
            _stitch(layer, "373,580 362,632 371,700 364,750 350,772", outfit.thread)
            _strap(layer, outfit)
            _button(layer, 348, 792, 7)
            _hip_pocket(layer, outfit)


def _hip_pocket(layer: Layer, outfit: Outfit) -> None:
    layer.line(_MOUTH, 2.4, outfit.overalls.ink, (0.6, 1, 1))
    _stitch(layer, "378,830 357,877 306,914", outfit.thread)


def _strap(layer: Layer, outfit: Outfit) -> None:
    cloth(layer, _STRAP, outfit.overalls, cast=(2, 4, "#50282C", 0.35, 1), form=4)
    for spec in ("362,450 371,496 378,540", "382,443 389,490 398,540"):
        _stitch(layer, spec, outfit.thread)
    for width, colour in ((5.4, "#3C3444"), (3, "#E0DCD8")):
        layer.stroke("373,544! 405,542! 399,562 398,582 390,590 382,582 380,562 373,544!", width, colour)
        layer.stroke(rect(369, 520, 34, 9, 3), width * 0.8, colour)
    _button(layer, 390, 578, 7.5)


def _button(layer: Layer, x: float, y: float, radius: float) -> None:
    layer.fill(
        oval(x, y, radius), linear(x - radius, y - radius, x + radius, y + radius, "#FFE8B0", "#A86830")
    )
    layer.stroke(oval(x, y, radius), 1.3, "#4E2E1E")
    layer.fill(oval(x, y, radius * 0.35), "#8A5426")


def _tools(layer: Layer) -> None:
    """A grease pencil, and a roll of splicing tape."""
    with layer.at(419, 616, -7):
        pencil = "-6,10! -6,-46! 0,-64! 6,-46! 6,10!"
        layer.cast(pencil, 3, 3, "#201838", 0.4, 1)
        layer.fill(pencil, linear(-6, 0, 6, 0, "#F87860", "#D83838", "#9C2430"))
        layer.fill("-6,-46! 0,-64! 6,-46! 0,-43!", "#F8DCB0")
        layer.fill("-2.4,-57! 0,-64! 2.4,-57!", "#40242C")
        layer.contour(pencil, 1.4, "#4C1820")
    layer.cast(oval(467, 610, 24), 3, 2, "#201838", 0.4, 1)
    for width, colour in ((15, "#5C4844"), (12.4, "#FAF0D8")):
        layer.stroke(oval(467, 610, 17), width, colour)
    layer.stroke(oval(467, 610, 12), 2.6, "#C09460")
    layer.stroke(oval(467, 610, 19), 0.8, "#C8B498")
