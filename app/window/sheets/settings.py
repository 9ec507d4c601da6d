"""The settings: two pages, side by side in a wide window and one at a time in a narrow one."""

from functools import partial

from PySide6.QtCore import QRectF

from app.translations import phrase
from app.window.connection.memory_sheet import show_memory
from app.window.keeping.pages import show_data
from app.window.kit.buttons import Button, Choice
from app.window.kit.canvas import Canvas, place
from app.window.preferences import Preferences
from app.window.sheets.font_picker import FontPicker
from app.window.sheets.inspector import in_play, show_inspector
from app.window.sheets.settings_daily import show_daily_settings
from app.window.sheets.settings_pages import MARGIN, GeneralPage, StoryPage
from app.window.sheets.sheet import Sheet
from app.window.shell import Shell
from app.window.stage.stage import Stage
from app.window.tasks import Tasks
from app.window.voice.sheet import show_voice_settings

_TABS = {"general": phrase("General"), "story": phrase("Text and story")}
_GUTTER, _TAB_ROW = 56, 84


class SettingsSheet(Sheet):
    SIZE = (1580, 960)

    def __init__(self, stage: Stage, preferences: Preferences, tasks: Tasks) -> None:
        super().__init__(stage, phrase("Settings"))
        self._preferences = preferences
        self.tabs = Choice(self, _TABS, self._turn_to)
        self.general = GeneralPage(self, preferences, tasks)
        self.story = StoryPage(self, preferences, tasks)
        self.voice_button = Button(self, phrase("Voice"), "sound", size=20)
        self.daily_button = Button(self, phrase("Daily life"), "sun", size=20)
        self.data_button = Button(self, phrase("Your data"), "folder", size=20)
        self.music, self.effects = self.general.music, self.general.effects
        self._pages: dict[str, Canvas] = {"general": self.general, "story": self.story}
        self._page = "general"
        self.story.font_button.clicked.connect(self._pick_font)
        self.setFocusProxy(self.general.language.options[preferences.settings.language])

    def leave(self) -> None:
        self.general.leave()
        self.story.leave()

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        body = self.body().adjusted(-4, 0, 4, 0)
        for name, page in self._pages.items():
            # A window that turns narrow keeps the page that is in use.
            if page.isVisible() and page.isAncestorOf(self.focusWidget() or self):
                self._page = name
        self._show_page()
        tabs = body.width() - 2 * MARGIN - 200
        self.tabs.put(body.left() + MARGIN, body.top() + 4, tabs - 14, 52)
        beside_close = self.body().right() - self.close_button.natural_width() - 16
        self.data_button.put(beside_close - 200, self.card().top() + 36, 200, 44)
        if self.narrow:
            self.daily_button.put(body.left() + MARGIN + tabs, body.top() + 4, 200, 52)
            self.voice_button.put(body.left() + MARGIN, body.bottom() - 52, body.width() - 2 * MARGIN, 52)
        else:
            self.daily_button.put(beside_close - 420, self.card().top() + 36, 200, 44)
            self.voice_button.put(beside_close - 640, self.card().top() + 36, 200, 44)
        width = (body.width() - _GUTTER) / 2
        for index, page in enumerate(self._pages.values()):
            if self.narrow:
                place(page, body.left(), body.top() + _TAB_ROW, body.width(), body.height() - 2 * _TAB_ROW)
            else:
                place(page, body.left() + index * (width + _GUTTER), body.top(), width, body.height())

    def _turn_to(self, name: str) -> None:
        self._page = name
        self.tabs.options[name].setFocus()
        self._show_page()

    def _show_page(self) -> None:
        self.tabs.select(self._page)
        for name, page in self._pages.items():
            self.tabs.options[name].setVisible(self.narrow)
            page.setVisible(name == self._page or not self.narrow)

    def _pick_font(self) -> None:
        FontPicker(self, self._preferences.settings.font, lambda family: self.story.change(font=family))


async def show_settings(shell: Shell) -> None:
    sheet = SettingsSheet(shell.stage, shell.preferences, shell.tasks)
    sheet.story.connection_button.clicked.connect(lambda: shell.go(shell.show_connection))
    sheet.story.memory_button.clicked.connect(lambda: shell.go(partial(show_memory, shell)))
    sheet.story.in_play = in_play(shell)
    sheet.story.inspector_button.clicked.connect(lambda: shell.go(partial(show_inspector, shell)))
    back = partial(show_settings, shell)
    sheet.voice_button.clicked.connect(lambda: shell.go(partial(show_voice_settings, shell, back)))
    sheet.daily_button.clicked.connect(lambda: shell.go(partial(show_daily_settings, shell, back)))
    sheet.data_button.clicked.connect(lambda: shell.go(partial(show_data, shell, back)))
    shell.show_sheet(sheet)
