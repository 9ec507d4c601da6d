"""Observer No. 2, upright and facing the sunrise. The origin is at its feet, and it is 100 tall."""

from assets.art.kit.curves import oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear

BODY = "-22,0! -29,-20 -23,-50 -13,-72 -11,-89 2,-99 17,-96 27,-86 22,-77 17,-70 24,-48 28,-20 21,0!"
DARK = "#402C34"


def marmot(layer: Layer) -> None:
    layer.line("-16,-6 -36,-4 -52,-14", 13, "#584040", (0.8, 1, 1, 0.4))
    layer.fill(BODY, linear(-28, 0, 28, 0, "#644C50", "#94704C", "#BC9060"))
    with layer.clip(BODY):
        layer.fill(oval(15, -28, 13, 28), "#DCB880", 0.8, 3)
        layer.fill(oval(21, -81, 9, 6), "#ECD4AC", 0.9, 1.5)
        layer.fill(oval(2, -98, 16, 8), DARK, 0.4, 3)
    layer.edge(BODY, -2.5, 1.5, "#F8D8A0", alpha=0.9, blur=0.6)
    layer.line("-18,-26 -4,-24 3,-5", 1.6, DARK, alpha=0.5)
    layer.line("0,-60 10,-48 22,-50", 9, "#74543C", (0.6, 1, 0.9, 0.6))
    for x, y, rx, ry in (
        (23, -49, 4, 3),
        (-6, -92, 3.6, 4.2),
        (11, -89, 2.3, 2.3),
        (26, -87, 2.6, 2),
        (6, -1, 9, 3),
        (22, -1, 7, 2.6),
    ):
        layer.fill(oval(x, y, rx, ry), DARK)
    layer.fill(oval(11.8, -89.8, 0.8), "#FFFFFF")
