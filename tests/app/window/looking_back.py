"""Helpers for the backlog, belongings and relationship sheets."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

ORCHARD = Path(__file__).parents[2] / "packs" / "orchard"
NARROW = (480, 900)


def play_orchard(player, *lines, name="", **settings):
    """Returns the nodes, the opening first. None stands for a silence."""
    player.launch(**settings)
    window, game = player.window, player.window.game

    async def play():
        await game.install(ORCHARD)
        nodes = [(await game.new("orchard", "en", 1, name=name)).node]
        nodes += [(await (game.say(line) if line else game.wait())).node for line in lines]
        await window.enter_story(partial(game.rewind, nodes[-1]))
        return nodes

    nodes = player.run(play())
    player.settle()
    return nodes


def spoken(cards):
    return [row.spoken() for row in cards.rows]


def row_with(cards, words):
    return next(row for row, text in enumerate(spoken(cards)) if words in text)


def click_row(player, cards, words, *, twice=False):
    item = cards.item(row_with(cards, words))
    cards.scrollToItem(item)
    point = cards.viewport().mapTo(player.window, cards.visualItemRect(item).center())
    (QTest.mouseDClick if twice else QTest.mouseClick)(
        player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point
    )
    player.settle()


def wheel(player, cards, notches):
    """Upwards when positive. What it sets loading is not waited for."""
    point = cards.mapTo(player.window, cards.rect().center())
    QTest.wheelEvent(player.window.windowHandle(), point, QPoint(0, 120 * notches))
