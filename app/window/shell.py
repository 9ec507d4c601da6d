"""What a page may ask of the window that shows it."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import SignalInstance

from app.window.advice import Advice
from app.window.opening import Opening
from app.window.preferences import Preferences
from app.window.sheets.sheet import Sheet
from app.window.stage.stage import Stage
from app.window.tasks import Tasks
from app.window.thumbnails import Thumbnails
from app.window.voice.speech import Speech
from engine.game import Game
from engine.view.play import PlayerView

Step = Callable[[], Awaitable[None]]


class Shell(Protocol):
    game: Game
    data_dir: Path
    preferences: Preferences
    tasks: Tasks
    stage: Stage
    thumbnails: Thumbnails
    opening: Opening
    speech: Speech

    @property
    def errands_changed(self) -> SignalInstance:
        """For whoever changes or fires an errand, or changes the pace, to emit."""

    def go(self, step: Step) -> None:
        """Take a step that changes what is shown, unless one is under way. A failure is told."""

    def show_sheet(self, sheet: Sheet | None) -> None:
        """In place of any other."""

    async def close_sheet(self) -> None:
        """Back to the screen beneath it, which is told of any stories that have arrived."""

    def tell(self, advice: Advice) -> None: ...

    async def enter_story(self, arrive: Callable[[], Awaitable[PlayerView]], *, read: bool = True) -> None:
        """Stop any turn, and play on from the view. One that has been `read` shows its last page."""

    async def rewind(self, node: str, beat: str | None = None) -> None: ...

    async def amend(self, change: Callable[[], Awaitable[PlayerView]]) -> None:
        """Add a node that is not a turn. The sheet stays up, and the screen beneath it follows."""

    async def show_title(self) -> None: ...

    async def start_over(self) -> None:
        """After a restore or a wipe: reload the settings, forget the open story unwritten, show the title."""

    async def show_new_story(self, pack: str) -> None: ...

    async def show_connection(self) -> None: ...

    async def show_companion(self) -> None:
        """The small window, in place of this one."""
