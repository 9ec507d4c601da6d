"""The fur hat, in head space. One earflap is up, to listen for trains."""

import numpy as np

from assets.art.figure.cloth import Fabric, cloth
from assets.art.figure.fur import fur
from assets.art.kit.curves import oval
from assets.art.kit.layer import Layer

PELT = Fabric("#84604A", "#462C36", "#D0A880", "#2E1A20")
DRILL = Fabric("#5E6A52", "#2E383E", "#98A07C", "#1E2424", 2.5)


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
    _tie(layer, "204,-112 213,-90 208,-62 214,-36")
    fur(layer, rng, "98,-44! 96,-100 124,-142 168,-156 204,-138 206,-106 170,-84 136,-46", PELT, (70, -30))
    # The flap droops, and shows a little of its cloth side.
    cloth(layer, "112,-132! 138,-156 178,-163 206,-144 210,-112! 190,-134 152,-141", DRILL, form=3)
    _tie(layer, "-110,100 -106,122 -108,140 -102,156")
    fur(layer, rng, "-92,-84! -124,-84 -138,-30 -142,40 -132,94 -110,112 -94,88 -92,20", PELT, (-96, -160))
    fur(layer, rng, "-102,-52! -110,-100 -94,-142 -10,-156 76,-144 96,-102 92,-52! -6,-62", PELT, (-8, -20))
    # Snow that has not yet melted.
    layer.line("-84,-166 -10,-186 76,-170", 16, "#DCE4FF", alpha=0.6, blur=4, mode="atop")
    for x, y in rng.normal((-14, -178), (52, 7), (70, 2)):
        size = rng.uniform(0.9, 1.7) ** 2
        layer.fill(oval(x, y + x * x / 380, size * 1.4, size * 0.7, x / 4), "#ECF0FF", 0.75, 0.7, "atop")


def _tie(layer: Layer, spec: str) -> None:
    layer.stroke(spec, 5.5, DRILL.ink)
    layer.stroke(spec, 2.8, DRILL.light)
