"""The settings of push to talk, as a column that a sheet can hold."""

from typing import Literal

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.voice.listening.recording import MOST_SECONDS
from app.window import hotkeys
from app.window.connection.form import NOTE
from app.window.kit.buttons import Choice
from app.window.kit.canvas import place
from app.window.kit.palette import MUTED
from app.window.listening.local_form import LocalForm
from app.window.listening.server_form import ServerForm
from app.window.sheets.settings_pages import MARGIN, Page
from app.window.shell import Shell

Way = Literal["off", "server", "local"]
_WAYS: dict[Way, str] = {"off": phrase("Off"), "local": phrase("This computer"), "server": phrase("A server")}
_WHERE_IT_GOES: dict[Way, str] = {
    "off": phrase("While this is off, the microphone is never opened."),
    "local": phrase("Recordings stay on this computer, and are not kept."),
    "server": phrase("Each recording is sent to this address. The game keeps none."),
}
_TONE = phrase("Pace, loudness, shaking and pauses are measured here, and go with your line.")


class ListeningSection(Page):
    """Give it `HEIGHT`, and a width from 640. Call `leave` before it goes."""

    HEIGHT = 800
    HEADINGS = ((0, "microphone", phrase("Push to talk")),)
    _WAY, _ABOUT, _TONE, _FORM = 62, 122, 208, 316

    def __init__(self, parent: QWidget, shell: Shell) -> None:
        super().__init__(parent, shell.preferences, shell.tasks)
        self._way: Way = shell.preferences.settings.listening
        self.way = Choice(self, _WAYS, self._choose, 21, name=phrase("Push to talk"))
        self.hear_tone = self._switch(phrase("Hear my tone"), "hear_tone")
        self.local, self.server = LocalForm(self, shell), ServerForm(self, shell)
        self.way.select(self._way)
        self._show_way()

    def leave(self) -> None:
        self.local.leave()
        self.server.leave()

    def arrange(self, area: QRectF) -> None:
        width = area.width() - 2 * MARGIN
        self.way.put(MARGIN, self._WAY, width)
        for way, option in self.way.options.items():
            option.setAccessibleDescription(_about(way))
        self.hear_tone.put(MARGIN, self._TONE, width, 48)
        self.hear_tone.setAccessibleDescription(tr(_TONE))
        for form in (self.local, self.server):
            place(form, 0, self._FORM, area.width(), area.height() - self._FORM)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        width = area.width() - 2 * MARGIN
        NOTE.draw_wrapped(painter, MARGIN, self._ABOUT, width, _about(self._way), MUTED)
        if self._way != "off":
            NOTE.draw_wrapped(painter, MARGIN, self._TONE + 50, width, tr(_TONE), MUTED)

    def _choose(self, way: Way) -> None:
        if way != self._way:
            self._way = way
            self.change(listening=way)
            self._show_way()

    def _show_way(self) -> None:
        self.hear_tone.setVisible(self._way != "off")
        forms: dict[Way, LocalForm | ServerForm] = {"local": self.local, "server": self.server}
        for way, form in forms.items():
            form.setVisible(way == self._way)
            (form.begin if way == self._way else form.stop)()
        self.update()


def _about(way: Way) -> str:
    how = tr(
        "Hold {key} or the microphone button and speak, for up to {seconds} seconds. "
        "The words wait in the box until you send them.",
        key=hotkeys.TALK,
        seconds=MOST_SECONDS,
    )
    return f"{how}\n{tr(_WHERE_IT_GOES[way])}"
