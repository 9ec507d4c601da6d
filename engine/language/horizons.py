"""How far off a plan is."""

import re
from datetime import datetime

from engine.language.writing import fold

_COUNTS = {"a": 1, "a couple of": 2, "two": 2, "three": 3, "a few": 3, "一": 1, "两": 2, "三": 3, "几": 3}
_UNITS = {"day": 1, "week": 7, "month": 30, "天": 1, "周": 7}
_COUNTED = re.compile(
    r"\bin (a few|a couple of|a|two|three|\d{1,3}) (day|week|month)"
    r"|([一两三几]|\d{1,3})([天周])后|过([几两])(天)"
)
_WEEKDAYS = ("mon", "tues", "wednes", "thurs", "fri", "satur", "sun")
_WEEKDAY = re.compile(rf"\b({'|'.join(_WEEKDAYS)})day|(?:周|星期|礼拜)([一二三四五六日天])|weekend|周末")
_DAYS = {
    r"\bnext year|明年": 365,
    r"\bthis year|\b(?:next|this|coming) (?:spring|summer|autumn|fall|winter)|年底": 180,
    r"\bnext month|下个?月": 45,
    r"\bthis month|月底": 30,
    r"\bnext week|下个?(?:周|星期|礼拜)": 11,
    r"\bthis week\b": 5,
    r"day after tomorrow|后天": 2,
}


def days_allowed(promise: str, made_at: datetime) -> int:
    """0 if it names no later day. It errs late too, since a promise must not be broken before its time."""
    return days_until(promise, made_at) or bool(re.search("tomorrow|明[天早晚]", fold(promise)))


def days_until(plan: str, told_at: datetime) -> int:
    """0 for tomorrow. It errs late, since to ask how it went too soon is the worse mistake."""
    text = fold(plan)
    if counted := _COUNTED.search(text):
        count, unit = filter(None, counted.groups())
        return (_COUNTS.get(count) or int(count)) * _UNITS[unit]
    if days := next((days for cue, days in _DAYS.items() if re.search(cue, text)), 0):
        return days
    if (day := _WEEKDAY.search(text)) and not re.search("tomorrow|明天", text):
        number = _WEEKDAYS.index(day[1]) if day[1] else min(6, "一二三四五六日天".index(day[2] or "日"))
        return (number - told_at.weekday()) % 7 or 7
    return 0
