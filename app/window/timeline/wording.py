"""Turns in words."""

from app.translations import tr
from app.window.dates import day_and_time, short_date
from app.window.timeline.chart import Chart
from engine.view.timeline import MapNode


def when(node: MapNode) -> str:
    return day_and_time(node.on, node.time)


def day_and_place(node: MapNode) -> str:
    """For beside a time that is set large."""
    return " · ".join(filter(None, (short_date(node.on), node.place)))


def marks_of(chart: Chart, turn: int) -> list[str]:
    node, marks = chart.nodes[turn], []
    if turn == chart.here:
        marks.append(tr("You are here"))
    if node.ending:
        marks.append(tr("Ending: {title}", title=node.ending))
    if name := chart.branch_name(turn):
        marks.append(tr("Branch: {name}", name=name))
    if (label := chart.bookmarks.get(turn)) is not None:
        marks.append(tr("Bookmark: {label}", label=label) if label else tr("Bookmarked"))
    return marks


def spoken(chart: Chart, turn: int) -> str:
    node = chart.nodes[turn]
    parts = [f"{when(node)}, {node.place}: {node.summary}", *marks_of(chart, turn)]
    below = chart.rows[node.depth + 1] if node.depth + 1 < len(chart.rows) else ()
    if (ways := sum(chart.parents[child] == turn for child in below)) > 1:
        parts.append(tr("{count} ways on from here", count=ways))
    return "\n".join(parts)
