"""A cast-iron stove with its flue, a kettle and a coal bucket."""

from numpy.random import Generator

from assets.art.kit.curves import HEAD, oval
from assets.art.kit.lathe import Lathe
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, mix, radial, rect

IRON = "#3A3034"
TOP = -88


def stove(layer: Layer, rng: Generator, lathe: Lathe, fire: float) -> None:
    """`fire` runs from 0 for embers to 1 for a blaze."""
    layer.fill(oval(2, -1, 38, 9), "#140A18", 0.7, 3)
    for hand in (-1, 1):
        with layer.at(scale=hand):
            layer.line("9,-20 12,-12 13,-5", 4, "#1A1220", (1, 0.7, 0.5))
            layer.line("15,-19 23,-9 22,-1 26,3", 7, "#2A1C28", (1, 0.8, 0.4, 0.6))
            layer.line("17,-15 21,-8 20.5,-1", 1, "#E89058", alpha=0.5)
    body = (
        "23,-15! 24,-19! 20,-21! 20,-27! 23,-28! 22,-30! 27,-46 26,-62 21,-73! 23,-74! 23,-76! "
        "20,-77! 21,-83! 28,-85! 28,-88! 21,-88! 20.5,-87! 20,-88! 0,-88"
    )
    lathe.turn(layer, body, IRON, 0.7)
    with layer.at(8, 0):
        for y in range(TOP - 1, -340, -58):
            lathe.turn(layer, f"7.4,{y}! 7.4,{y - 3}! 6.3,{y - 3.5}! 6.3,{y - 59}", IRON, 0.6)
        layer.stroke("-11,-152 0,-152", 1, "#241820")
        layer.stroke(oval(-13, -152, 2.2), 0.8, "#B88058")
    for x in range(-20, 21, 5):
        for y in (-80, -24):
            rivet = (x, y + (22**2 - x**2) ** 0.5 * lathe.pitch)
            layer.fill(oval(*rivet, 0.8), "#140C18", 0.8)
            layer.fill(oval(rivet[0] - 0.2, rivet[1] - 0.25, 0.5), lathe.tone("#887070"))
    _door(layer, rng, fire)


def _door(layer: Layer, rng: Generator, fire: float) -> None:
    frame = "-18,-29! -19,-54! -3,-65 13,-53! 12,-28! -3,-27"
    opening = "-15,-32! -15.5,-52.5! -3,-61.5 9.6,-52! 9,-31.4! -3,-30.4"
    layer.fill(frame, "#1C121C")
    layer.contour(frame, 0.8, "#A06840")
    layer.fill(opening, radial(-3, -31, 14 + 18 * fire, "#FFE89C", "#F88428", "#701C18"))
    with layer.clip(opening):
        for x in range(-14, 10, 3):
            tip = -40 - rng.uniform(4, 19) * fire
            layer.line(f"{x},-30 {x + 1.5},{tip / 2 - 15} {x - 1},{tip}", 4.6, "#FFE088", HEAD, alpha=0.65)
        for x in range(-15, 10, 3):
            layer.fill(oval(x, -31 - rng.uniform(0, 2), 2.4, 1.9), mix("#50180C", "#D85018", rng.random()))
        for bar in (-10, -5.3, -0.6, 4.2):
            layer.stroke([(bar, -63), (bar, -30)], 1.1, "#301414")
    layer.stroke("12,-43 17,-42", 1.8, "#C89050")
    for x in range(-12, 8, 4):
        layer.fill(rect(x, -21, 2, 3.4, 1), "#F08838")


def kettle(layer: Layer, lathe: Lathe) -> None:
    layer.fill(oval(1, 0.5, 13, 2.4), "#140A18", 0.7, 1)
    layer.line(
        "-9,-5 -16,-10 -18,-16 -21,-18",
        5,
        linear(0, -18, 0, -4, lathe.tone("#F0B070"), lathe.tone("#A06038")),
        (1, 0.6, 0.4),
    )
    lathe.turn(layer, "10.5,0! 12,-5 10,-12 6,-15! 6,-16! 1.2,-18! 1.8,-20 0,-21", "#D89858", 1.6)
    layer.stroke("-8,-13 -7,-25 0,-29 7,-25 8,-13", 0.9, "#301C20")
    layer.stroke("-4,-28 0,-29 4,-28", 2, "#7A4830")
    for drift in (0, 6, -4):
        steam = f"-21,-20 {-26 + drift},-36 {-19 + drift},-52 {-27 + drift * 2},-78"
        layer.line(steam, 8, "#FFF0E4", (0.1, 0.5, 1, 0.8, 0), alpha=0.11, blur=2)


def coal_bucket(layer: Layer, rng: Generator, lathe: Lathe) -> None:
    layer.fill(oval(4, 0, 17, 5), "#140A18", 0.6, 2)
    lathe.turn(layer, "11,0! 11,-2! 10,-2.5! 13.4,-23! 14.4,-24! 14,-25! 0,-25", "#60545C", 0.8)
    layer.fill(oval(0, -25, 13, 13 * lathe.pitch), "#140C18")
    for x, y in rng.uniform((-9, -28), (9, -24), (16, 2)):
        lump = oval(x, y, 3.2, 2.6, rng.uniform(0, 180))[::13]
        layer.fill(lump, "#1C1624")
        layer.edge(lump, 0.7, 0.7, "#8C6460", alpha=0.7)
    layer.stroke("-14,-23 -6,-12 7,-12 14,-23", 0.7, "#241820")
