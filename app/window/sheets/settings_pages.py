"""The two columns of the settings sheet."""

from collections.abc import Iterable
from typing import Literal

from PySide6.QtCore import QEvent, QObject, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.settings import TEXT_SIZES, TextSpeed
from app.translations import LANGUAGE_NAMES, Language, phrase, tr
from app.window.connection.sources import source_name
from app.window.kit.buttons import Button, Choice
from app.window.kit.canvas import Canvas, place
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import BODY, NAME, SMALL
from app.window.kit.palette import CAUTION, EMPHASIS, GOOD, MUTED, TEXT, faded, gradient
from app.window.kit.shapes import polyline, stroke
from app.window.kit.slider import Slider
from app.window.kit.switch import Switch
from app.window.play.pacing import pause_ms
from app.window.preferences import Preferences
from app.window.sheets.font_picker import SAMPLE_HEIGHT, draw_sample, family_name
from app.window.tasks import Tasks
from app.window.top_window import TopWindow

_LANGUAGES: dict[Language | None, str] = {None: phrase("System")}
_LANGUAGES.update(LANGUAGE_NAMES.items())
_THEMES: dict[Literal["system", "dark", "light"], str] = {
    "system": phrase("System"),
    "dark": phrase("Dark"),
    "light": phrase("Light"),
}
_SPEEDS: dict[TextSpeed, str] = {
    "slow": phrase("Slow"),
    "normal": phrase("Normal"),
    "fast": phrase("Fast"),
    "instant": phrase("Instant"),
}
MARGIN = 12
"""Room at a page's sides for glows and focus rings."""
_LABEL, _ROW = 180, 48


class Page(Canvas):
    """Rows are placed by their tops."""

    HEADINGS: tuple[tuple[int, str, str], ...] = ()

    def __init__(self, parent: QWidget, preferences: Preferences, tasks: Tasks) -> None:
        super().__init__(parent)
        self._preferences, self._tasks = preferences, tasks
        self._sliders: list[tuple[Slider, str, int]] = []

    def change(self, **values: object) -> None:
        self._tasks.start(self._preferences.change(**values))

    def _switch(self, label: str, setting: str) -> Switch:
        switch = Switch(self, label, on=getattr(self._preferences.settings, setting))
        switch.toggled.connect(lambda on: self.change(**{setting: on}))
        return switch

    def _bind(self, slider: Slider, label: str, setting: str, top: int) -> Slider:
        """A drag takes effect as it goes, and is written when it ends."""

        def follow(value: int) -> None:
            (self._preferences.preview if slider.isSliderDown() else self.change)(**{setting: value})

        slider.valueChanged.connect(follow)
        slider.sliderReleased.connect(lambda: follow(slider.value()))
        self._sliders.append((slider, label, top))
        return slider

    def leave(self) -> None:
        for slider, _label, _top in self._sliders:
            slider.setSliderDown(False)

    def arrange(self, area: QRectF) -> None:
        left = MARGIN + _LABEL - 10
        for slider, label, top in self._sliders:
            place(slider, left, top, area.width() - MARGIN - left, _ROW)
            slider.setAccessibleName(tr(label))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        painter.setOpacity(1 if self.isEnabled() else Button.DISABLED_OPACITY)
        for top, icon, heading in self.HEADINGS:
            middle, right = top + _ROW / 2, area.right() - MARGIN
            draw_icon(painter, icon, MARGIN + 13, middle, EMPHASIS, 26)
            left = NAME.draw(painter, MARGIN + 40, middle, tr(heading), EMPHASIS) + 20
            fade = gradient(left, 0, right, 0, faded(MUTED, 0.5), faded(MUTED, 0.05))
            stroke(painter, polyline((left, middle), (right, middle)), fade)
        for _slider, label, top in self._sliders:
            self._label(painter, top, label)

    def _label(self, painter: QPainter, top: float, label: str) -> None:
        BODY.draw(painter, MARGIN, top + _ROW / 2, tr(label), TEXT)


class GeneralPage(Page):
    HEADINGS = (
        (0, "globe", phrase("Language")),
        (184, "sun", phrase("Appearance")),
        (612, "sound", phrase("Volume")),
    )
    _LANGUAGE, _THEME, _FULL_SCREEN, _CONTRAST, _MOTION, _MARKS = 62, 246, 310, 368, 426, 518
    _MUSIC, _EFFECTS = 670, 734

    def __init__(self, parent: QWidget, preferences: Preferences, tasks: Tasks) -> None:
        super().__init__(parent, preferences, tasks)
        settings = preferences.settings
        self.language = Choice(
            self, _LANGUAGES, lambda to: self.change(language=to), 21, name=phrase("Language")
        )
        self.theme = Choice(self, _THEMES, lambda to: self.change(theme=to), 21, name=phrase("Theme"))
        self.full_screen = Switch(self, phrase("Full screen"), on=self.window().isFullScreen())
        self.high_contrast = self._switch(phrase("High contrast"), "high_contrast")
        self.reduced_motion = self._switch(phrase("Reduced motion"), "reduced_motion")
        self.feeling_marks = self._switch(phrase("Feeling marks"), "feeling_marks")
        self.music = self._bind(
            Slider(self, settings.music_volume), phrase("Music"), "music_volume", self._MUSIC
        )
        self.effects = self._bind(
            Slider(self, settings.effects_volume), phrase("Effects"), "effects_volume", self._EFFECTS
        )
        self.language.select(settings.language)
        self.theme.select(settings.theme)
        if isinstance(window := self.window(), TopWindow):
            self.full_screen.clicked.connect(window.toggle_full_screen)
            window.installEventFilter(self)

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        width = area.width() - 2 * MARGIN
        self.language.put(MARGIN, self._LANGUAGE, width)
        self.theme.put(MARGIN + _LABEL, self._THEME, width - _LABEL)
        self.full_screen.put(MARGIN, self._FULL_SCREEN, width, _ROW)
        self.high_contrast.put(MARGIN, self._CONTRAST, width, _ROW)
        self.reduced_motion.put(MARGIN, self._MOTION, width, _ROW)
        self.feeling_marks.put(MARGIN, self._MARKS, width, _ROW)
        for _top, controls, note in self._notes():
            for control in controls:
                control.setAccessibleDescription(note)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        self._label(painter, self._THEME, phrase("Theme"))
        for top, _controls, note in self._notes():
            SMALL.draw(painter, MARGIN, top, note, MUTED)

    def _notes(self) -> list[tuple[int, Iterable[QWidget], str]]:
        languages = self.language.options.values()
        return [
            (self._LANGUAGE + 78, languages, tr("A story stays in the language it began in.")),
            (
                self._MOTION + 64,
                [self.reduced_motion],
                tr("Stills the weather, the fades and other movement."),
            ),
            (self._MARKS + 64, [self.feeling_marks], tr("A small sign of strong feeling, beside the name.")),
        ]

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowStateChange:
            self.full_screen.setChecked(self.window().isFullScreen())
        return False


