"""What lies on the signal hut's desk."""

from numpy.random import Generator

from assets.art.kit.curves import oval
from assets.art.kit.lathe import Lathe
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, rect
from assets.art.props.paper import handwriting


def logbook(layer: Layer, rng: Generator) -> None:
    """Open, 50 by 33 centimetres from its top left corner. The entries stop halfway down a page."""
    layer.fill(rect(-1.4, -0.8, 52.8, 35.6, 1), "#28404C")
    with layer.at(25, 0):
        for hand in (-1, 1):
            with layer.at(scale=hand):
                for leaf in (1.2, 0.8, 0.4, 0):
                    edge = 24 + leaf
                    page = f"0,1! 7,-0.6 {edge},{leaf / 2}! {edge},{32 + leaf}! 7,{31.4 + leaf} 0,33.4!"
                    layer.fill(
                        page, linear(0, 0, 25, 0, "#847060", (0.14, "#D8CCB4"), (0.4, "#E8DCC4"), "#CCB898")
                    )
                    layer.contour(page, 0.15, "#6A5040")
                for row in range(11):
                    y = 5 + row * 2.4
                    layer.stroke(f"1.5,{y + 0.6} 7,{y - 0.2} 23,{y}", 0.1, "#587898", alpha=0.8)
    for left, rows in ((2, 10), (27, 5)):
        layer.stroke([(left + 4.4, 2), (left + 4.4, 30)], 0.14, "#C04850")
        for row in range(rows):
            handwriting(layer, rng, left, 7 + row * 2.4, 4.4, 1.1)
            handwriting(layer, rng, left + 5.2, 7 + row * 2.4, rng.uniform(9, 16), 1.4)
    layer.text("值班日志", 13, 3.8, 2.5, "#843038", serif=True, tracking=0.5, centred=True)
    layer.stroke(oval(42, 25, 3.6), 0.5, "#8A5C30", alpha=0.3, blur=0.15)
    layer.line("25,1 25.8,20 27.5,33 26.6,39", 1, "#B82C40", (1, 1))
    layer.stroke("32.3,29.6 44.3,20.6", 0.9, "#2A1620", alpha=0.4, blur=0.3)
    layer.stroke("32,29 44,20", 0.85, "#B85838")
    layer.line("32,29 30.4,30.2", 0.85, "#403030", (1, 0))


def oil_can(layer: Layer, lathe: Lathe) -> None:
    layer.stroke("7,-15 13,-17 14,-9 8.5,-4", 1.3, "#2C2C44")
    layer.line(
        "-7,-4 -14,-15 -19,-26 -23,-29", 2.8, lathe.tone("#8C7048", (-0.6, 0.3, 0.6)), (1, 0.7, 0.45, 0.3)
    )
    layer.line("-9,-6 -15,-16 -19.6,-26", 0.5, "#FFD898")
    outline = "9,0! 9,-1! 8.5,-1.3! 8.5,-14! 9,-14.4! 8.5,-15! 2.8,-21! 2.8,-23.5"
    lathe.turn(layer, outline, "#4C645C", 1.1)
    lathe.turn(layer, "3.4,-23! 3.4,-25! 1,-25.6 0,-25.7", "#D8A858", 1.4)
    label = "-6,-10.6! -1,-9.6 4.6,-10! 4.6,-2.4! -1,-2 -6,-3!"
    layer.fill(label, linear(-6, 0, 5, 0, "#E0B880", "#6C5450"))
    layer.text("灯油", -0.8, -4.4, 4.2, "#70202C", serif=True, centred=True)
    for x, y, size in (
        (-5, -13, 0.7),
        (6, -3, 1),
        (3, -14.4, 0.8),
        (-7, -2, 0.8),
        (6.6, -11, 0.5),
        (-2, -18, 0.5),
    ):
        layer.fill(oval(x, y, size * 1.3, size * 0.7, x * 9), "#58301C", 0.7, 0.15)
    layer.line("1.5,-21 4,-16 5.4,-12", 1.2, "#201818", alpha=0.5)


def mug(layer: Layer, lathe: Lathe) -> None:
    layer.stroke("4,-7.5 7.6,-6.5 7,-3 4,-2", 0.9, lathe.tone("#E8E4DC"))
    lathe.turn(layer, "4,0! 4.4,-1 4.4,-9! 0,-9", "#E8E4DC", 0.7)
    rim = oval(0, -9, 4.4, 4.4 * lathe.pitch)
    layer.fill(rim, linear(-4, 0, 4, 0, "#302838", "#A88468"))
    layer.stroke(rim, 0.5, "#283868")
    layer.fill(oval(-1.6, -2, 0.7, 0.5), "#28203C")
