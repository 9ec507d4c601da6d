"""Telling a screen reader, and self-voicing, about something that does not move the focus."""

from functools import cache

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget


class Announcements(QObject):
    made = Signal(object, str)


@cache
def announcements() -> Announcements:
    return Announcements()


def announce(widget: QWidget, text: str) -> None:
    if text:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
        announcements().made.emit(widget, text)
