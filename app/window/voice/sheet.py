"""The Voice page of the settings."""

from PySide6.QtCore import QRectF

from app.translations import phrase
from app.window.kit.canvas import place
from app.window.listening.settings import ListeningSection
from app.window.sheets.settings_pages import MARGIN, Page
from app.window.sheets.sheet import Sheet
from app.window.shell import Shell, Step
from app.window.voice.cast_page import CastPage
from app.window.voice.speaking_page import SpeakingPage
from app.window.voice.tabs import Tabs

_TABS = {"speaking": phrase("Speech"), "cast": phrase("Voices"), "listening": phrase("Push to talk")}
_TAB_ROW = 76


class VoiceSheet(Sheet):
    SIZE = (1140, 1040)
    EXPLAINS_SILENCE = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.stage, phrase("Voice"))
        self.tabs = Tabs(self, _TABS, self._turn_to)
        self.speaking = SpeakingPage(self, shell)
        self.cast = CastPage(self, shell, shell.speech.story_lang)
        self.listening = ListeningSection(self, shell)
        self._pages: dict[str, Page] = {
            "speaking": self.speaking,
            "cast": self.cast,
            "listening": self.listening,
        }
        self._turn_to("speaking")
        self.setFocusProxy(self.speaking.way.options[shell.preferences.settings.speech])

    def leave(self) -> None:
        for page in self._pages.values():
            page.leave()

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        body = self.body().adjusted(-4, 0, 4, 0)
        self.tabs.put(body.left() + MARGIN, body.top(), body.width() - 2 * MARGIN, 58)
        for page in self._pages.values():
            place(page, body.left(), body.top() + _TAB_ROW, body.width(), body.height() - _TAB_ROW)

    def _turn_to(self, name: str) -> None:
        self.tabs.select(name)
        self.tabs.options[name].setFocus()
        (self.cast.begin if name == "cast" else self.cast.stop)()
        for each, page in self._pages.items():
            page.setVisible(each == name)


async def show_voice_settings(shell: Shell, back: Step) -> None:
    sheet = VoiceSheet(shell)
    shell.show_sheet(sheet)
    sheet.closed.connect(lambda: shell.go(back))
