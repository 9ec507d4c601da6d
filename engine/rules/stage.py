"""Where and when the story is, who is there, and how they look."""

from datetime import UTC, datetime, timedelta
from typing import Literal

from pydantic import AwareDatetime

from engine.packs.fields import PLAYER
from engine.packs.resources import Figure
from engine.rules.base import Record, excluding, including


class Look(Record):
    """What is unset shows the sprite's default."""

    expression: str | None = None
    pose: str | None = None
    outfit: str | None = None


class Stage(Record):
    scene: str = ""
    time: AwareDatetime = datetime(1970, 1, 1, tzinfo=UTC)
    visited: tuple[str, ...] = ()
    places: dict[str, str | None] = {}
    on_the_line: tuple[str, ...] = ()
    looks: dict[str, Look] = {}
    music: str | None = None
    """Cued by a beat, over the scene's own."""

    @property
    def present(self) -> tuple[str, ...]:
        """Those who can see what happens, the player first."""
        return (PLAYER, *[who for who, scene in self.places.items() if scene == self.scene])

    @property
    def in_earshot(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.present + self.on_the_line))


class SceneEntered(Record):
    type: Literal["scene_entered"] = "scene_entered"
    scene: str


class TimePassed(Record):
    type: Literal["time_passed"] = "time_passed"
    to: AwareDatetime


class CastMoved(Record):
    type: Literal["cast_moved"] = "cast_moved"
    who: str
    scene: str | None


class CallChanged(Record):
    type: Literal["call_changed"] = "call_changed"
    who: str
    connected: bool


class LookChanged(Record):
    type: Literal["look_changed"] = "look_changed"
    who: str
    look: Look


class MusicCued(Record):
    type: Literal["music_cued"] = "music_cued"
    music: str


Event = SceneEntered | TimePassed | CastMoved | CallChanged | LookChanged | MusicCued


def decide_wait(stage: Stage, minutes: float) -> list[Event]:
    return [TimePassed(to=stage.time + timedelta(minutes=minutes))] if minutes > 0 else []


def decide_look(
    stage: Stage, figure: Figure, expression: str | None, pose: str | None, outfit: str | None
) -> list[Event]:
    """Whatever is not given, or not drawn for this figure, stays as it was."""
    if figure.sprite is None:
        return []
    old = stage.looks.get(figure.id, Look())
    new = Look(
        expression=expression if expression in figure.sprite.expressions else old.expression,
        pose=pose if pose in figure.sprite.poses else old.pose,
        outfit=outfit if outfit in figure.sprite.outfits else old.outfit,
    )
    return [] if new == old else [LookChanged(who=figure.id, look=new)]


def evolve(stage: Stage, event: Event) -> Stage:
    match event:
        case SceneEntered():
            visited = including(stage.visited, event.scene)
            return stage.model_copy(
                update={"scene": event.scene, "visited": visited, "on_the_line": (), "music": None}
            )
        case TimePassed():
            return stage.model_copy(update={"time": event.to})
        case CastMoved():
            return stage.model_copy(update={"places": {**stage.places, event.who: event.scene}})
        case CallChanged():
            change = including if event.connected else excluding
            return stage.model_copy(update={"on_the_line": change(stage.on_the_line, event.who)})
        case LookChanged():
            return stage.model_copy(update={"looks": {**stage.looks, event.who: event.look}})
        case MusicCued():
            return stage.model_copy(update={"music": event.music})
