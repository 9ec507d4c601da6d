"""Days of her calendar in words. None names a year."""

from datetime import date
from functools import lru_cache

from PySide6.QtCore import QDate, QLocale

from app.translations import Language, tr


def dated(day: date, language: Language, *, weekday: bool = False) -> str:
    locale, moment = QLocale(language), QDate(day.year, day.month, day.day)
    return locale.toString(moment, tr("dddd d MMMM") if weekday else tr("d MMMM"))


def short_date(day: date | None) -> str:
    """Empty for a turn on story time, which has no date."""
    return _written(day, tr("d MMM")) if day else ""


def long_date(day: date | None) -> str:
    return _written(day, tr("d MMMM")) if day else ""


def day_and_time(day: date | None, time: str) -> str:
    return f"{short_date(day)} {time}".lstrip()


@lru_cache(maxsize=4096)
def _written(day: date, pattern: str) -> str:
    # A search of the timeline asks for every turn's. Only the English patterns have a month's name.
    return QDate(day.year, day.month, day.day).toString(pattern)
