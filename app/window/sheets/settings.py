"""Language, text speed, volumes, spoilers, and the way to the connection screen."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.settings import TextSpeed
from app.translations import LANGUAGE_NAMES, phrase, tr
from app.window.connection.sources import source_name
from app.window.kit.buttons import Button, Choice
from app.window.kit.canvas import place
from app.window.kit.lettering import BODY, NAME, SMALL
from app.window.kit.palette import CAUTION, GOOD, MUTED, TEXT
from app.window.kit.slider import Slider
from app.window.preferences import Preferences
from app.window.sheets.sheet import Sheet
from app.window.shell import Shell
from app.window.stage.stage import Stage
from app.window.tasks import Tasks

_SPEEDS: dict[TextSpeed, str] = {
    "slow": phrase("Slow"),
    "normal": phrase("Normal"),
    "fast": phrase("Fast"),
    "instant": phrase("Instant"),
}
_SWITCH = {False: phrase("Off"), True: phrase("On")}
# Where each row starts, from the top left of the body.
_LEFT = 250
_LANGUAGE, _SPEED, _VOLUME, _TELLER, _SPOILERS = 16, 136, 220, 310, 404
_WIDTH, _SLIDER_WIDTH = 802, 290


class SettingsSheet(Sheet):
    SIZE = (1160, 720)

    def __init__(self, stage: Stage, preferences: Preferences, tasks: Tasks) -> None:
        super().__init__(stage, phrase("Settings"))
        self._preferences, settings = preferences, preferences.settings
        self.language = Choice(self, LANGUAGE_NAMES, lambda to: tasks.start(preferences.change(language=to)))
        self.speed = Choice(self, _SPEEDS, lambda to: tasks.start(preferences.change(text_speed=to)))
        self.music = Slider(self, settings.music_volume)
        self.effects = Slider(self, settings.effects_volume)
        self.connection_button = Button(self, phrase("Connection"), "plug")
        self.spoilers = Choice(self, _SWITCH, lambda to: tasks.start(preferences.change(spoilers=to)))

        self.language.select(preferences.language)
        self.speed.select(settings.text_speed)
        self.spoilers.select(settings.spoilers)
        self.music.valueChanged.connect(lambda to: tasks.start(preferences.change(music_volume=to)))
        self.effects.valueChanged.connect(lambda to: tasks.start(preferences.change(effects_volume=to)))
        preferences.changed.connect(self.refresh)
        self.setFocusProxy(self.language.options[preferences.language])

    @property
    def teller(self) -> str:
        model, source = self._preferences.model, self._preferences.source
        if model is None:
            return tr("Offline storyteller")
        origin = source_name(source) if source else tr("command line")
        return f"{model.model} · {origin}"

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        body = self.body()
        left, top = body.left() + _LEFT, body.top()
        self.language.put(left, top + _LANGUAGE, _WIDTH)
        self.speed.put(left, top + _SPEED, _WIDTH)
        for slider, name, x in self._sliders():
            place(slider, left + x, top + _VOLUME, _SLIDER_WIDTH, 48)
            slider.setAccessibleName(name)
        self.connection_button.put(left + _WIDTH - 230, top + _TELLER, 230, 48)
        self.connection_button.setAccessibleDescription(self.teller)
        self.spoilers.put(left, top + _SPOILERS, _WIDTH / 2 - 7)
        self.spoilers.options[True].setAccessibleDescription(_spoiler_warning())

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        painter.translate(self.body().topLeft())
        for y, name in (
            (_LANGUAGE, tr("Language")),
            (_SPEED, tr("Text speed")),
            (_VOLUME, tr("Volume")),
            (_TELLER, tr("Storyteller")),
            (_SPOILERS, tr("Spoilers")),
        ):
            NAME.draw(painter, 8, y + 24, name, TEXT)
        SMALL.draw(
            painter, _LEFT + 8, _LANGUAGE + 76, tr("A story stays in the language it began in."), MUTED
        )
        for _slider, name, x in self._sliders():
            BODY.draw(painter, _LEFT + x - 4, _VOLUME + 24, name, MUTED, 1)
        teller = BODY.elided(self.teller, _WIDTH - 260)
        BODY.draw(painter, _LEFT + 8, _TELLER + 24, teller, GOOD if self._preferences.model else MUTED)
        colour = CAUTION if self._preferences.settings.spoilers else MUTED
        SMALL.draw_wrapped(painter, _LEFT + 8, _SPOILERS + 64, _WIDTH - 8, _spoiler_warning(), colour)

    def _sliders(self) -> list[tuple[Slider, str, int]]:
        return [
            (self.music, tr("Music"), 80),
            (self.effects, tr("Effects"), _WIDTH - _SLIDER_WIDTH),
        ]


def _spoiler_warning() -> str:
    return tr(
        "Lets you read the last prompt sent to a model, under Token use. "
        "It can give away secrets, hidden feelings and where the story is going."
    )


async def show_settings(shell: Shell) -> None:
    sheet = SettingsSheet(shell.stage, shell.preferences, shell.tasks)
    sheet.connection_button.clicked.connect(lambda: shell.go(shell.show_connection))
    shell.show_sheet(sheet)
