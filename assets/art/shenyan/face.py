"""A long, quiet face and its mouths. Head space has its origin on the eye line; the face is 176 wide."""

from assets.art.figure.hand import Skin
from assets.art.kit.curves import curve, oval, shifted
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear
from assets.art.shenyan import hair

HEAD_AT = (451, 219, -3, 1.0)
BASE, SHADE, DEEP, LINE = "#FDE4D4", "#E8B4A8", "#C88C8A", "#7E4442"
SKIN = Skin("#FBDECC", "#DCA498", "#F09484", LINE, (1.02, 0.95, 1, 0.88, 0.88, 0.76))
JAW = "-89,-30 -87,2 -86,24 -80,52 -70,77! -50,100 -28,118! -13,122 4,119! 38,101 67,77! 79,48 86,16 90,-30"
FACE = "-89,-30! " + JAW.split(" ", 1)[1] + "! 82,-104 0,-140 -80,-104"
EYES_AT = ((-49, -0.9), (35, 1.0))
EAR = "82,4! 93,-9 104,-5 105,16 97,38 87,51 78,46!"


def base(layer: Layer) -> None:
    hair.nape(layer)
    layer.fill(EAR, "#F2C6B4")
    layer.fill("86,12! 96,0 99,18 86,38!", DEEP, 0.7, 0.6)
    layer.contour(EAR, 1.8, LINE)
    layer.line("88,6 96,-2 100,12 93,32", 1.3, LINE)
    layer.line("86,16 91,22 87,33", 1.2, LINE)
    layer.fill(FACE, linear(0, -40, 0, 125, "#FCDECE", BASE, "#FADCCC"))
    with layer.clip(FACE):
        layer.edge(FACE, -13, -3, SHADE, alpha=0.55, blur=6)
        for x, stretch in EYES_AT:
            layer.fill(oval(x + 10 * stretch, 38, 24, 11), "#F89C8C", 0.2, 9)
            layer.fill(oval(x - 2 * stretch, -12, 28, 10), "#DE9C90", 0.5, 4)
        layer.fill("68,-60! 72,-4 70,28 58,56 46,82 14,116! 20,140! 120,140! 120,-60!", SHADE, 0.75, 0.9)
        layer.fill(oval(0, -100, 110, 44), SHADE, 0.7, 10)
        for blur, colour, dy in ((0.9, "#F4A490", 10), (0.25, "#DDA69E", 9)):
            for lock in hair.fringe():
                layer.fill(shifted(lock.shape, 4, dy), colour, 1, blur)
        layer.edge(FACE, 2.5, -1, "#FFF4EC", alpha=0.5, blur=0.8)
        with layer.at(0, -3):
            _nose(layer)
    layer.line(JAW, 2.2, LINE, (0.3, 0.7, 1, 0.8, 0.7, 1, 1.15, 0.8, 0.3))


def _nose(layer: Layer) -> None:
    layer.fill("-4,-8! -7,14 -4,38 1,53! -13,61! -21,56! -13,50! -11,22", SHADE, 0.5, 1)
    layer.fill("-21,56! -12,58 -1,55! -10,64!", DEEP, 0.45, 0.7)
    layer.line("-16,24 -18,38 -22,51! -16,57", 1.4, "#A4645C", (0, 0.35, 0.8, 1.1, 0.3))
    layer.line("-7,57 -3,55.5 0,56", 1.6, "#A4645C")
    layer.line("-13,22 -15,36 -17.5,48", 2.2, "#FFF6EE", alpha=0.7, blur=0.6)


LIPS = {
    "calm": "-16,-.2 -7,.4 0,1 9,.4 19,-1.2",
    "flat": "-15,1 0,1 17,1",
    "smile": "-19,-3 -9,.8 1,1.8 12,0 22,-4.4",
    "smirk": "-15,1.6 -4,2 8,.6 16,-2 22,-6",
    "sad": "-16,4 -7,.8 4,.4 17,4",
    "pressed": "-13,3.4 -3,-.6 6,-.4 15,4",
    "unsure": "-13,1 -6,2 1,.4 7,1.6 14,.2",
    "pursed": "-4,2 5,.6 17,1.6",
}
OPEN_MOUTHS = {
    "joy": "-20,-3.6! 0,-1.6 23,-5.4! 13,5 1,8.4 -11,5.6",
    "talk": "-14,0! 0,-1.6 16,-.6! 9,5.4 0,7 -8,5.4",
    "parted": "-13,2! 0,-.6 14,2! 0,4",
    "oh": "-8,2! 0,-2 9,2! 6,8 0,9.6 -5,8",
    "set": "-18,5! -9,-.6 1,-1.4 11,-.6 20,5! 1,5.8",
}
TEETH = {"joy": 3, "talk": 1, "set": 4.4}
"""The mouths that show the upper teeth, and down to what height."""


def mouth(layer: Layer, kind: str) -> None:
    with layer.at(-11, 82):
        drop = curve(OPEN_MOUTHS[kind], True)[:, 1].max() - 1.5 if kind in OPEN_MOUTHS else 1
        layer.fill(oval(0, drop + 3, 12, 3.4), "#E8988C", 0.35, 2)
        layer.line(shifted("-7,9.4 1,10.6 9,9.4", 0, drop * 0.8), 3, DEEP, alpha=0.6, blur=0.6)
        if kind in LIPS:
            layer.line(LIPS[kind], 2.2, "#783A3C", (0.2, 1, 0.8, 0.5, 0.85, 1, 0.25))
            return
        opening = OPEN_MOUTHS[kind]
        layer.fill(opening, "#7E3440")
        with layer.clip(opening):
            layer.fill(oval(2, drop + 2, 11, drop * 0.5), "#DC8080", blur=0.6)
            if kind in TEETH:
                layer.fill(oval(1, TEETH[kind] - 8, 32, 8), "#FFF8F2")
        layer.contour(opening, 1.5, "#783A3C")
