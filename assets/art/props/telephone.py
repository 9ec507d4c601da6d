"""The front of a magneto wall telephone, WIDTH by HEIGHT centimetres, from its top left corner."""

from assets.art.kit.curves import oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, radial, rect

WIDTH, HEIGHT = 40, 64
_SHADOW, _BAKELITE = "#1A0C18", "#221822"


def fittings(layer: Layer, *, hung_up: bool = True) -> None:
    with layer.at(0, 0, 0, WIDTH / 30, HEIGHT / 56):
        _fittings(layer)
        if hung_up:
            _on_hook(layer)
        layer.stroke("0,23 -8.5,22" if hung_up else "0,23 -8.5,19", 1.2, "#E0B060")


def _fittings(layer: Layer) -> None:
    layer.stroke(rect(2.5, 2.5, 25, 51, 1.5), 0.6, "#3A2020", alpha=0.7)
    # Bells set flat on the front would stare like eyes, so they stand on top.
    for x in (8, 22):
        dome = f"{x - 6},-2.4! {x},-9 {x + 6},-2.4!"
        layer.fill(dome, radial(x - 2, -7, 8, "#FFF0C0", (0.3, "#E0A850"), "#5C3420"))
        layer.fill(oval(x, -9.4, 0.9), "#5C3420")
    layer.stroke("15,-2 15,-6", 0.9, "#5C3420")
    layer.fill(rect(7, 7, 16, 7, 1), linear(7, 7, 23, 14, "#F0C878", "#8C5C30"))
    layer.text("调度", 15, 12.4, 5, "#3A2020", serif=True, tracking=1, centred=True)
    layer.fill(oval(17, 32, 6.4), _SHADOW, 0.55, 1)
    layer.fill(oval(15, 28.5, 6.4), linear(9, 22, 20, 34, "#F0C878", "#6C4024"))
    layer.fill(oval(16, 29, 5.2), radial(14, 28, 6, "#08040C", _BAKELITE, "#5C4850"))
    layer.fill(rect(8, 40, 14, 5.5, 0.6), "#E8D0A8")
    for y in (42, 43.8):
        layer.stroke([(10, y), (20, y)], 0.4, "#4A3030")
    layer.stroke("30,30 35,30! 35,38! 39,38", 1.2, "#C89050")
    layer.stroke("37,38 40.5,38", 2.6, _BAKELITE)


def earpiece(layer: Layer) -> None:
    """Hanging from its cord at the origin."""
    shape = (
        "-1,0! 1,0! 1.2,1.2! 2.5,1.6! 2.1,3! 2.1,13 3,17 4.6,19.6! 4.9,20! 4.9,22! 0,22.7 "
        "-4.9,22! -4.9,20! -4.6,19.6! -3,17 -2.1,13 -2.1,3! -2.5,1.6! -1.2,1.2!"
    )
    layer.fill(shape, linear(-4.9, 0, 4.9, 0, _BAKELITE, (0.36, "#6C5450"), (0.5, _BAKELITE), "#100A14"))
    layer.edge(shape, -0.35, 0, "#E8C8A0", alpha=0.7, blur=0.12)
    for half, y in ((2.1, 3.2), (4.5, 19.7)):
        layer.stroke(
            f"{-half},{y} 0,{y + 0.4} {half},{y}", 0.6, linear(-half, 0, half, 0, "#8C5C30", "#F0C878")
        )


def _on_hook(layer: Layer) -> None:
    layer.stroke("-5.5,18 -8,13 -12.5,20 -12,58 -3,76 6,69 8,56", 0.9, "#5C2430")
    with layer.at(-5.5, 18):
        earpiece(layer)
