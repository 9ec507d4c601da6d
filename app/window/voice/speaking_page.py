"""Whether lines are spoken, by what, and how loudly."""

from typing import Literal

from PySide6.QtCore import QRectF, QSignalBlocker
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window import hotkeys
from app.window.connection.form import NOTE
from app.window.connection.verdict_card import VerdictCard
from app.window.connection.verdicts import Verdict
from app.window.kit.buttons import Choice
from app.window.kit.canvas import place
from app.window.kit.palette import MUTED
from app.window.kit.slider import Slider
from app.window.sheets.settings_pages import MARGIN, Page
from app.window.shell import Shell
from app.window.tasks import TaskSlot
from app.window.voice.server_form import ServerForm
from app.window.voice.silences import verdict_on_silence

Way = Literal["off", "built_in", "server"]
_WAYS: dict[Way, str] = {"off": phrase("Off"), "built_in": phrase("Built-in"), "server": phrase("A server")}
_ABOUT: dict[Way, str] = {
    "off": phrase("The characters' lines are not spoken."),
    "built_in": phrase("This computer's own voices. They are plain, and nothing leaves the computer."),
    "server": phrase(
        "Each spoken line, and the next few, is sent to this address, even when you play offline."
    ),
}
_ROW = 48


class SpeakingPage(Page):
    _WAY, _VOLUME, _NARRATION, _SELF_VOICING, _FORM = 10, 126, 180, 236, 346

    def __init__(self, parent: QWidget, shell: Shell) -> None:
        super().__init__(parent, shell.preferences, shell.tasks)
        settings, self._speech, self._check = shell.preferences.settings, shell.speech, TaskSlot(shell.tasks)
        self._way: Way = settings.speech
        self.status = VerdictCard(self)
        self.way = Choice(self, _WAYS, self._choose, 21, name=phrase("Speech"))
        self.volume = self._bind(
            Slider(self, settings.voice_volume), phrase("Volume"), "voice_volume", self._VOLUME
        )
        self.narration = self._switch(phrase("Speak the narration too"), "speak_narration")
        self.self_voicing = self._switch(phrase("Self-voicing"), "self_voicing")
        self.server = ServerForm(self, shell, self.status)
        self.way.select(self._way)
        self._checked: object = None
        shell.preferences.changed.connect(self._follow)
        self._show_way()

    def leave(self) -> None:
        super().leave()
        self._check.stop()
        self.server.leave()
        self._preferences.changed.disconnect(self._follow)

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        width = area.width() - 2 * MARGIN
        self.way.put(MARGIN, self._WAY, width)
        for way, option in self.way.options.items():
            option.setAccessibleDescription(tr(_ABOUT[way]))
        self.narration.put(MARGIN, self._NARRATION, width, _ROW)
        self.self_voicing.put(MARGIN, self._SELF_VOICING, width, _ROW)
        self.self_voicing.setAccessibleDescription(_about_self_voicing())
        height = 200 if self.narrow else 140
        place(self.server, 0, self._FORM, area.width(), area.height() - self._FORM - height)
        place(self.status, MARGIN, area.bottom() - height, width, height)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        width = area.width() - 2 * MARGIN
        NOTE.draw_wrapped(painter, MARGIN, self._WAY + 58, width, tr(_ABOUT[self._way]), MUTED)
        NOTE.draw_wrapped(painter, MARGIN, self._SELF_VOICING + _ROW, width, _about_self_voicing(), MUTED)

    def _choose(self, way: Way) -> None:
        self._way = way
        # A server that has never passed its test is taken up by passing it.
        if way != "server" or self._preferences.settings.has_speech_server:
            self.change(speech=way)
        self._show_way()

    def _show_way(self) -> None:
        self.server.setVisible(self._way == "server")
        (self.server.begin if self._way == "server" else self.server.stop)()
        self._follow()
        self.update()

    def _follow(self) -> None:
        settings = self._preferences.settings
        with QSignalBlocker(self.self_voicing):  # Its key changes it too.
            self.self_voicing.setChecked(settings.self_voicing)
        if (to_check := (self._way, settings.speech, self._speech.engine)) == self._checked:
            return
        self._checked = to_check
        self._check.stop()
        self.status.setVisible(self._way == "server")
        if self._way != "server":
            if self._speech.engine == "built_in":
                self._check.start(
                    lambda: self._speech.speaker.trouble(self._preferences.language), self._judge
                )
        elif settings.speech == "server":
            self.server.begin()

    def _judge(self, reason: str | None) -> None:
        ready = Verdict("good", tr("The built-in voice is ready"), tr("Hear each character under Voices."))
        self.status.present(verdict_on_silence(reason) if reason else ready)
        self.status.show()


def _about_self_voicing() -> str:
    return tr(
        "Reads the whole interface aloud, in the built-in voice. {key} turns it on or off.",
        key=hotkeys.SELF_VOICING,
    )
