"""The fur hat, in head space. One earflap is up, to listen for trains."""

import numpy as np

from assets.art.figure.cloth import Fabric, cloth
from assets.art.figure.fur import fur
from assets.art.kit.curves import oval
from assets.art.kit.layer import Layer

PELT = Fabric("#86603F", "#4A2E2E", "#D0A470", "#2E1A20")
DRILL = Fabric("#5E6A4A", "#343C38", "#98A070", "#1E2424", 2.5)


def hat(layer: Layer) -> None:
    rng = np.random.default_rng(11)
    layer.fill("-110,-70! 110,-70! 104,-34! 0,-46 -80,-36! -78,40! -110,60!", "#6A3444", 0.4, 3, "atop")
    cloth(
        layer,
        "-118,-56! -120,-120 -90,-168 0,-188 88,-170 118,-120 116,-50! 0,-70",
        DRILL,
        ["60,-180! 92,-130 94,-50! 130,-50! 130,-180!"],
        folds=["-6,-187 -40,-172 -62,-146", "0,-187 40,-174 66,-146"],
    )
    _tie(layer, "198,-150 212,-128 208,-96 216,-66")
    fur(layer, rng, "98,-46! 96,-86 124,-130 170,-166 200,-160 200,-124 164,-76 126,-44", PELT, (70, -30))
    _tie(layer, "-112,104 -118,136 -110,166 -116,196")
    fur(layer, rng, "-92,-84! -124,-84 -138,-30 -142,40 -132,94 -110,112 -94,88 -92,20", PELT, (-96, -160))
    fur(layer, rng, "-102,-52! -110,-100 -94,-142 -10,-156 76,-144 96,-102 92,-52! -6,-62", PELT, (-8, -20))
    # Snow that has not yet melted.
    for x, y in rng.normal((-20, -158), (50, 11), (46, 2)):
        layer.fill(oval(x, y + x * x / 700, rng.uniform(1, 3.2)), "#F4F6FF", 0.85, 0.4, "atop")


def _tie(layer: Layer, spec: str) -> None:
    layer.stroke(spec, 5.5, DRILL.ink)
    layer.stroke(spec, 2.8, DRILL.light)
