"""His notebook and his enamel mug, each around its own origin."""

from assets.art.figure.cloth import Fabric, cloth
from assets.art.kit.curves import EVEN, oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, rect

OILCLOTH = Fabric("#9C4438", "#602834", "#CC7858", "#38181E", 1.6)
PAGES = Fabric("#FFF4DC", "#D8BCA8", "#FFFFFF", "#8E6A60", 1.2)
ENAMEL = Fabric("#F8F4EA", "#B4B4CC", "#FFFFFF", "#4C4C68", 1.8)
RIM, RED, GILT = "#28488C", "#C83C38", "#F0D090"


def pocketed(layer: Layer) -> None:
    """The origin is the pocket's mouth."""
    cloth(layer, "-25,-27! 19,-29! 19,8! -25,8!", PAGES, form=1)
    cloth(layer, "-28,-24! 15,-24! 15,8! -28,8!", OILCLOTH, form=3)
    with layer.at(26, 0, 3):
        _pencil(layer, 36)


def notebook(layer: Layer) -> None:
    """Open towards him, so the covers show. The origin is the middle of the spine."""
    with layer.at(6, -50, 14):
        _pencil(layer, 58)
    cloth(layer, "-64,-76! -30,-74 0,-62! 34,-76 72,-78! 72,40! -64,40!", PAGES, form=2)
    layer.line("-60,-72 -30,-70 0,-60! 34,-72 68,-74", 0.8, PAGES.ink, EVEN, alpha=0.6)
    cloth(layer, "0,-58! 76,-72! 76,54! 0,68!", OILCLOTH, form=5)
    cloth(layer, "-70,-70! 0,-58! 0,68! -70,56!", OILCLOTH._replace(base="#843838"), form=5)
    cloth(layer, "-5,-59! 0,-57.5 5,-59! 5,67! 0,69 -5,67!", OILCLOTH._replace(base="#54303A"), form=1)
    with layer.at(41, -40, -10.5):
        layer.stroke(rect(-26, -16, 51, 23), 1, GILT)
        layer.text("观测簿", 0, 1, 14, GILT, serif=True, tracking=1, centred=True)


def _pencil(layer: Layer, length: float) -> None:
    barrel = rect(-4, -length, 8, length + 6, 1.5)
    layer.fill(barrel, linear(-4, 0, 4, 0, "#78B080", "#387050", "#24483C"))
    layer.fill(rect(-4, 6 - length, 8, 3), GILT)
    layer.stroke(barrel, 1.3, "#1A2C28")


def mug(layer: Layer) -> None:
    """The handle is on the right."""
    for width, colour in ((11, ENAMEL.ink), (7.5, "#ECE8E4")):
        layer.stroke("42,-32 68,-34 82,-10 70,24 42,32", width, colour)
    body = "-45,-46! 45,-46! 45,36! 38,47 0,53 -38,47 -45,36!"
    cloth(layer, body, ENAMEL, ["28,-50! 29,10 24,56! 50,56! 50,-50!"], form=7)
    layer.line("-33,-32 -33,4 -32,36", 5, "#FFFFFF")
    layer.text("气象", 1, 10, 25, RED, serif=True, tracking=2, centred=True)
    layer.line("-24,21 1,24 26,21", 1.8, RED, EVEN)
    for chip in ("-30,45! -28,39! -23,41! -19,39! -17,46! -23,48!", "16,-36! 25,-38! 23,-32! 19,-33!"):
        layer.fill(chip, "#2C3048")
    layer.fill(oval(0, -46, 46, 10), linear(-46, 0, 46, 0, "#B4B4CC", "#F8F4EA"))
    with layer.clip(oval(0, -46, 46, 10)):
        layer.fill(oval(0, -37, 42, 9), "#A86C30")
    layer.stroke(oval(0, -46, 46, 10), 4.6, RIM)
    layer.line("-42,-43 -28,-38.6 -8,-36.6", 1.6, "#B0C8F8")


def steam(layer: Layer) -> None:
    for wisp in ("-10,-52 -18,-74 -4,-98 -10,-126", "12,-52 20,-72 12,-92 22,-112"):
        layer.line(wisp, 9, "#FFFFFF", alpha=0.4, blur=3)
