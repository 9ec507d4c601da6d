"""How the player wants things to look. There is one window, so there is one look."""

from dataclasses import dataclass

from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QColor, QGuiApplication

from app.settings import Settings
from app.translations import Language, closest_language
from app.window.kit.palette import TEXT, faded, recolour


@dataclass
class Look:
    light: bool = False
    high_contrast: bool = False
    reduced_motion: bool = False
    text_scale: float = 1.0
    font: str = ""
    traditional: bool = False
    """Whether Chinese is set in Traditional fonts."""


look = Look()


def interface_language(settings: Settings) -> Language:
    return settings.language or closest_language(QLocale.system().uiLanguages())


def adopt(settings: Settings) -> None:
    system_is_light = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Light
    look.light = system_is_light if settings.theme == "system" else settings.theme == "light"
    look.high_contrast, look.reduced_motion = settings.high_contrast, settings.reduced_motion
    look.text_scale, look.font = settings.text_size / 100, settings.font
    look.traditional = interface_language(settings) == "zh-TW"
    recolour(light=look.light, high_contrast=look.high_contrast)


def legible(colour: QColor) -> QColor:
    """Faded text at the strength that the look needs. Below a third, it is a shadow or on its way out."""
    opacity = colour.alphaF()
    if not (look.light or look.high_contrast) or not 1 / 3 < opacity < 1:
        return colour
    result = QColor(colour)
    # Dark on light loses its contrast sooner than light on dark.
    result.setAlphaF(1 if look.high_contrast else opacity**0.6)
    return result


def quiet() -> QColor:
    """For a card's running text."""
    return faded(TEXT, 1 if look.high_contrast else 0.78)