class _FontButton(Button):
    family = ""

    @property
    def caption(self) -> str:
        return BODY.elided(family_name(self.family), 360)

    @property
    def spoken(self) -> str:
        return f"{tr('Font')}: {family_name(self.family)}"


class StoryPage(Page):
    HEADINGS = ((0, "book", phrase("Text")), (508, "quill", phrase("Storyteller")))
    _SAMPLE, _SIZE, _FONT, _SPEED, _PAUSE, _TELLER, _MEMORY, _SPOILERS = 58, 250, 314, 382, 446, 562, 626, 690

    def __init__(self, parent: QWidget, preferences: Preferences, tasks: Tasks) -> None:
        super().__init__(parent, preferences, tasks)
        settings = preferences.settings
        self.text_size = self._bind(
            Slider(self, settings.text_size, TEXT_SIZES, "{}%".format),
            phrase("Text size"),
            "text_size",
            self._SIZE,
        )
        self.font_button = _FontButton(self, icon="down", size=21)
        self.speed = Choice(
            self, _SPEEDS, lambda to: self.change(text_speed=to), 21, name=phrase("Text speed")
        )
        self.auto_pause = self._bind(
            Slider(self, settings.auto_pause, reading=_pause_on_a_usual_page),
            phrase("Auto pause"),
            "auto_pause",
            self._PAUSE,
        )
        self.connection_button = Button(self, phrase("Connection"), "plug", size=21)
        self.memory_button = Button(self, phrase("Memory"), "clue", size=21)
        self.spoilers = self._switch(phrase("Spoilers"), "spoilers")
        self.inspector_button = Button(self, phrase("Inspector"), "eye", size=21)
        self.in_play = False
        self.speed.select(settings.text_speed)

    @property
    def teller(self) -> str:
        model, source = self._preferences.model, self._preferences.source
        if model is None:
            return tr("Offline storyteller")
        origin = source_name(source) if source else tr("command line")
        return f"{model.model} · {origin}"

    @property
    def recall(self) -> str:
        return tr("Recalls by words and meaning") if self._preferences.embedder else tr("Recalls by words")

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        self.inspector_button.setVisible(self.in_play and self._preferences.settings.spoilers)
        width = area.width() - 2 * MARGIN
        self.font_button.family = self._preferences.settings.font
        self.font_button.setAccessibleName(self.font_button.spoken)
        self.font_button.put(MARGIN + _LABEL, self._FONT, width - _LABEL, _ROW)
        self.speed.put(MARGIN + _LABEL, self._SPEED, width - _LABEL)
        self.connection_button.put(MARGIN + width - 210, self._TELLER, 210, _ROW)
        self.memory_button.put(MARGIN + width - 210, self._MEMORY, 210, _ROW)
        self.memory_button.setAccessibleDescription(self.recall)
        self.connection_button.setAccessibleDescription(self.teller)
        # Its place is kept, so that the switch does not move from under the pointer.
        beside = 240 * self.in_play
        self.spoilers.put(MARGIN, self._SPOILERS, width - beside, _ROW)
        self.inspector_button.put(MARGIN + width - 210, self._SPOILERS, 210, _ROW)
        self.spoilers.setAccessibleDescription(_spoiler_warning())

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        settings, width = self._preferences.settings, area.width() - 2 * MARGIN
        draw_sample(painter, QRectF(MARGIN, self._SAMPLE, width, SAMPLE_HEIGHT), settings.font)
        self._label(painter, self._FONT, phrase("Font"))
        self._label(painter, self._SPEED, phrase("Text speed"))
        teller = BODY.elided(self.teller, width - 230)
        BODY.draw(painter, MARGIN, self._TELLER + _ROW / 2, teller, GOOD if self._preferences.model else TEXT)
        BODY.draw(painter, MARGIN, self._MEMORY + _ROW / 2, self.recall, TEXT)
        colour = CAUTION if settings.spoilers else MUTED
        SMALL.draw_wrapped(painter, MARGIN, self._SPOILERS + 56, width, _spoiler_warning(), colour)


def _spoiler_warning() -> str:
    return tr(
        "During a story, opens the author's inspector, and the last prompt under Token use. "
        "They can give away secrets, hidden feelings and where the story is going."
    )


def _pause_on_a_usual_page(pause: int) -> str:
    return tr("{seconds} s", seconds=f"{pause_ms(100, pause) / 1000:.1f}")
