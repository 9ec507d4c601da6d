import random

from app.window.timeline.tree import lay_out
from engine.view.types import TimelineNode


def tree(parents):
    return [
        TimelineNode(
            id=id, parent=parent, summary=id, branch="b", depth=0, time="00:00", place="", ending=None
        )
        for id, parent in parents.items()
    ]


def test_a_side_branch_comes_under_its_fork_and_the_path_to_now_is_lit():
    nodes = tree({"root": None, "long": "root", "longer": "long", "side": "root"})
    rows = [(s.node.id, s.passing, s.forks, s.on_path) for s in lay_out(nodes, "longer")]
    assert rows == [
        ("root", (), False, True),
        ("side", (True,), True, False),
        ("long", (), False, True),
        ("longer", (), False, True),
    ]


def test_a_long_and_tangled_story_needs_few_lanes():
    dice, parents = random.Random(1), {"0": None}
    for index in range(1, 5000):
        parents[str(index)] = str(dice.randrange(index) if dice.random() < 0.4 else index - 1)
    stations = lay_out(tree(parents), "4999")
    rows = {station.node.id: row for row, station in enumerate(stations)}
    assert len(rows) == 5000
    assert all(rows[parent] < rows[node] for node, parent in parents.items() if parent)
    assert max(station.lane for station in stations) <= 12


def test_more_than_a_thousand_nodes_open_at_the_present_and_reach_back_to_the_start(player):
    player.new_story()
    game, opening = player.window.game, player.view.node

    async def grow():
        for _branch in range(170):
            await game.rewind(opening)
            for _turn in range(6):
                await game.wait()

    player.run(grow())
    player.press("F5")
    sheet = player.window.sheet
    assert len(sheet.stations) == 1021
    assert sheet.stations[sheet.list.currentRow()].node.id == game.view().node
    assert sheet.list.viewport().rect().intersects(sheet.list.visualItemRect(sheet.list.currentItem()))
    player.press("Home", "Down", "Return")
    assert game.view().node == sheet.stations[1].node.id
