"""What the stage shows at this instant: a frame's layers, who is in front, and what is fading away."""

from dataclasses import dataclass

from PySide6.QtCore import QRect
from PySide6.QtGui import QImage, QPainter

from app.window.stage.actors import Actor
from app.window.stage.frames import Frame


@dataclass
class Fade:
    """A still of what was shown, which thins out over what has replaced it."""

    area: QRect
    still: QImage
    seconds: float
    elapsed: float = 0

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
        self.actors = entering | staying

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
        for actor in self.actors.values():
            actor.draw(painter)
        if self.fade:
            painter.setOpacity(self.fade.opacity)
            painter.drawImage(self.fade.area.topLeft(), self.fade.still)
            painter.setOpacity(1)

    def _stands_back(self, character: str, speaker: str | None) -> bool:
        return speaker in self.actors and character != speaker
