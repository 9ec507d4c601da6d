"""Language, text speed, volumes and storyteller."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.settings import CONTEXT_TOKENS, TIMEOUT_SECONDS, TextSpeed, is_plain_web_address
from app.translations import LANGUAGE_NAMES, phrase, tr
from app.window.kit.buttons import Button, Choice
from app.window.kit.canvas import place
from app.window.kit.fields import Field
from app.window.kit.lettering import BODY, NAME, SMALL
from app.window.kit.palette import AMBER, LILAC, MINT, MIST, faded
from app.window.kit.slider import Slider
from app.window.preferences import Preferences
from app.window.sheets.sheet import Sheet
from app.window.stage.stage import Stage
from app.window.tasks import Tasks
from engine.game import ModelEndpoint

_SPEEDS: dict[TextSpeed, str] = {
    "slow": phrase("Slow"),
    "normal": phrase("Normal"),
    "fast": phrase("Fast"),
    "instant": phrase("Instant"),
}
_TELLERS = {"offline": phrase("Offline"), "model": phrase("OpenAI-compatible model")}
# Where each row starts, from the top left of the body.
_LEFT = 250
_LANGUAGE, _SPEED, _VOLUME, _TELLER = 16, 132, 206, 284
_URL, _MODEL, _KEY, _LIMITS, _BUTTONS, _STATUS = 364, 430, 496, 562, 638, 712
_WIDTH, _NUMBER_WIDTH, _SLIDER_WIDTH = 802, 220, 290


class SettingsSheet(Sheet):
    SIZE = (1160, 988)

    def __init__(self, stage: Stage, preferences: Preferences, tasks: Tasks) -> None:
        super().__init__(stage, phrase("Settings"))
        self._preferences, self._tasks = preferences, tasks
        self._complaint = ""
        self.language = Choice(self, LANGUAGE_NAMES, lambda to: tasks.start(preferences.change(language=to)))
        self.speed = Choice(self, _SPEEDS, lambda to: tasks.start(preferences.change(text_speed=to)))
        self.music = Slider(self, preferences.settings.music_volume)
        self.effects = Slider(self, preferences.settings.effects_volume)
        self.teller = Choice(self, _TELLERS, self._choose_teller)
        self.url, self.model, self.key = Field(self), Field(self), Field(self)
        self.context, self.timeout = Field(self), Field(self)
        self.use_button = Button(self, phrase("Use this model"), primary=True)
        self.forget_button = Button(self, phrase("Forget the key"))

        settings = preferences.settings
        self.language.select(preferences.language)
        self.speed.select(settings.text_speed)
        self.teller.select("model" if preferences.model else "offline")
        self.url.setText(settings.model_url)
        self.url.setPlaceholderText("http://127.0.0.1:8080/v1")
        self.model.setText(settings.model_name)
        self.key.setEchoMode(Field.EchoMode.Password)
        self.context.setText(str(settings.model_context_tokens))
        self.timeout.setText(f"{settings.model_timeout:g}")
        for field in self.findChildren(Field):
            field.returnPressed.connect(self._use_model)
            field.textEdited.connect(self._withdraw_complaint)
        self.music.valueChanged.connect(lambda to: tasks.start(preferences.change(music_volume=to)))
        self.effects.valueChanged.connect(lambda to: tasks.start(preferences.change(effects_volume=to)))
        self.use_button.clicked.connect(self._use_model)
        self.forget_button.clicked.connect(lambda: tasks.start(preferences.forget_key()))
        preferences.changed.connect(self.refresh)
        self.setFocusProxy(self.language.options[preferences.language])

    def status(self) -> tuple[str, bool]:
        """A sentence about the storyteller, and whether all is well."""
        preferences, model = self._preferences, self._preferences.model
        if self._complaint:
            return tr(self._complaint), False
        if not self._wants_model:
            return tr("The offline storyteller needs no network, and nothing leaves this computer."), True
        if model is None or (not preferences.flagged and self._edited):
            return tr("Fill in the server's URL and the model's name, then press “Use this model”."), False
        if preferences.flagged:
            return tr(
                "{model} was chosen on the command line. A choice here replaces it.", model=model.model
            ), True
        if preferences.keys.lasts_until_exit(model.url):
            return tr(
                "This computer has no usable credential store, so the key is kept only until you quit. "
                "To keep it, install or unlock one, such as GNOME Keyring or KWallet."
            ), False
        return tr(
            "{model} is telling the story. What you write is sent to this server.", model=model.model
        ), True

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        body = self.body()
        left, top, width = body.left() + _LEFT, body.top(), _WIDTH
        self.language.put(left, top + _LANGUAGE, width)
        self.speed.put(left, top + _SPEED, width)
        for slider, name, x in self._sliders():
            place(slider, left + x, top + _VOLUME, _SLIDER_WIDTH, 48)
            slider.setAccessibleName(name)
        self.teller.put(left, top + _TELLER, width)
        for field, name, x, y, field_width in self._fields():
            place(field, left + x, top + y, field_width, 52)
            field.setAccessibleName(name)
            field.setEnabled(self._wants_model)
        self.use_button.put(left, top + _BUTTONS, width / 2 - 7)
        self.forget_button.put(left + width / 2 + 7, top + _BUTTONS, width / 2 - 7)

        model = self._preferences.model
        has_key = bool(model and model.api_key and not self._preferences.flagged)
        self.use_button.setEnabled(self._wants_model)
        self.forget_button.setEnabled(self._wants_model and has_key)
        self.key.setPlaceholderText(
            tr("A key is set. Type here to replace it.")
            if has_key
            else tr("Leave empty if the server needs none")
        )
        self.setAccessibleDescription(self.status()[0])

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        body = self.body()
        painter.translate(body.topLeft())
        for y, name in (
            (_LANGUAGE, tr("Language")),
            (_SPEED, tr("Text speed")),
            (_VOLUME, tr("Volume")),
            (_TELLER, tr("Storyteller")),
        ):
            NAME.draw(painter, 8, y + 24, name, MIST)
        SMALL.draw(
            painter, _LEFT + 8, _LANGUAGE + 76, tr("A story stays in the language it began in."), LILAC
        )
        for _slider, name, x in self._sliders():
            BODY.draw(painter, _LEFT + x - 4, _VOLUME + 24, name, LILAC, 1)
        for _field, name, x, y, _width in self._fields():
            BODY.draw(painter, _LEFT + x - 24, y + 26, name, faded(LILAC, 1 if self._wants_model else 0.4), 1)
        status, well = self.status()
        BODY.draw_wrapped(
            painter, _LEFT + 8, _STATUS, body.width() - _LEFT - 28, status, MINT if well else AMBER, 3
        )

    @property
    def _wants_model(self) -> bool:
        return self.teller.options["model"].isChecked()

    @property
    def _edited(self) -> bool:
        return any(field.isModified() for field in self.findChildren(Field))

    def _sliders(self) -> list[tuple[Slider, str, int]]:
        return [
            (self.music, tr("Music"), 80),
            (self.effects, tr("Effects"), _WIDTH - _SLIDER_WIDTH),
        ]

    def _fields(self) -> list[tuple[Field, str, int, int, int]]:
        """Each with its label, its place and its width."""
        return [
            (self.url, tr("Server URL"), 0, _URL, _WIDTH),
            (self.model, tr("Model"), 0, _MODEL, _WIDTH),
            (self.key, tr("API key"), 0, _KEY, _WIDTH),
            (self.context, tr("Context (tokens)"), 0, _LIMITS, _NUMBER_WIDTH),
            (self.timeout, tr("Timeout (seconds)"), _WIDTH - _NUMBER_WIDTH, _LIMITS, _NUMBER_WIDTH),
        ]

    def _choose_teller(self, teller: str) -> None:
        self._withdraw_complaint()
        if teller == "offline" or not self._preferences.model:
            self._tasks.start(self._preferences.change(storyteller=teller))

    def _withdraw_complaint(self) -> None:
        self._complaint = ""
        self.refresh()

    def _use_model(self) -> None:
        url, name, key = self.url.text().strip(), self.model.text().strip(), self.key.text().strip()
        context, timeout = _number(self.context, CONTEXT_TOKENS), _number(self.timeout, TIMEOUT_SECONDS)
        if not is_plain_web_address(url):
            self._complaint = phrase(
                "The URL must start with http:// or https:// and hold no user name, password or query."
            )
        elif not name:
            self._complaint = phrase("Enter the model's name, as the server lists it.")
        elif not (key.isascii() and key.isprintable()):
            self._complaint = phrase("That key holds characters that no key has. Copy it again.")
        elif context is None:
            self._complaint = phrase("The context must be a number of tokens from 2048 to 2000000.")
        elif timeout is None:
            self._complaint = phrase("The timeout must be a number of seconds from 1 to 3600.")
        else:
            self._complaint = ""
            self.key.setText("")  # Unlike `clear`, this leaves nothing for Ctrl+Z to bring back.
            for field in self.findChildren(Field):
                field.setModified(False)
            self._tasks.start(
                self._preferences.use_model(ModelEndpoint(url, name, key, timeout, int(context)))
            )
        self.refresh()


def _number(field: Field, limits: tuple[int, int]) -> float | None:
    try:
        number = float(field.text())
    except ValueError:
        return None
    return number if limits[0] <= number <= limits[1] else None
