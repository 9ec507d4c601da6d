"""What the settings of both transcribers share: one request at a time, and a verdict on it."""

from collections.abc import Awaitable, Callable

from PySide6.QtWidgets import QWidget

from app.voice.listening.faults import Unheard
from app.window.connection.errand import Errand
from app.window.connection.verdict_card import VerdictCard
from app.window.connection.verdicts import Verdict
from app.window.kit.canvas import Canvas, place
from app.window.listening.wording import verdict_on
from app.window.sheets.settings_pages import MARGIN
from app.window.shell import Shell


class Form(Canvas):
    def __init__(self, parent: QWidget, shell: Shell) -> None:
        super().__init__(parent)
        self._shell, self._preferences, self._request = shell, shell.preferences, Errand(shell.tasks)
        self.status = VerdictCard(self)
        self._verdict: Callable[[], Verdict] = lambda: Verdict("quiet", "")

    def stop(self) -> None:
        self._request.stop()

    def leave(self) -> None:
        self.stop()

    def _show(self, verdict: Callable[[], Verdict]) -> None:
        """It is worded afresh when the language changes."""
        self._verdict = verdict
        self.refresh()

    def _try(self, work: Callable[[], Awaitable[object]], on_success: Callable[[], None]) -> None:
        async def attempt() -> Unheard | None:
            try:
                await work()
            except Unheard as fault:
                return fault
            return None

        self._request.start(
            attempt,
            lambda fault: self._show(lambda: verdict_on(fault)) if fault else on_success(),
            lambda error: self._show(lambda: verdict_on(error)),
        )

    def _put_status(self, top: float, width: float) -> None:
        self.status.present(self._verdict())
        place(self.status, MARGIN, top, width, self.status.natural_height(width))
