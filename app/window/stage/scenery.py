"""What the stage shows at this instant: a frame's layers, who is in front, and what is fading away."""

from dataclasses import dataclass

from PySide6.QtCore import QRect
from PySide6.QtGui import QImage, QPainter, QRegion

from app.window.stage.actors import Actor
from app.window.stage.blocking import CROWD
from app.window.stage.frames import Frame
from app.window.stage.walks import Pose, Walk, walks


@dataclass
class Fade:
    """A still of what was shown, which thins out over what has replaced it.

    With `walks`, those stand in for the cast, and the still is only of a backdrop that has changed.
    """

    area: QRect
    still: QImage
    seconds: float
    elapsed: float = 0
    walks: tuple[Walk, ...] = ()

    @property
    def opacity(self) -> float:
        done = min(1, self.elapsed / self.seconds)
        return 1 - done * done * (3 - 2 * done)


class Scenery:
    """Coordinates are device pixels."""

    def __init__(self, frame: Frame) -> None:
        self.actors: dict[str, Actor] = {}
        """From the back to the front."""
        self.fade: Fade | None = None
        self._foremost: str | None = None
        self.take(frame)

    @property
    def breathing(self) -> bool:
        return any(standing.figure.breathes for standing in self.frame.cast.values())

    def take(self, frame: Frame) -> None:
        self.frame = frame
        staying = {character: actor for character, actor in self.actors.items() if character in frame.cast}
        for character, actor in staying.items():
            if actor.standing != frame.cast[character]:
                actor.stand(frame.cast[character], frame.size[1])
        entering = {
            character: Actor(standing, frame.size[1])
            for character, standing in frame.cast.items()
            if character not in staying
        }
        self.actors = _by_rows(entering | staying)

    def recast(self, frame: Frame, speaker: str | None, seconds: float) -> Fade:
        """Take a frame of the same place, to which some have come or from which some have gone."""
        before, backdrop = self._poses(), self.frame.backdrop
        self.take(frame)
        self.bring_forward(speaker)
        steps, whole = tuple(walks(before, self._poses(), frame.size[0])), backdrop.image.rect()
        area, still = (QRect(), QImage()) if backdrop is frame.backdrop else (whole, backdrop.image)
        for walk in steps:
            area = (area | walk.reach) & whole
        self.fade = Fade(area, still, seconds, walks=steps)
        return self.fade

    def live(self, seconds: float, covered: QRegion) -> QRegion:
        """In a crowd only the last to speak breathes: all of them would repaint the whole window."""
        moved = QRegion()
        for character, actor in self.actors.items():
            breathing = len(self.actors) < CROWD or character == self._foremost
            moved += actor.live(seconds, covered, breathing=breathing)
        return moved

    def reach(self, area: QRect) -> QRect:
        """Everywhere that a part of the cast can be."""
        reached = QRect(area)
        for actor in self.actors.values():
            if area.intersects(actor.standing.area):
                reached |= actor.on_stage(area & actor.standing.area)
        return reached

    def upstaged(self, speaker: str | None) -> QRect:
        """What `bring_forward` would change."""
        area = QRect()
        for character, actor in self.actors.items():
            if actor.back != self._stands_back(character, speaker):
                area |= actor.on_stage(actor.standing.area)
        return area

    def bring_forward(self, speaker: str | None) -> None:
        for character, actor in self.actors.items():
            if actor.back != self._stands_back(character, speaker):
                actor.set_back(not actor.back)
        if speaker in self.actors:
            self.actors[speaker] = self.actors.pop(speaker)
            self.actors, self._foremost = _by_rows(self.actors), speaker

    def begin_fade(self, area: QRect, seconds: float) -> Fade:
        """Call before a change. The still takes in any fade under way, so an interruption never jumps."""
        if self.fade:
            area, seconds = area | self.fade.area, max(seconds, self.fade.seconds - self.fade.elapsed)
        area = area & self.frame.backdrop.image.rect()
        still = QImage(area.size(), QImage.Format.Format_RGB32)
        with QPainter(still) as painter:
            painter.translate(-area.topLeft())
            self.draw(painter)
        self.fade = Fade(area, still, seconds)
        return self.fade

    def draw(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(0, 0, self.frame.backdrop.image)
        if self.frame.clock:
            painter.drawImage(self.frame.clock.area.topLeft(), self.frame.clock.image)
        fade = self.fade
        for actor in () if fade and fade.walks else self.actors.values():
            actor.draw(painter)
        if fade:
            painter.setOpacity(fade.opacity)
            painter.drawImage(fade.area.topLeft(), fade.still)
            # Nobody can see the grain of a figure that moves, and smoothing it would miss frames.
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, not fade.walks)
            for walk in fade.walks:
                walk.draw(painter, 1 - fade.opacity)
            painter.setOpacity(1)

    def _poses(self) -> dict[str, Pose]:
        return {character: (actor.standing, actor.still()) for character, actor in self.actors.items()}

    def _stands_back(self, character: str, speaker: str | None) -> bool:
        return speaker in self.actors and character != speaker


def _by_rows(actors: dict[str, Actor]) -> dict[str, Actor]:
    """A speaker in the back row stays behind the front one, whose faces they would hide."""
    return dict(sorted(actors.items(), key=lambda each: each[1].standing.row))
