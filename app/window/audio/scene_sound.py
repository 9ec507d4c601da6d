"""The scene's music and sounds, which are heard only while the window can be seen."""

from app.window.audio.soundtrack import Soundtrack
from app.window.stage.stage import MediaSource
from engine.view.stage import BeatView, StageView


class SceneSound:
    def __init__(self, soundtrack: Soundtrack) -> None:
        self._soundtrack = soundtrack
        self._scene: tuple[StageView, MediaSource] | None = None
        self._is_watched = False

    def watch(self, *, is_watched: bool) -> None:
        self._is_watched = is_watched
        if self._scene:
            self.follow(*self._scene)
            if not is_watched:
                self._soundtrack.hush()

    def follow(self, scene: StageView, source: MediaSource) -> None:
        self._scene = scene, source
        silence = {} if self._is_watched else {"music": None, "ambience": ()}
        self._soundtrack.follow(scene.model_copy(update=silence), source)

    def play(self, beat: BeatView, source: MediaSource) -> None:
        if self._is_watched:
            self._soundtrack.play_once(beat.sound, source)
