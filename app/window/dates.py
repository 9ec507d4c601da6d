"""Dates in words: days of her calendar, which name no year, and moments on the player's own clock."""

from datetime import date, datetime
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


def local_day(moment: datetime) -> str:
    """In the player's time zone."""
    day = moment.astimezone().date()
    ago = (datetime.now().astimezone().date() - day).days
    return tr("Today") if ago == 0 else tr("Yesterday") if ago == 1 else day.isoformat()


def local_moment(moment: datetime) -> str:
    return f"{local_day(moment)} {moment.astimezone():%H:%M}"


@lru_cache(maxsize=4096)
def _written(day: date, pattern: str) -> str:
    # A search of the timeline asks for every turn's. Only the English patterns have a month's name.
    return QDate(day.year, day.month, day.day).toString(pattern)
