import random
from collections import Counter

from PySide6.QtCore import QPointF, QSizeF

from app.window.timeline.camera import Camera
from app.window.timeline.chart import Chart, Line
from engine.view.timeline import MapNode, StoryMap


def chart_of(parents, current):
    nodes = {}
    for id, parent in parents.items():
        depth = nodes[parent].depth + 1 if parent else 0
        nodes[id] = MapNode(id, parent, "b", depth, id, "00:00", "", None, None)
    return Chart(StoryMap(nodes=tuple(nodes.values()), current=current, branch_names={}, bookmarks={}))


def test_a_side_branch_lies_right_of_its_fork_and_the_path_to_now_is_lit():
    chart = chart_of({"root": None, "long": "root", "longer": "long", "side": "root"}, "side")
    assert (chart.lanes, chart.lit) == ([0, 0, 0, 1], {0, 3})
    assert chart.lit_lines == [Line(1, 1, 1, 0), Line(0, 0, 0, 0)]
    assert (chart.beside(2, 1), chart.beside(2, -1), chart.last_shared(2, 3)) == (3, 2, 0)


def test_regenerating_every_turn_leaves_the_played_line_straight():
    parents = {"kept 0": None}
    for turn in range(1, 30):
        parents[f"dropped {turn}"] = parents[f"kept {turn}"] = f"kept {turn - 1}"
    parents["last"] = "kept 29"
    chart = chart_of(parents, "last")
    assert ({chart.lanes[turn] for turn in chart.lit}, chart.width) == ({0}, 2)
    assert chart.end_of(0) == chart.here


def test_in_a_tangled_story_no_two_turns_share_a_place_and_no_rails_cross():
    dice, parents = random.Random(1), {"0": None}
    for index in range(1, 3000):
        parents[str(index)] = str(dice.randrange(index) if dice.random() < 0.3 else index - 1)
    chart = chart_of(parents, "2999")
    assert max(Counter(map(chart.position, range(3000))).values()) == 1
    for row in chart.rows[1:]:
        lanes = [chart.lanes[turn] for turn in row]
        origins = [chart.lanes[chart.parents[turn]] for turn in row]
        assert (lanes, origins) == (sorted(lanes), sorted(origins))


def test_the_farthest_zoom_holds_a_story_of_any_shape():
    for lanes, rows in ((1, 1), (6, 40), (3, 10_000), (1000, 2)):
        camera = Camera(lanes, rows)
        camera.resize(QSizeF(570, 440))
        camera.zoom_to(camera.farthest, camera.middle)
        camera.move_to(camera.framing(0, 0))
        assert camera.seen().contains(QPointF(0, 0))
        assert camera.seen().contains(QPointF(lanes - 1, rows - 1))
