"""The application's icon: a lamp whose light is a heartbeat. Run it to write assets/ui/icon.*."""

from pathlib import Path

from PIL import Image

from assets.art.kit.curves import oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, radial, rect

FOLDER = Path(__file__).resolve().parents[1] / "ui"
SIZES = (16, 24, 32, 48, 64, 128, 256)
_DARK = "#2A1C54"


def render(size: int) -> Image.Image:
    """Drawn on a grid of 16, so that the smallest icon keeps hard edges. Small ones lose their detail."""
    layer, detailed = Layer(16, 16, size / 4), size >= 32
    with layer.at(0, 0, 0, 1 / 32):
        tile = rect(0, 0, 512, 512, 112)
        layer.fill(tile, linear(90, 0, 400, 512, "#6C58D8", "#B070D4", "#FF7E9D"))
        with layer.clip(tile):
            layer.glow(256, 272, 300, "#FFD8B0", 0.9)
            if detailed:
                for pulse in (
                    "-9,300 44,300! 66,250! 96,350! 118,300! 150,300",
                    "362,300 394,300! 416,226! 446,350! 468,300! 520,300",
                ):
                    layer.stroke(pulse, 15, "#FFF8FA")
        _lamp(layer, detailed)
    return layer.image().resize((size, size), Image.Resampling.BOX)


def _lamp(layer: Layer, detailed: bool) -> None:
    layer.stroke(oval(256, 92, 40), 20 if detailed else 30, _DARK)
    globe = "176,184! 336,184! 368,286 330,392! 182,392! 144,286"
    layer.fill(globe, radial(256, 300, 150, "#FFFFFF", "#FFF4D8", "#FFCE84"))
    if detailed:
        layer.stroke(f"{globe} 176,184!", 16, _DARK)
    layer.fill(
        "256,212! 292,278 302,326 256,368 210,326 222,284", linear(0, 212, 0, 368, "#FF7E9D", "#E83C70")
    )
    if detailed:
        layer.fill("256,292! 276,336 256,358 236,336", "#FFF0D8")
    layer.fill("128,192! 144,160! 208,116! 304,116! 368,160! 384,192!", _DARK)
    layer.fill("176,384! 336,384! 368,424! 368,448! 144,448! 144,424!", _DARK)


def main() -> None:
    render(512).save(FOLDER / "icon.png", optimize=True)
    *smaller, largest = (render(size) for size in SIZES)
    largest.save(FOLDER / "icon.ico", sizes=[(size, size) for size in SIZES], append_images=smaller)


if __name__ == "__main__":
    main()
