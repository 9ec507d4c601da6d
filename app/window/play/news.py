"""What a turn changed that the player should hear about."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.translations import tr
from app.window.company.members import members_of
from app.window.feelings.wording import CLOSENESS, STANDINGS
from app.window.words import band_name, dimension_name, promise_state
from engine.view.play import BANDS, CompanionView, PlayerView

_TOGETHER = ("lovers", "partners")


@dataclass(frozen=True)
class News:
    icon: str
    heading: str
    text: str


def _milestones(before: CompanionView, after: CompanionView, whose: str) -> Iterator[News]:
    was, now, stages, standings = before.feeling, after.feeling, list(CLOSENESS), list(STANDINGS)
    if not (was and now):
        return
    if now.romance in _TOGETHER and standings.index(now.romance) > standings.index(was.romance):
        yield News("heart", tr("Together"), tr(STANDINGS[now.romance], name=after.name))
    if was.romance in _TOGETHER and now.romance not in _TOGETHER:
        yield News("cloud", tr("Apart again"), tr("You and {name} are no longer a couple.", name=after.name))
    if now.ruptured and not was.ruptured:
        yield News("warning", tr("A rift"), whose + tr("Let a little time pass, then apologise."))
    if was.ruptured and not now.ruptured:
        yield News("knot", tr("Made up"), whose + tr("The rift between you has been mended."))
    if stages.index(now.closeness) > stages.index(was.closeness):
        step = f"{tr(CLOSENESS[was.closeness])} → {tr(CLOSENESS[now.closeness])}"
        yield News("person", tr("You have grown closer"), whose + step)


def news_between(before: PlayerView, after: PlayerView) -> Iterator[News]:
    if after.node != before.node and (after.parent, after.beats) == (before.parent, before.beats):
        yield News("again", tr("Told the same way"), tr("The written story has one telling of this turn."))
    # Whoever has only just joined is last, and has nothing to be compared with.
    members = [
        (was, now, f"{now.called} · " if after.company else "")
        for was, now in zip(members_of(before), members_of(after), strict=False)
    ]
    for member in members:
        yield from _milestones(*member)
    promised = {(promise.id, promise.status) for promise in before.promises}
    for promise in after.promises:
        if (promise.id, promise.status) not in promised:
            yield News("knot", promise_state(promise.status), promise.text)
    known = {clue.id for clue in before.clues}
    for clue in after.clues:
        if clue.id not in known:
            yield News("clue", tr("New clue"), clue.text)
    held = {item.id for item in before.belongings}
    for item in after.belongings:
        if item.id not in held:
            yield News("bag", tr("Now carrying"), item.text)
    for member in members:
        yield from _feelings(*member)


def _feelings(before: CompanionView, after: CompanionView, whose: str) -> Iterator[News]:
    for dimension, band in after.relationship.items():
        former = before.relationship.get(dimension, band)
        if rise := BANDS.index(band) - BANDS.index(former):
            name = dimension_name(dimension)
            heading = tr("{feeling} rises", feeling=name) if rise > 0 else tr("{feeling} falls", feeling=name)
            yield News(
                "heart", heading, f"{whose}{band_name(former).capitalize()} → {band_name(band).capitalize()}"
            )
