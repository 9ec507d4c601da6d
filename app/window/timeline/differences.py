"""What the player knows at one turn and not at another."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import NamedTuple

from app.translations import tr
from app.window.words import band_name, dimension_name, promise_state
from engine.view.base import MediaRef
from engine.view.play import PlayerView


class Fact(NamedTuple):
    text: str
    note: str = ""
    picture: MediaRef | None = None

    def spoken(self) -> str:
        return f"{self.text} ({self.note})" if self.note else self.text


class Topic(NamedTuple):
    title: str
    icon: str
    differing: list[tuple[Fact | None, Fact | None]]
    shared: list[Fact]


def compare(left: PlayerView, right: PlayerView) -> list[Topic]:
    """Without the topics on which neither side has anything."""
    topics = []
    for (title, icon, mine), (_, _, theirs) in zip(_known(left), _known(right), strict=True):
        both = [key for key in mine if key in theirs]
        differing: list[tuple[Fact | None, Fact | None]] = [
            (mine[key], theirs[key]) for key in both if mine[key] != theirs[key]
        ]
        differing += zip_longest(
            (fact for key, fact in mine.items() if key not in theirs),
            (fact for key, fact in theirs.items() if key not in mine),
        )
        if mine or theirs:
            topics.append(
                Topic(title, icon, differing, [mine[key] for key in both if mine[key] == theirs[key]])
            )
    return topics


def _known(view: PlayerView) -> Iterable[tuple[str, str, dict[str, Fact]]]:
    # Keyed by their words: a model's clues and promises may have the same id on two branches.
    ending = view.ending
    yield tr("Endings"), "flag", {"": Fact(ending.title, "", ending.picture)} if ending else {}
    yield (
        tr("Promises"),
        "knot",
        {each.text: Fact(each.text, promise_state(each.status)) for each in view.promises},
    )
    yield tr("Clues"), "clue", {clue.text: Fact(clue.text) for clue in view.clues}
    yield (
        tr("Carrying"),
        "bag",
        {
            item.text: Fact(
                item.text, tr("Lent by {owner}", owner=item.lent_by) if item.lent_by else "", item.picture
            )
            for item in view.belongings
        },
    )
    yield (
        tr("Relationship"),
        "heart",
        {name: Fact(dimension_name(name), band_name(band)) for name, band in view.relationship.items()},
    )
