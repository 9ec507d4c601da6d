"""His hurricane lantern, inked like the figure. The origin is the top of the bail."""

from assets.art.figure.cloth import Fabric, cloth
from assets.art.kit.curves import oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import radial

TIN = Fabric("#96403A", "#54222E", "#E08860", "#2E1420", 2)
FLAME = (0, 152)
GLOBE = "-22,104! 22,104! 38,148 27,184! 0,189 -27,184! -38,148"


def lantern(layer: Layer) -> None:
    for width, colour in ((5, TIN.ink), (2, "#B8A8A8")):
        layer.stroke("-50,96 -40,36 0,0 40,36 50,96", width, colour)
    for side in (-1, 1):
        with layer.at(scale=side):
            for width, colour in ((11, TIN.ink), (7, "#96403A")):
                layer.stroke("40,208 51,194 52,170! 50,104! 40,82 14,76", width, colour)
            layer.line("49,190 49,150 47.5,106", 2.6, "#FFC880")
    layer.fill(GLOBE, radial(*FLAME, 52, "#FFFCE0", (0.35, "#FFD880"), "#E88838"))
    layer.fill("0,122! 8,152 0,172 -8,154", "#FF9C38", 0.8, 2)
    layer.fill("0,128! 5.5,154 0,168 -5.5,155", "#FFFFF8")
    layer.fill("-11,184! -8,172! 8,172! 11,184!", "#B87430")
    with layer.clip(GLOBE):  # a red pane on one side, for stopping trains
        layer.fill(
            "8,100! 17,146 11,192! 50,192! 50,100!", radial(*FLAME, 46, "#FFA070", "#F04840", "#B01C34")
        )
        layer.stroke("8,100 17,146 11,192", 1.8, "#6A3020")
    layer.line("-19,112 -30,140 -27,168", 4.5, "#FFFFFF", alpha=0.75)
    layer.contour(GLOBE, 1.6, "#8A4424")
    for wire in ("-28,182 8,160 35,128", "28,182 -8,160 -35,128"):
        layer.stroke(wire, 1.5, "#6A3020", alpha=0.8)
    cloth(layer, "-17,66! 17,66! 19,90! 31,104! 0,109 -31,104! -19,90!", TIN, form=4)
    cloth(layer, "-27,68! -14,56 0,53 14,56 27,68! 0,72", TIN, form=3)
    for x in (-10, 0, 10):
        layer.fill(oval(x, 83, 2, 3.6), "#FFD880")
    cloth(layer, "-28,183! 0,188 28,183! 27,197! -27,197!", TIN, form=3)
    tank = "-26,195! 0,198 26,195! 45,207! 47,228! 51,234! 0,242 -51,234! -47,228! -45,207!"
    cloth(
        layer,
        tank,
        TIN,
        lights=["-34,212! -26,214! -27,232! -36,230!"],
        folds=["-45,207 0,214 45,207"],
        form=6,
    )
    layer.line("-38,204 0,207 38,204", 5, "#FFC880", alpha=0.8, blur=1)
    for x, y, size in ((22, 224, 4), (29, 219, 2), (-8, 232, 2.4)):  # chipped paint
        layer.fill(oval(x, y, size, size * 0.6, 20), "#A89CA0", 0.7)
