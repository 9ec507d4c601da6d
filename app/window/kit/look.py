"""How the player wants things to look. There is one window, so there is one look."""

from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from app.settings import Settings
from app.window.kit.palette import recolour


@dataclass
class Look:
    light: bool = False
    high_contrast: bool = False
    reduced_motion: bool = False
    text_scale: float = 1.0
    font: str = ""


look = Look()


def adopt(settings: Settings) -> None:
    system_is_light = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Light
    look.light = system_is_light if settings.theme == "system" else settings.theme == "light"
    look.high_contrast, look.reduced_motion = settings.high_contrast, settings.reduced_motion
    look.text_scale, look.font = settings.text_size / 100, settings.font
    recolour(light=look.light, high_contrast=look.high_contrast)
